//! What the player draws beside the tree.
//!
//! A *scene* is a drawing of the puzzle. A step's *marks* are numbers that say what it changes in
//! the scene, such as the cells that a piece covers.

use backtracking_core::Step;
use board_cover::Event::{LeaveBare, NothingFits};

use crate::layers::shown_at;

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
    /// No puzzle: the open calls or choices, and a source unless that is empty. A step's first mark
    /// is then its line, from 1.
    Calls(&'a str),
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

    /// How many cells, people, friendships, items or disks it has to draw.
    #[doc(hidden)]
    pub fn things(self) -> usize {
        match self {
            Self::Pegs(puzzle) | Self::Positions(puzzle) => puzzle.start().pegs().len(),
            Self::Slots(values, _) | Self::Picks { values, .. } => values.len(),
            Self::Letters(board) | Self::Word(board, ..) => board.grid().cells().len(),
            Self::EmptyCells(rows, columns) => rows.saturating_mul(columns),
            Self::Squares(signs) => signs.len(),
            Self::Friends(people) => {
                let friendships = people.friendship_count().try_into().unwrap_or(usize::MAX);
                people.names().len().max(friendships)
            }
            Self::Board(board) => board.grid().cells().len(),
            Self::Lights(lights) => lights.grid().cells().len(),
            Self::Clocks(clocks) => clocks.positions().len(),
            Self::Calls(source) => source.lines().count(),
        }
    }
}

pub(crate) fn shown_cells(board: &board_cover::Board, cells: &[usize]) -> Vec<usize> {
    cells.iter().map(|&cell| shown_at(board.grid(), board.layers(), cell)).collect()
}
