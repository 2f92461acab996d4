//! Reads a grid of lights.

use std::str::FromStr;

use itertools::iproduct;
use puzzle_input::{Drawing, InputError, Legend, Sign, Span, Warning};

use crate::error::{ErrorKind, WarningKind};
use crate::lights::{Lights, MAX_CELLS};

/// How to read a grid of lights.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The signs that are on, which may be any characters or emoji. Every other sign is then off.
    pub on: Option<String>,
}

impl Lights {
    /// Reads a [`Drawing`] with `O`, `1` or `x` for on and `#`, `.`, `0` or `-` for off, unless
    /// `options` name the signs. The warnings tell how it was read.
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
        if let Some(on) = &options.on {
            let (drawing, warnings) = Drawing::read(text, &Legend::naming(on)?, MAX_CELLS)?;
            let grid = drawing.map(|sign| sign.is_some_and(|sign| sign.is_listed));
            return Ok((Self(grid), warnings));
        }
        let (drawing, mut warnings) = read_usual_signs(text)?;
        warnings.extend(check_contrast(drawing.signs())?);
        Ok((lights_of(&drawing), warnings))
    }
}

/// Reads as [`Lights::read`] does with no options, but takes each sign at its word: a grid in `#`
/// and `.` alone is all off.
impl FromStr for Lights {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (drawing, _) = read_usual_signs(text)?;
        Ok(lights_of(&drawing))
    }
}

fn is_on(sign: &Sign<'_>) -> bool {
    matches!(sign.text, "O" | "o" | "1" | "X" | "x")
}

fn lights_of(drawing: &Drawing<'_>) -> Lights {
    Lights(drawing.map(|sign| sign.is_some_and(is_on)))
}

fn read_usual_signs(text: &str) -> Result<(Drawing<'_>, Vec<Warning>), InputError> {
    let unknown = |cell: Span<'_>| cell.error_of(ErrorKind::NotALight { found: cell.excerpt() });
    let legend = Legend::only("Oo1Xx#.0-".chars(), &unknown);
    let (drawing, warnings) = Drawing::read(text, &legend, MAX_CELLS)?;
    let signs = drawing.signs();
    match iproduct!(signs, signs).find(|(sign, other)| clashes(sign.text, other.text)) {
        Some((sign, other)) => Err(sign.first.error_of(ErrorKind::ClashingSigns {
            signs: [sign.text.to_owned(), other.text.to_owned()],
        })),
        None => Ok((drawing, warnings)),
    }
}

/// Beside `O`, an `x` may well be off. Beside `0`, dashes may well underline a title.
fn clashes(sign: &str, other: &str) -> bool {
    match sign {
        "X" | "x" => !matches!(other, "X" | "x" | "-" | "."),
        "-" => matches!(other, "#" | "0"),
        _ => false,
    }
}

/// Whoever draws in two signs means two things by them.
fn check_contrast(signs: &[Sign<'_>]) -> Result<Option<Warning>, InputError> {
    let is_all_on = signs.iter().all(is_on);
    let is_all_off = !signs.iter().any(is_on);
    match signs {
        [only] if is_all_off => Ok(Some(only.first.note_of(WarningKind::NoneOn))),
        [first, second, ..] => {
            let signs = [first.text.to_owned(), second.text.to_owned()];
            if is_all_off {
                return Err(second.first.error_of(ErrorKind::BothOff { signs }));
            }
            Ok(is_all_on.then(|| second.first.warning_of(WarningKind::BothOn { signs })))
        }
        _ => Ok(None),
    }
}
