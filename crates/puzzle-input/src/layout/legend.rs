//! Which signs a drawing may have.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::signs::Sign;
use crate::{ErrorKind, InputError, Span, Warning, WarningKind, lines, unbracketed};

/// The signs of a [`Drawing`](crate::Drawing), and what becomes of the others.
#[derive(Clone, Default)]
pub struct Legend<'u> {
    pub(super) listed: BTreeSet<String>,
    /// The error for a sign that is not listed, unless any sign may be used.
    unknown: Option<&'u dyn Fn(Span<'_>) -> InputError>,
    pub(super) allows_outline: bool,
    pub(super) allows_layers: bool,
    allows_letters: bool,
    pub(super) is_as_written: bool,
}

impl<'u> Legend<'u> {
    /// Allows only `signs`. Any other cell is the error that `unknown` makes of it.
    ///
    /// # Examples
    /// ```
    /// use puzzle_input::{Drawing, Legend, Span};
    ///
    /// let unknown = |cell: Span<'_>| cell.expected("a bit");
    /// let error = Drawing::read("012", &Legend::only(['0', '1'], &unknown), 9).unwrap_err();
    /// assert_eq!(error.to_string(), "1:3: expected a bit, found `2`");
    /// ```
    pub fn only(
        signs: impl IntoIterator<Item = char>,
        unknown: &'u dyn Fn(Span<'_>) -> InputError,
    ) -> Self {
        let listed = signs.into_iter().map(String::from).collect();
        Self { listed, unknown: Some(unknown), ..Self::default() }
    }

    /// Allows any sign, and lists those that a user has `named`: characters or emoji, with or
    /// without separators between them. Letter case matters.
    ///
    /// # Errors
    /// [`ErrorKind::NoSigns`].
    ///
    /// # Examples
    /// ```
    /// use puzzle_input::{Drawing, Legend};
    ///
    /// let (drawing, _) = Drawing::read("💡⬛", &Legend::naming("💡")?, 9)?;
    /// assert!(drawing.signs()[0].is_listed && !drawing.signs()[1].is_listed);
    /// # Ok::<(), puzzle_input::InputError>(())
    /// ```
    pub fn naming(named: &str) -> Result<Self, InputError> {
        let signs = lines(named).flat_map(Span::fields).flat_map(Span::characters);
        let listed: BTreeSet<String> = signs.map(|sign| plain_form(sign.text())).collect();
        if listed.is_empty() {
            return Err(InputError::of(ErrorKind::NoSigns));
        }
        Ok(Self { listed, ..Self::default() })
    }

    /// Lets spaces stand for cells that are missing from the grid.
    #[must_use]
    pub fn with_outline(self) -> Self {
        Self { allows_outline: true, ..self }
    }

    /// Lets a line `---` start another layer.
    #[must_use]
    pub fn with_layers(self) -> Self {
        Self { allows_layers: true, ..self }
    }

    /// Allows letters too, for shapes that are each drawn in one letter.
    #[must_use]
    pub fn with_letters(self) -> Self {
        Self { allows_letters: true, ..self }
    }

    /// Whether to take a drawing literally, with no doubts: see [`settle`](crate::settle).
    #[must_use]
    pub fn as_written(self, is_as_written: bool) -> Self {
        Self { is_as_written, ..self }
    }

    /// `text` as [`unbracketed`] gives it. But where signs are named and the text is taken as
    /// written, brackets may be cells, and stay.
    ///
    /// # Errors
    /// As [`unbracketed`].
    pub fn unbracketed<'t>(&self, text: &'t str) -> Result<Cow<'t, str>, InputError> {
        if self.is_as_written && self.takes_any_sign() {
            Ok(text.into())
        } else {
            unbracketed(text)
        }
    }

    pub(super) fn is_allowed_letter(&self, sign: &str) -> bool {
        self.allows_letters && sign.parse().is_ok_and(char::is_alphabetic)
    }

    pub(super) fn takes_any_sign(&self) -> bool {
        self.unknown.is_none()
    }

    pub(super) fn lists(&self, sign: &str) -> bool {
        self.listed.contains(sign)
            || (self.takes_any_sign() && self.listed.contains(&plain_form(sign)))
    }

    /// Refuses the first of a drawing's `signs` that may not be used. Where any may be, a mistyped
    /// name would go unseen, so there a listed sign that the drawing lacks is a doubt.
    pub(super) fn check(&self, signs: &[Sign<'_>]) -> Result<Option<Warning>, InputError> {
        if let Some(unknown) = self.unknown {
            let is_refused =
                |sign: &&Sign<'_>| !sign.is_listed && !self.is_allowed_letter(sign.text);
            return signs.iter().find(is_refused).map_or(Ok(None), |sign| Err(unknown(sign.first)));
        }
        let used = signs.iter().map(|sign| plain_form(sign.text)).collect();
        let unused: Vec<String> = self.listed.difference(&used).cloned().collect();
        let first = signs.first().filter(|_| !unused.is_empty());
        Ok(first.map(|sign| sign.first.warning_of(WarningKind::UnusedSigns { signs: unused })))
    }
}

impl fmt::Debug for Legend<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Legend").field("listed", &self.listed).finish_non_exhaustive()
    }
}

/// Keyboards differ in whether they compose accents, and in whether they add the invisible mark
/// that asks for a sign as text or as an emoji.
fn plain_form(sign: &str) -> String {
    sign.nfc().filter(|mark| !matches!(mark, '\u{fe0e}' | '\u{fe0f}')).collect()
}
