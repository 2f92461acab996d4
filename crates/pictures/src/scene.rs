//! What the player draws beside the tree, as the JSON that it reads.
//!
//! A *scene* is a drawing of the puzzle. A step's *marks* are numbers that say what it changes in
//! the scene, such as the cells that a piece covers.

use backtracking_core::{LimitError, Step};
use board_cover::Event::{LeaveBare, NothingFits};
use boggle::Tile;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::check_drawn;
use crate::layers::{shown_at, side_by_side};

/// What the page draws beside the tree. The marks of a trace's steps refer to it.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Scene<'a> {
    /// Disks, from this puzzle's start.
    Pegs(&'a hanoi::Hanoi),
    /// The positions of disks that a breadth-first search reaches.
    Positions(&'a hanoi::Hanoi),
    /// The values to pick from, by value index, and the number of places.
    Slots(&'a [&'a str], usize),
    /// The same, with the way of picking.
    Picks {
        /// The values to pick from, by value index.
        values: &'a [&'a str],
        /// The number of places.
        places: usize,
        /// Whether the order of the picks matters.
        ordered: bool,
        /// Whether a value may be picked any number of times.
        repeat: bool,
    },
    /// A Boggle board as its rules read it, and the word to find on it, if there is one.
    Word(&'a boggle::Board, &'a boggle::Rules, Option<&'a boggle::Word>),
    /// A grid of lights.
    Lights(&'a clock_sync::Lights),
    /// A Boggle board.
    Letters(&'a boggle::Board),
    /// The rows and columns of a Boggle board that is being made.
    EmptyCells(usize, usize),
    /// The signs on a square board, row by row. A choice marks a square and its new sign.
    Squares(&'a [char]),
    /// A graph of friends.
    Friends(&'a picnic::Picnic),
    /// A board to cover.
    Board(&'a board_cover::Board),
    /// Clocks and their switches.
    Clocks(&'a clock_sync::ClockSync),
}

impl Scene<'_> {
    /// A step's marks as the player needs them. It shows a box's layers side by side, so cells
    /// move, and some steps get marks from their events.
    pub(crate) fn marks(self, step: &Step) -> Vec<usize> {
        if let Some(&hanoi::Event::Call { disks, from, to, purpose, .. }) = step.event.get() {
            let purpose = match purpose {
                hanoi::Purpose::Aside => 1,
                hanoi::Purpose::BackOnTop => 2,
                _ => 0,
            };
            return vec![disks, from.into(), to.into(), purpose];
        }
        match (self, step.event.get(), step.event.get()) {
            (Self::Board(board), Some(NothingFits { cell, .. } | LeaveBare { cell, .. }), _) => {
                let row =
                    cell.layer.unwrap_or(0) * (board.grid().rows() / board.layers()) + cell.row;
                shown_cells(board, &[row * board.grid().columns() + cell.column])
            }
            (Self::Board(board), ..) => shown_cells(board, &step.marks),
            (Self::Friends(friends), _, Some(picnic::Event::NoFriendLeft { person, .. })) => {
                friends.names().iter().position(|name| name == person).into_iter().collect()
            }
            _ => step.marks.clone(),
        }
    }

    /// The scene as JSON, unless it has too many things. Keep this in step with the player's type.
    pub(crate) fn data(self) -> Result<Value, LimitError> {
        Ok(match self {
            Self::Pegs(puzzle) | Self::Positions(puzzle) => {
                let kind = if matches!(self, Self::Pegs(_)) { "pegs" } else { "positions" };
                let (start, goal) = (puzzle.start().pegs(), puzzle.goal().pegs());
                check_drawn(start.len())?;
                json!({"kind": kind, "pegs": puzzle.pegs(), "start": start, "goal": goal})
            }
            Self::Slots(values, places) => {
                Scene::Picks { values, places, ordered: true, repeat: false }.data()?
            }
            Self::Picks { values, places, ordered, repeat } => {
                check_drawn(values.len())?;
                json!({
                    "kind": "slots",
                    "items": values,
                    // There may be any number of places. If they outnumber the items, the search
                    // never fills one, so cutting them short loses nothing.
                    "places": places.min(crate::MAX_DRAWN),
                    "ordered": ordered,
                    "repeat": repeat,
                })
            }
            Self::Letters(board) => Scene::Word(board, &boggle::Rules::default(), None).data()?,
            Self::Word(board, rules, word) => letters(board, rules, word)?,
            Self::Lights(lights) => {
                let grid = lights.grid();
                check_drawn(grid.cells().len())?;
                let cross = |cell| grid.beside(cell).chain([cell]).sorted().collect_vec();
                json!({
                    "kind": "dials",
                    "modulus": 2,
                    "hours": false,
                    "start": grid.cells().iter().map(|&is_on| u8::from(is_on)).collect_vec(),
                    "switches": (0..grid.cells().len()).map(cross).collect_vec(),
                    "lightColumns": grid.columns(),
                })
            }
            Self::EmptyCells(rows, columns) => {
                check_drawn(rows.saturating_mul(columns))?;
                json!({"kind": "cells", "rows": rows, "columns": columns})
            }
            Self::Squares(signs) => {
                check_drawn(signs.len())?;
                json!({"kind": "squares", "columns": signs.len().isqrt(), "signs": signs})
            }
            Self::Friends(friends) => {
                let friendships = friends.friendships().take(crate::MAX_DRAWN + 1).collect_vec();
                check_drawn(friends.names().len().max(friendships.len()))?;
                json!({"kind": "friends", "names": friends.names(), "friendships": friendships})
            }
            Self::Board(board) => {
                check_drawn(board.grid().cells().len())?;
                let cells = board.grid().map(|cell, &free| match free {
                    true if board.is_optional(cell) => "optional",
                    true => "free",
                    false => "blocked",
                });
                let shown = side_by_side(&cells, board.layers());
                let placed =
                    |(name, cells)| json!({"name": name, "cells": shown_cells(board, cells)});
                json!({
                    "kind": "board",
                    "columns": shown.columns(),
                    "cells": shown.cells(),
                    "layers": board.layers(),
                    "placed": board.placed_pieces().map(placed).collect_vec(),
                })
            }
            Self::Clocks(clocks) => {
                // A wiring has too few clocks and switches to pass the limit.
                let dial = clocks.wiring().dial();
                json!({
                    "kind": "dials",
                    "modulus": dial.positions(),
                    "hours": dial == clock_sync::Dial::HOURS,
                    "start": clocks.positions(),
                    "switches": clocks.wiring().switches(),
                    "lightColumns": null,
                })
            }
        })
    }
}

fn shown_cells(board: &board_cover::Board, cells: &[usize]) -> Vec<usize> {
    cells.iter().map(|&cell| shown_at(board.grid(), board.layers(), cell)).collect()
}

/// Each tile is shown as what it spells, in capitals like the word.
fn letters(
    board: &boggle::Board,
    rules: &boggle::Rules,
    word: Option<&boggle::Word>,
) -> Result<Value, LimitError> {
    let tiles = board.grid().cells();
    check_drawn(tiles.len())?;
    let has_dotted_i = tiles.contains(&Tile::DottedI);
    let capitals = |text: String| -> String {
        let tile = |letter| {
            if letter == 'i' && has_dotted_i { Tile::DottedI } else { Tile::Letter(letter) }
        };
        text.chars().map(tile).join("")
    };
    let spelled = |tile: &Tile| match tile {
        Tile::Letter('q') if rules.qu => "QU".to_owned(),
        _ => capitals(tile.to_string()),
    };
    Ok(json!({
        "kind": "letters",
        "columns": board.grid().columns(),
        "tiles": tiles.iter().map(spelled).collect_vec(),
        "word": capitals(word.map(ToString::to_string).unwrap_or_default()),
    }))
}
