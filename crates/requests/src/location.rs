//! A place in an input, with enough around it to show.

use puzzle_input::Place;
use unicode_width::UnicodeWidthStr;

use crate::Text;

/// Where an error or a note applies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Location {
    /// The input's name. It is empty if a message needs none.
    pub name: String,
    /// The argument that holds the input, unless it is a file.
    pub argument: Option<&'static str>,
    /// The line and the column, from 1, unless the input as a whole is meant.
    pub place: Option<(usize, usize)>,
    /// The part of the line around the place, with nothing in it that could steer a terminal.
    excerpt: String,
    /// How far the place is from the left of the excerpt, on a screen.
    indent: usize,
}

impl Location {
    pub(crate) fn whole(text: &Text) -> Self {
        Self {
            name: text.name.clone(),
            argument: text.argument,
            place: None,
            excerpt: String::new(),
            indent: 0,
        }
    }

    /// `place` is in `line`, which is one of the lines of `text`.
    pub(crate) fn in_line(text: &Text, line: &str, place: Place) -> Self {
        const AROUND: usize = 36;
        let printable = line.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
        let hidden = (place.column - 1).saturating_sub(AROUND);
        let shown: String = printable.skip(hidden).take(2 * AROUND).collect();
        let before: String = shown.chars().take(place.column - 1 - hidden).collect();
        Self {
            place: Some((text.lines_before + place.line, place.column)),
            excerpt: shown.trim_end().to_owned(),
            indent: before.width(),
            ..Self::whole(text)
        }
    }

    /// The name and the place, then `message`, then the excerpt with a mark under the place.
    pub fn frame(&self, message: &str) -> String {
        let Self { name, excerpt, indent, .. } = self;
        match self.place {
            Some((line, column)) => {
                format!("{name}:{line}:{column}: {message}\n  | {excerpt}\n  | {:indent$}^", "")
            }
            None if name.is_empty() => message.to_owned(),
            None => format!("{name}: {message}"),
        }
    }
}
