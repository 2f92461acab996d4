//! Reads a grid of lights.

use std::str::FromStr;

use itertools::iproduct;
use puzzle_input::{Drawing, InputError, Legend, Sign, Span, Warning, settle};

use crate::error::{ErrorKind, WarningKind};
use crate::lights::{Lights, MAX_CELLS};

/// How to read a grid of lights.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The signs that are on, which may be any characters or emoji. Every other sign is then off.
    pub on: Option<String>,
    /// Whether to take each sign at its word, with no doubts: `#` and `.` alone are then all off.
    pub as_written: bool,
}

impl Lights {
    /// Reads a [`Drawing`] with `O`, `1` or `x` for on and `#`, `.`, `0` or `-` for off, unless
    /// `options` name the signs. The notes tell how it was read.
    ///
    /// # Errors
    /// If the text is no rectangle of those signs, its signs do not show which lights are on, or it
    /// has more than [`MAX_CELLS`].
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{Lights, ReadOptions};
    ///
    /// let mut options = ReadOptions::default();
    /// assert!(Lights::read("#.\n.#", &options).is_err());
    /// options.on = Some("#".to_owned());
    /// let (lights, _) = Lights::read("#.\n.#", &options)?;
    /// assert_eq!(lights.grid().cells(), [true, false, false, true]);
    /// # Ok::<(), clock_sync::InputError>(())
    /// ```
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        let unknown =
            |cell: Span<'_>| cell.error_of(ErrorKind::NotALight { found: cell.excerpt() });
        let legend = match &options.on {
            Some(on) => Legend::naming(on)?,
            None => Legend::only("Oo1Xx#.0-".chars(), &unknown),
        };
        let legend = legend.as_written(options.as_written);
        let text = legend.unbracketed(text)?;
        let (drawing, mut warnings) = Drawing::read(&text, &legend, MAX_CELLS)?;
        let is_named = options.on.is_some();
        warnings.extend((!is_named).then(|| doubt(drawing.signs())).flatten());
        let is_lit = |sign: &Sign<'_>| if is_named { sign.is_listed } else { is_on(sign) };
        let lights = Self(drawing.map(|sign| sign.is_some_and(is_lit)));
        Ok((lights, settle(warnings, options.as_written)?))
    }
}

/// Reads as [`Lights::read`] does with no options.
impl FromStr for Lights {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(Self::read(text, &ReadOptions::default())?.0)
    }
}

fn is_on(sign: &Sign<'_>) -> bool {
    matches!(sign.text, "O" | "o" | "1" | "X" | "x")
}

/// Beside `O`, an `x` may well be off. Beside `0`, dashes may well underline a title.
fn clashes(sign: &str, other: &str) -> bool {
    match sign {
        "X" | "x" => !matches!(other, "X" | "x" | "-" | "."),
        "-" => matches!(other, "#" | "0"),
        _ => false,
    }
}

/// Whoever draws in two signs means two things by them, and many draw a lit light as `#`.
fn doubt(signs: &[Sign<'_>]) -> Option<Warning> {
    let texts = |one: &Sign<'_>, other: &Sign<'_>| [one.text.to_owned(), other.text.to_owned()];
    if let Some((sign, other)) = iproduct!(signs, signs).find(|(a, b)| clashes(a.text, b.text)) {
        return Some(sign.first.warning_of(ErrorKind::ClashingSigns { signs: texts(sign, other) }));
    }
    match signs {
        [only] if only.text == "#" => Some(only.first.warning_of(WarningKind::NoneOn)),
        [first, second, ..] if !signs.iter().any(is_on) => {
            Some(second.first.warning_of(ErrorKind::BothOff { signs: texts(first, second) }))
        }
        [first, second, ..] if signs.iter().all(is_on) => {
            Some(second.first.warning_of(WarningKind::BothOn { signs: texts(first, second) }))
        }
        _ => None,
    }
}
