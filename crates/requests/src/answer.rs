//! Results, which write themselves as text and as JSON.

use std::fmt::Display;
use std::io::{self, Write};

use backtracking_core::{BigUint, LimitError, Limits};
use serde::Serialize;

use crate::Result;

/// One JSON value, as a line of text.
pub type Json = Box<serde_json::value::RawValue>;

pub(crate) fn json(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).expect("an answer is plain data")
}

/// An SVG picture, unless there is too much to draw.
pub(crate) type Picture = Result<String, LimitError>;

/// One result.
pub trait Answer {
    /// Writes it as whole lines of text.
    fn write(&self, out: &mut dyn Write) -> io::Result<()>;

    /// The same for a terminal with colour.
    fn write_coloured(&self, out: &mut dyn Terminal) -> io::Result<()> {
        self.write(out)
    }

    /// What `--json` prints.
    fn json(&self) -> Json;

    /// Its picture, if it has one.
    fn svg(&self) -> Option<Picture> {
        None
    }
}

/// Some consecutive results of a list, which come too fast to be handed over one by one. They are
/// worked out only as they are read.
pub trait Stretch {
    /// Hands over each of them, until `take` fails.
    fn for_each(&self, limits: &Limits, take: &mut dyn FnMut(&dyn Answer) -> Result) -> Result;

    /// Writes just what those answers would, one to a line, and much faster.
    fn write(&self, as_json: bool, limits: &Limits, out: &mut dyn Write) -> Result;
}

/// Where users' text is kept from steering the screen, while ours may.
pub trait Terminal: Write {
    /// Writes text whose escape codes are our own.
    fn write_styled(&mut self, text: &str) -> io::Result<()>;
}

/// The number of results, or of moves. It is text, because it outgrows every number type of JSON.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Count {
    count: String,
}

/// A result that has no colour and no picture: its line of text, and its data.
pub(crate) struct Plain<T, D>(pub(crate) T, pub(crate) D);

impl<T: Display, D: Serialize> Answer for Plain<T, D> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.0)
    }

    fn json(&self) -> Json {
        json(&self.1)
    }
}

/// There is no result.
pub(crate) const NOTHING: Plain<&str, ()> = Plain("none", ());

/// There are so many.
pub(crate) fn counting(count: &BigUint) -> impl Answer + use<> {
    let count = count.to_string();
    Plain(count.clone(), Count { count })
}
