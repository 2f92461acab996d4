//! An input with a name, so that what is said about it can point into it.

use puzzle_input::{InputError, Place, Warning, lines};

use crate::{Error, Host, Location, Note, Result};

/// Some lines of a named input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Text {
    /// A file's name, or whatever else the user knows the input by.
    pub name: String,
    /// The argument that holds it, unless it is a file.
    pub argument: Option<&'static str>,
    /// The lines.
    pub text: String,
    /// How many lines of the input came before these.
    pub lines_before: usize,
}

impl Text {
    /// A whole input.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), argument: None, text: text.into(), lines_before: 0 }
    }

    /// The value of an argument, which messages call by this `name`.
    pub(crate) fn given(argument: &'static str, name: &str, text: &str) -> Self {
        Self { argument: Some(argument), ..Self::new(name, text) }
    }

    /// Places the error of a reader that was given this text.
    pub fn error(&self, error: InputError) -> Error {
        let at = error.place().map_or(Location::whole(self), |place| self.locate(place));
        Error::located(error, Some(at))
    }

    /// Places the error of a reader that was given only the line with this index.
    pub(crate) fn error_in_line(&self, index: usize, error: InputError) -> Error {
        let line = Self::new(&self.name, self.line(index));
        Self { lines_before: self.lines_before + index, ..line }.error(error)
    }

    pub(crate) fn parse<T>(&self, read: impl FnOnce(&str) -> Result<T, InputError>) -> Result<T> {
        read(&self.text).map_err(|error| self.error(error))
    }

    /// Like [`parse`](Self::parse), for a reader that has notes and doubts. It is told whether to
    /// take the text as written.
    pub(crate) fn read<T>(
        &self,
        host: &mut dyn Host,
        read: impl Fn(&str, bool) -> Result<(T, Vec<Warning>), InputError>,
    ) -> Result<T> {
        let as_written = host.common().as_written;
        let (parsed, notes) = read(&self.text, as_written).map_err(|error| {
            // The only sure way to know whether that would help is to try it.
            let is_fault = matches!(error, InputError::Invalid { .. });
            let is_doubt = is_fault && !as_written && read(&self.text, true).is_ok();
            if is_doubt { self.error(error).doubt() } else { self.error(error) }
        })?;
        for warning in notes {
            host.note(Note { at: Some(self.locate(warning.place)), kind: warning.kind });
        }
        Ok(parsed)
    }

    fn line(&self, index: usize) -> &str {
        lines(&self.text).nth(index).map_or("", |line| line.whole_line().text())
    }

    fn locate(&self, place: Place) -> Location {
        Location::in_line(self, self.line(place.line - 1), place)
    }
}
