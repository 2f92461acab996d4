//! Reads a file or standard input, and shows where it is wrong.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use backtracking_core::LimitError;
use puzzle_input::{Decoder, InputError, Place, Warning, lines};
use unicode_width::UnicodeWidthStr;

use crate::context::Context;
use crate::error::{Error, Result};

/// The most bytes in a file that is read whole, and in one line of a file that is not.
const MAX_BYTES: usize = 256 << 20;

/// Some lines of a named input.
pub(crate) struct Source {
    name: String,
    pub(crate) text: String,
    /// The lines of the input that came before `text`.
    lines_before: usize,
}

impl Source {
    /// Text that was given as the value of an option.
    pub(crate) fn inline(option: &str, text: &str) -> Self {
        Self { name: option.to_owned(), text: text.to_owned(), lines_before: 0 }
    }

    /// `alternatives` are the other ways to give this input, for someone who gave none.
    pub(crate) fn read(path: Option<&Path>, alternatives: &str) -> Result<Self> {
        let mut stream = Stream::open(path, alternatives)?;
        while stream.read_more()? {}
        Ok(stream.source)
    }

    pub(crate) fn parse<T>(
        &self,
        read: impl FnOnce(&str) -> std::result::Result<T, InputError>,
    ) -> Result<T> {
        read(&self.text).map_err(|error| self.error(error))
    }

    pub(crate) fn error(&self, error: InputError) -> Error {
        match error {
            InputError::Invalid { message, place: Some(place), .. } => {
                Error::Invalid(self.describe(place, &message))
            }
            InputError::Invalid { message, .. } => {
                Error::Invalid(format!("{}: {message}", self.name))
            }
            other => other.into(),
        }
    }

    /// The error of a reader that was given only the line with this index.
    pub(crate) fn error_in_line(&self, index: usize, error: InputError) -> Error {
        let text =
            lines(&self.text).nth(index).map_or("", |line| line.whole_line().text()).to_owned();
        Self { name: self.name.clone(), text, lines_before: self.lines_before + index }.error(error)
    }

    /// Like [`parse`](Self::parse), for a reader that passes over a title. Nothing is dropped in silence.
    pub(crate) fn parse_below_title<T>(
        &self,
        context: &Context,
        read: impl FnOnce(&str) -> std::result::Result<T, InputError>,
    ) -> Result<T> {
        let parsed = self.parse(read)?;
        for title in
            lines(&self.text).filter(|line| !line.is_blank()).take_while(|line| line.is_title())
        {
            context.note(&self.describe(title.place(), "this line is passed over as a title"));
        }
        Ok(parsed)
    }

    pub(crate) fn warn(&self, warnings: &[Warning], context: &Context) {
        warnings
            .iter()
            .for_each(|warning| context.warn(&self.describe(warning.place, &warning.message)));
    }

    /// The message, then the part of the line around the place, with a mark under it.
    fn describe(&self, place: Place, message: &str) -> String {
        const AROUND: usize = 36;
        let line =
            lines(&self.text).nth(place.line - 1).map_or("", |line| line.whole_line().text());
        let printable = line.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
        let hidden = (place.column - 1).saturating_sub(AROUND);
        let shown: String = printable.skip(hidden).take(2 * AROUND).collect();
        let indent =
            " ".repeat(shown.chars().take(place.column - 1 - hidden).collect::<String>().width());
        format!(
            "{}:{}:{}: {message}\n  | {}\n  | {indent}^",
            self.name,
            self.lines_before + place.line,
            place.column,
            shown.trim_end()
        )
    }
}

/// An input that is read piece by piece.
pub(crate) struct Stream {
    reader: Box<dyn Read>,
    buffer: Vec<u8>,
    decoder: Decoder,
    source: Source,
    ended: bool,
}

impl Stream {
    pub(crate) fn open(path: Option<&Path>, alternatives: &str) -> Result<Self> {
        let (name, reader): (_, Box<dyn Read>) = match path.filter(|path| *path != Path::new("-")) {
            Some(path) => {
                let name = path.display().to_string();
                let file = File::open(path).map_err(|error| cannot_read(&name, &error))?;
                (name, Box::new(file))
            }
            None if io::stdin().is_terminal() => {
                return Err(Error::Invalid(format!(
                    "there is no input: name a file, pipe one in, or use {alternatives}"
                )));
            }
            None => ("<stdin>".to_owned(), Box::new(io::stdin())),
        };
        let source = Source { name, text: String::new(), lines_before: 0 };
        Ok(Self {
            reader,
            buffer: vec![0; 1 << 18],
            decoder: Decoder::default(),
            source,
            ended: false,
        })
    }

    /// Appends what has arrived, and returns whether there may be more.
    fn read_more(&mut self) -> Result<bool> {
        let read = self
            .reader
            .read(&mut self.buffer)
            .map_err(|error| cannot_read(&self.source.name, &error))?;
        self.ended = read == 0;
        self.decoder
            .feed(&self.buffer[..read], self.ended, &mut self.source.text)
            .map_err(|error| self.source.error(error))?;
        LimitError::check_size(self.source.text.len(), MAX_BYTES, "bytes of text in a file")?;
        Ok(!self.ended)
    }

    /// The whole lines that have arrived since the last call, or `None` at the end.
    pub(crate) fn next_lines(&mut self) -> Result<Option<Source>> {
        if self.ended {
            return Ok(None);
        }
        let end = loop {
            let known = self.source.text.len();
            if !self.read_more()? {
                break self.source.text.len();
            } else if let Some(newline) = self.source.text[known..].rfind('\n') {
                break known + newline + 1;
            }
        };
        let text = self.source.text.split_off(end);
        let rest = Source {
            name: self.source.name.clone(),
            text,
            lines_before: self.source.lines_before + lines(&self.source.text).count(),
        };
        Ok(Some(std::mem::replace(&mut self.source, rest)))
    }
}

fn cannot_read(name: &str, error: &io::Error) -> Error {
    Error::Invalid(format!("cannot read {name}: {error}"))
}
