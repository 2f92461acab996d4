//! What a cell can hold besides a name.

use itertools::Itertools;

use crate::ColumnKind;

/// The meaning of a cell where a row and a column meet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Sign {
    /// `1`, `yes` or `TRUE`.
    Yes,
    /// `0`, `no`, `FALSE` or a dash.
    No,
    /// An `x`: a mark, though beside circles or ticks it can mean no.
    Cross,
    /// An `O` or a tick.
    CircleOrTick,
    /// A number above 0 other than 1, as in a matrix of weights.
    Weight,
}

const SIGNS: [(Sign, &[&str]); 4] = [
    (Sign::Yes, &["true", "yes", "y"]),
    (Sign::No, &["false", "no", "n", "-", "–", "—", ".", "nan", "na", "n/a", "☐", "✗", "✘", "❌"]),
    (Sign::Cross, &["x", "×", "Ｘ", "ｘ"]),
    (Sign::CircleOrTick, &["o", "Ｏ", "ｏ", "○", "◯", "〇", "⭕", "✓", "✔", "☑", "✅", "√", "🗸"]),
];

impl Sign {
    pub(crate) fn of(text: &str) -> Option<Self> {
        match number(text) {
            Some(0.0) => Some(Self::No),
            Some(1.0) => Some(Self::Yes),
            Some(other) if other > 0.0 => Some(Self::Weight),
            Some(_) => None,
            None => {
                // These two characters only say whether to draw a tick as an emoji.
                let text = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
                let spells =
                    |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
                SIGNS.iter().find(|(_, words)| spells(words)).map(|&(sign, _)| sign)
            }
        }
    }

    /// Whether `text` is a sign that says yes or no, and so is no mere number.
    pub(crate) fn is_yes_or_no(text: &str) -> bool {
        Self::of(text).is_some_and(|sign| sign != Self::Weight)
    }
}

/// The number that `text` is, with a decimal point or a decimal comma.
pub(crate) fn number(text: &str) -> Option<f64> {
    let number: f64 = text.parse().or_else(|_| text.replacen(',', ".", 1).parse()).ok()?;
    // "Nan" is a name.
    if number.is_finite() { Some(number) } else { None }
}

/// What `text` is, if it is a number, a date, a time of day or an email address.
pub(crate) fn shape(text: &str) -> Option<ColumnKind> {
    let is_time = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    // A date is three numbers, with slashes between them or a year at one end.
    let parts = text.trim_end_matches('.').split(['-', '/', '.']).map(str::trim);
    let is_date = parts.collect_array().is_some_and(|parts @ [first, _, last]| {
        parts.iter().all(|part| part.parse::<u16>().is_ok())
            && (text.contains('/') || first.len() == 4 || last.len() == 4)
    });
    if number(text.trim_end_matches('%')).is_some() {
        Some(ColumnKind::Numbers)
    } else if is_date || text.as_bytes().windows(4).any(is_time) {
        Some(ColumnKind::Timestamps)
    } else {
        let (_, host) = text.split_once('@')?;
        host.contains('.').then_some(ColumnKind::Addresses)
    }
}
