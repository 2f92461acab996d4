//! Reads a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use backtracking_core::LimitError;
use puzzle_input::{Decoder, lines};
use requests::{Error, Result, Text};

/// The most bytes in a file that is read whole, and in one line of a file that is not.
const MAX_BYTES: usize = 256 << 20;

/// An input that is read piece by piece.
pub(crate) struct Stream {
    reader: Box<dyn Read>,
    buffer: Vec<u8>,
    decoder: Decoder,
    source: Text,
    ended: bool,
}

impl Stream {
    pub(crate) fn open(path: Option<&Path>, alternatives: &str, decoder: Decoder) -> Result<Self> {
        let (name, reader): (_, Box<dyn Read>) = match path {
            Some(path) => {
                let name = path.display().to_string();
                let file = File::open(path).map_err(|error| cannot_read(&name, &error))?;
                (name, Box::new(file))
            }
            None if io::stdin().is_terminal() => {
                return Err(Error::File(format!(
                    "there is no input: name a file, pipe one in, or use {alternatives}"
                )));
            }
            None => ("<stdin>".to_owned(), Box::new(io::stdin())),
        };
        let source = Text::new(name, "");
        Ok(Self { reader, buffer: vec![0; 1 << 18], decoder, source, ended: false })
    }

    /// All the rest.
    pub(crate) fn whole(mut self) -> Result<Text> {
        while self.read_more()? {}
        Ok(self.source)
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
    pub(crate) fn next_lines(&mut self) -> Result<Option<Text>> {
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
        let lines_before = self.source.lines_before + lines(&self.source.text).count();
        let rest = Text { lines_before, ..Text::new(&self.source.name, text) };
        Ok(Some(std::mem::replace(&mut self.source, rest)))
    }
}

fn cannot_read(name: &str, error: &io::Error) -> Error {
    Error::File(format!("cannot read {name}: {error}"))
}
