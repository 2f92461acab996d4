//! Gives each name a number.

use std::borrow::Cow;
use std::iter::chain;

use backtracking_core::LimitError;
use puzzle_input::{InputError, fold};
use rustc_hash::FxHashMap;

use crate::{ErrorKind, MAX_PEOPLE, WarningKind};

/// What all spellings of a name share: they may differ in case or colour, or break the line elsewhere.
pub(crate) fn key(name: &str) -> String {
    let folded = fold(&without_colours(name));
    if folded.contains('\n') { folded.replace('\n', " ") } else { folded }
}

/// `text` without the codes that colour it on a terminal, such as `ESC[32m`.
pub(crate) fn without_colours(text: &str) -> Cow<'_, str> {
    let Some((start, rest)) = text.split_once("\x1b[") else { return text.into() };
    let after_code = |part| str::split_once(part, char::is_alphabetic).map_or(part, |it| it.1);
    chain([start], rest.split("\x1b[").map(after_code)).collect()
}

/// Whether `text` is what people and programs write for nobody. Na and Nan are names.
pub(crate) fn is_nobody(text: &str) -> bool {
    const IN_ANY_CASE: [&str; 13] = [
        "n/a",
        "n.a.",
        "#n/a",
        "null",
        "none",
        "nobody",
        "no one",
        "없음",
        "없다",
        "없어요",
        "없습니다",
        "해당없음",
        "해당 없음",
    ];
    let text = text.trim_matches(['(', ')']);
    // Dashes are nobody, and neither is a rule below a heading.
    IN_ANY_CASE.iter().any(|word| word.eq_ignore_ascii_case(text))
        || ["NA", "NaN", "nan", "?"].contains(&text)
        || text.chars().all(|symbol| "-–—=_|: ".contains(symbol))
}

/// `text` without the `1.`, `(1)`, `-` or `•` that starts an item of a list.
pub(crate) fn without_bullet(text: &str) -> &str {
    const BULLETS: &str = "•·◦▪○●☐□ㅇ";
    const COUNTING_SYLLABLES: &str = "가나다라마바사아자차카타파하";
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let number = text.strip_prefix('(').unwrap_or(text);
    let mut symbols = text.chars();
    let (first, after) = (symbols.next().unwrap_or(' '), symbols.as_str());
    let rest = match first {
        _ if number.starts_with(is_digit) => {
            let after = number.trim_start_matches(is_digit).strip_prefix(['.', ')', '번']);
            after.filter(|rest| !rest.starts_with(is_digit))
        }
        _ if BULLETS.contains(first) || ('①'..='⑳').contains(&first) => Some(after),
        '-' | '–' | '*' if after.starts_with(char::is_alphabetic) => Some(after),
        '-' | '–' | '*' | '+' => after.strip_prefix(' '),
        // `A. Lee` has an initial, but `a)` and `가.` count.
        'a'..='z' | 'A'..='Z' => after.strip_prefix(')'),
        _ if COUNTING_SYLLABLES.contains(first) => after.strip_prefix(['.', ')']),
        _ => None,
    };
    let unticked =
        |rest| ["[ ]", "[x]"].iter().find_map(|it| str::strip_prefix(rest, it)).unwrap_or(rest);
    unticked(rest.unwrap_or(text).trim_start()).trim_start()
}

/// Whether `name` has what stands between two people, as `Ann - Bo` has.
pub(crate) fn has_joint(name: &str) -> bool {
    [" and ", " & ", " - ", " + ", " -> "].iter().any(|it| name.contains(it))
}

/// The people met so far, numbered from 0 in that order.
#[derive(Default)]
pub(crate) struct People {
    /// Each name as it was first spelled.
    names: Vec<String>,
    numbers: FxHashMap<String, usize>,
}

impl People {
    /// The number of this person. A new name gets the next one.
    pub(crate) fn add(&mut self, name: &str) -> Result<usize, LimitError> {
        let next = self.names.len();
        let number = *self.numbers.entry(key(name)).or_insert(next);
        if number == next {
            LimitError::check_size(next + 1, MAX_PEOPLE, "people")?;
            self.names.push(name.replace('\n', " "));
        }
        Ok(number)
    }

    /// The number of this person, if they have been met.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(&key(name)).copied()
    }

    /// Refuses a text in which nobody was met.
    pub(crate) fn expect_somebody(&self) -> Result<(), InputError> {
        if self.names.is_empty() { Err(InputError::of(ErrorKind::Nobody)) } else { Ok(()) }
    }

    /// Someone whose name is another one with punctuation at its end, or with the `.0` that tables
    /// give numbers, and the doubt about them.
    pub(crate) fn near_twin(&self) -> Option<(usize, WarningKind)> {
        self.names.iter().enumerate().find_map(|(person, name)| {
            let trimmed = name.trim_end_matches(['.', ',', ';', ':', '!', '?']);
            let trimmed = trimmed.strip_suffix(".0").unwrap_or(trimmed);
            let plain = self.names[self.find(trimmed).filter(|&twin| twin != person)?].clone();
            Some((person, WarningKind::NearTwins { punctuated: name.clone(), plain }))
        })
    }

    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }
}
