//! What a request needs from the command or the page.

use std::path::{Path, PathBuf};

use backtracking_core::{Detail, Limits, Wording};
use board_cover::BoardCover;
use pictures::Scene;

use crate::{Answer, Common, Explanation, Location, Result, Stretch, Text};

/// Whoever asks. It has the files, and gets each answer and note as soon as that is known. An error
/// from any of these methods ends the request, and is its outcome.
pub trait Host {
    /// The options that every verb takes.
    fn common(&self) -> Common;

    /// What the request may spend.
    fn limits(&self) -> Limits;

    /// Reads a file, or else standard input. `alternatives` are the other ways to give this input,
    /// for someone who gave none.
    fn read(&self, path: Option<&Path>, purpose: Purpose, alternatives: &str) -> Result<Text>;

    /// Reads the file that an option names, if it was given.
    fn read_if_named(&self, path: Option<&Path>, alternatives: &str) -> Result<Option<Text>> {
        path.map(|path| self.read(Some(path), Purpose::Other, alternatives)).transpose()
    }

    /// Reads whole lines, a few at a time, as they arrive.
    fn read_in_parts(&self, path: Option<&Path>, alternatives: &str) -> Result<Parts> {
        Ok(Box::new(std::iter::once(self.read(path, Purpose::Other, alternatives))))
    }

    /// Whether there is a file to read at `path`.
    fn has_file(&self, path: &Path) -> bool;

    /// Has the first answer that can be drawn go to `path` too.
    fn draw_to(&mut self, _path: &Path) -> Result {
        Ok(())
    }

    /// Learns that the answers may be added to one of these histories.
    fn may_add_to(&mut self, _histories: &[PathBuf]) {}

    /// A seed for a request that names none.
    fn new_seed(&self) -> u64 {
        0
    }

    /// Whether an explanation is to count the whole search, though it names no page.
    fn wants_survey(&self) -> bool {
        false
    }

    /// Learns how the input was read, while there is time to refuse it.
    fn before_search(&mut self, reading: Reading<'_>) -> Result;

    /// Takes one result.
    fn answer(&mut self, answer: &dyn Answer) -> Result;

    /// Takes many results. A host that only prints them has [`Stretch::write`] do that faster.
    fn stretch(&mut self, stretch: &dyn Stretch) -> Result {
        stretch.for_each(&self.limits(), &mut |answer| self.answer(answer))
    }

    /// Takes the steps of a search.
    fn explanation(&mut self, explanation: &Explanation<'_>) -> Result;

    /// Takes a remark that is no part of the result.
    fn note(&mut self, note: Note);

    /// Shows all that it has taken, since the request is about to wait for input.
    fn flush(&mut self) -> Result {
        Ok(())
    }
}

/// The lines of a file, a few at a time.
pub type Parts = Box<dyn Iterator<Item = Result<Text>>>;

/// What a file is read as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A problem's main input, which a judge's input may be mistaken for.
    Puzzle,
    /// The same, for items.
    Items,
    /// Past pairs. Answers are added to them in Unicode, so they have no other encoding.
    History,
    /// Anything else.
    Other,
}

/// An input as it was read, to be drawn or edited.
#[derive(Debug)]
pub struct Reading<'a> {
    /// Its drawing.
    pub scene: Scene<'a>,
    /// For a board to cover, the puzzle with its pieces.
    pub cover: Option<&'a BoardCover>,
}

impl<'a> From<Scene<'a>> for Reading<'a> {
    fn from(scene: Scene<'a>) -> Self {
        Self { scene, cover: None }
    }
}

/// A remark on a result, or on how its input was read.
#[derive(Debug, Clone)]
pub struct Note {
    /// A problem's `NoteKind`, or a reader's `WarningKind`.
    pub kind: Detail,
    /// The place in an input that it is about.
    pub at: Option<Location>,
}

impl Note {
    pub(crate) fn of(kind: impl Wording) -> Self {
        Self { kind: Detail::new(kind), at: None }
    }
}
