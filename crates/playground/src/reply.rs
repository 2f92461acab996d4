//! What the page gets back.

use board_cover::{BoardCover, Stock};
use itertools::Itertools;
use pictures::recording::{Recording, Still};
use requests::board_cover::lesson::Briefing;
use requests::{Json, Location, Words};
use serde::Serialize;

/// All that has come of a job.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Reply {
    /// The command line that ran. It is empty if the job's fields cannot be read, or are only read.
    pub(crate) command: String,
    /// For a page of a list, the command line that prints all of the list.
    pub(crate) whole_command: Option<String>,
    /// What the command that ran prints.
    pub(crate) text: String,
    /// Whether the command would print more.
    pub(crate) is_cut: bool,
    /// The results in `text`, as `--json` prints them.
    #[cfg_attr(feature = "types", ts(type = "any[]"))]
    pub(crate) json: Vec<Json>,
    /// A picture of the first result, if it has one and is not too large to draw.
    pub(crate) svg: Option<String>,
    /// For `explain`.
    pub(crate) recording: Option<Recording>,
    /// For `read`.
    pub(crate) reading: Option<Reading>,
    pub(crate) notes: Vec<Remark>,
    pub(crate) error: Option<Remark>,
    pub(crate) milliseconds: f64,
}

/// An input as it was read, for its editor.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub(crate) struct Reading {
    /// There is none if it has too much to draw.
    pub(crate) still: Option<Still>,
    /// A board in its plainest form, or the people's names.
    pub(crate) rows: Vec<String>,
    /// The pieces for a board to cover.
    pub(crate) pieces: Vec<Piece>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub(crate) struct Piece {
    name: String,
    /// Whether all its copies are on the board.
    is_used_up: bool,
    /// Those that lie flat. Each cell is a row and a column.
    orientations: Vec<Vec<(usize, usize)>>,
}

impl Piece {
    pub(crate) fn all_of(cover: &BoardCover, words: &dyn Words) -> Vec<Self> {
        let is_flat = |cells: &&Vec<[usize; 3]>| cells.iter().all(|&[layer, ..]| layer == 0);
        let in_the_plane = |cells: &Vec<[usize; 3]>| {
            cells.iter().map(|&[_, row, column]| (row, column)).collect_vec()
        };
        let piece = |Stock { names, copies, orientations, .. }| Self {
            is_used_up: copies.is_some_and(|copies| *copies.end() == 0),
            name: words.say(&backtracking_core::Detail::new(Briefing::Piece(names))),
            orientations: orientations.iter().filter(is_flat).map(in_the_plane).collect(),
        };
        cover.stock().map(piece).collect()
    }
}

/// Why a remark is made.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub(crate) enum Cause {
    Note,
    Fault,
    /// The input would be read, if it were taken as written.
    Doubt,
    /// The input is sound, but too large for the page or for its memory.
    Size,
    Time,
}

/// An error or a note.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub(crate) struct Remark {
    text: String,
    cause: Cause,
    field: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
}

impl Remark {
    pub(crate) fn new(text: String, cause: Cause, at: Option<&Location>) -> Self {
        // An option has its field's name, and so has a file.
        let field = at.map(|at| at.argument.unwrap_or(&at.name).to_owned());
        let (line, column) = at.and_then(|at| at.place).unzip();
        Self { text, cause, field, line, column }
    }
}
