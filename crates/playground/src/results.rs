//! Collects what comes of a request: as text, as JSON and as a picture.

use std::io;

use backtracking_core::{LimitError, Limits};
use requests::{Answer, Error, Format, Listener, Note, Request, Result};
use serde_json::{Map, Value};

use crate::budget::{MOST_ITEMS, MOST_OUTPUT};
use crate::output::Output;
use crate::{Fault, Language};

pub(crate) struct Results {
    pub(crate) language: Language,
    pub(crate) as_written: bool,
    pub(crate) text: String,
    /// Whether the command would print more.
    pub(crate) is_cut: bool,
    /// The same results as `text` has.
    pub(crate) json: Vec<Value>,
    /// A picture of the first answer, if it has one and is not too large to draw.
    pub(crate) svg: Option<String>,
    pub(crate) notes: Vec<Note>,
    /// What the page draws from: a search's recording, or an input as it was read.
    pub(crate) drawing: Map<String, Value>,
    /// Whether the request is about permutations or combinations.
    selects_items: bool,
    /// Whether the request is of no use without its drawing.
    needs_drawing: bool,
}

impl Results {
    pub(crate) fn new(language: Language) -> Self {
        Self {
            language,
            as_written: false,
            text: String::new(),
            is_cut: false,
            json: Vec::new(),
            svg: None,
            notes: Vec::new(),
            drawing: Map::new(),
            selects_items: false,
            needs_drawing: false,
        }
    }

    pub(crate) fn collect(&mut self, verb: &str, request: &Request, limits: &Limits) -> Result {
        self.needs_drawing = matches!(verb, "explain" | "read");
        self.selects_items = matches!(request, Request::Selection(_));
        match request.answer(limits, self) {
            Err(Error::Output(_)) if self.is_cut => Ok(()),
            outcome => outcome,
        }
    }

    fn add_json(&mut self, answer: &Answer<'_>, most_lines: usize, limits: &Limits) -> Result {
        let (lines, _) =
            write(answer, Format::Json, Output::with_room(usize::MAX, most_lines), limits)?;
        for line in lines.lines() {
            self.json.push(serde_json::from_str(line).map_err(io::Error::from)?);
        }
        Ok(())
    }

    /// Adds what the command would print, and fails once that is cut.
    fn print(&mut self, answer: &Answer<'_>, limits: &Limits) -> Result {
        let too_long = || Fault::LongAnswer { most: MOST_OUTPUT }.into();
        // Working out the digits of a huge count is slow. A digit takes under four bits.
        if matches!(answer, Answer::Count(count) if count.bits() > 4 * MOST_OUTPUT as u64) {
            return Err(too_long());
        }
        let room = Output::with_room(MOST_OUTPUT - self.text.len(), usize::MAX);
        let (text, is_cut) = write(answer, Format::Text, room, limits)?;
        let is_first = self.json.is_empty();
        if is_first && is_cut && text.is_empty() {
            return Err(too_long());
        }
        if is_first {
            self.svg = answer.svg().ok().flatten();
        }
        // Half a tiling is of no use after whole ones, so only a first answer is kept in part.
        if is_first || !is_cut {
            // These have a line for each result, in both formats.
            let is_stretch = matches!(answer, Answer::Moves(_) | Answer::Selections(_));
            let most_lines = if is_stretch { text.lines().count() } else { usize::MAX };
            self.add_json(answer, most_lines, limits)?;
            self.text += &text;
        }
        self.is_cut = is_cut;
        if is_cut { Err(Error::Output(io::ErrorKind::StorageFull.into())) } else { Ok(()) }
    }
}

impl Listener for Results {
    fn answer(&mut self, answer: Answer<'_>, limits: &Limits) -> Result {
        let words = self.language.words();
        match &answer {
            Answer::Reading(reading) => {
                let reading = reading.to_json(words)?;
                self.drawing = serde_json::from_value(reading).map_err(io::Error::from)?;
                Ok(())
            }
            Answer::Explanation(explanation) => {
                let recording = explanation.recording(words, limits)?;
                let printed = self.print(&answer, limits);
                // Sending a recording takes time too, so there is none once time is up.
                if !matches!(printed, Err(Error::Limit(_))) {
                    self.drawing.insert("recording".to_owned(), recording);
                }
                printed
            }
            _ => self.print(&answer, limits),
        }
    }

    fn takes_as_written(&self) -> bool {
        self.as_written
    }

    fn before_search(&mut self, things: usize) -> Result {
        if self.needs_drawing {
            pictures::check_drawn(things)?;
        } else if self.selects_items {
            LimitError::check_size(things, MOST_ITEMS, "items")?;
        }
        Ok(())
    }

    fn note(&mut self, note: Note) {
        // The picture shows who was read.
        if !matches!(note, Note::People { .. }) {
            self.notes.push(note);
        }
    }
}

/// The lines of `answer` that fit, and whether there are more.
fn write(
    answer: &Answer<'_>,
    format: Format,
    mut output: Output,
    limits: &Limits,
) -> Result<(String, bool)> {
    let outcome = answer.write(format, limits, &mut output);
    let is_cut = output.is_cut();
    if !is_cut {
        outcome?;
    }
    Ok((output.into_lines(), is_cut))
}
