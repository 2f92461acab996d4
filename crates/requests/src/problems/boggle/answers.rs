//! Paths, words, scores and boards.

use std::io::{self, Write};

use boggle::{Board, FoundWord, Score};
use itertools::Itertools;
use pictures::{svg, terminal};
use serde::Serialize;

use crate::answer::{Picture, Plain, json};
use crate::{Answer, Json, Terminal};

/// The rows and columns of a path, from 1.
fn from_one(path: &[(usize, usize)]) -> Vec<[usize; 2]> {
    path.iter().map(|(row, column)| [row + 1, column + 1]).collect()
}

fn cells(path: &[(usize, usize)]) -> String {
    from_one(path).iter().map(|[row, column]| format!("{row},{column}")).join(" ")
}

/// Whether a word, as it was given, is on a board.
pub(super) struct Search<'a> {
    pub(super) word: &'a str,
    pub(super) board: &'a Board,
    pub(super) path: Option<Vec<(usize, usize)>>,
}

/// The same as JSON.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Found<'a> {
    word: &'a str,
    found: bool,
    path: Option<Vec<[usize; 2]>>,
}

impl Answer for Search<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.path {
            Some(path) => writeln!(out, "{}\tyes\t{}", self.word, cells(path)),
            None => writeln!(out, "{}\tno", self.word),
        }
    }

    /// No tile is a control character, so the picture can go out as it is.
    fn write_coloured(&self, out: &mut dyn Terminal) -> io::Result<()> {
        self.write(out)?;
        self.path.iter().try_for_each(|path| out.write_styled(&terminal::path(self.board, path)))
    }

    fn json(&self) -> Json {
        let path = self.path.as_deref().map(from_one);
        json(&Found { word: self.word, found: path.is_some(), path })
    }

    fn svg(&self) -> Option<Picture> {
        self.path.as_ref().map(|path| svg::path(self.board, path))
    }
}

/// A dictionary's word that is on a board. `in_detail`, the text has its points and its path too.
pub(super) fn listed(found: &FoundWord, in_detail: bool) -> impl Answer {
    #[derive(Serialize)]
    struct Fields<'a> {
        word: &'a str,
        points: u32,
        path: Vec<[usize; 2]>,
    }
    let FoundWord { word, points, path, .. } = found;
    let line = if in_detail { format!("{word}\t{points}\t{}", cells(path)) } else { word.clone() };
    Plain(line, Fields { word, points: *points, path: from_one(path) })
}

#[derive(Serialize)]
pub(super) struct Points {
    points: u64,
    words: u64,
}

impl From<Score> for Points {
    fn from(Score { points, words, .. }: Score) -> Self {
        Self { points, words }
    }
}

impl Answer for Points {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} {}", self.points, self.words)
    }

    fn json(&self) -> Json {
        json(self)
    }
}

/// A board that was made, with its score if it is the best of a search.
#[derive(Serialize)]
pub(super) struct Made<'a> {
    board: String,
    #[serde(flatten)]
    score: Option<Points>,
    #[serde(skip)]
    tiles: &'a Board,
}

impl<'a> Made<'a> {
    pub(super) fn of(tiles: &'a Board, score: Option<Score>) -> Self {
        Self { board: tiles.to_line(), score: score.map(Points::from), tiles }
    }
}

impl Answer for Made<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.board)?;
        self.score.iter().try_for_each(|score| score.write(out))
    }

    fn json(&self) -> Json {
        json(self)
    }

    fn svg(&self) -> Option<Picture> {
        Some(svg::path(self.tiles, &[]))
    }
}
