//! Requests about tilings.

use std::time::Duration;

use backtracking_core::{BigUint, Limits, Shard};
use board_cover::{Board, BoardCover, Pieces, ReadOptions, Tiling};
use pictures::Scene;
use puzzle_input::InputError;

use crate::listing::outcome;
use crate::{
    Answer, Cut, Error, ErrorKind, Lesson, Listener, Note, Reading, Result, Sampling, Text,
    TilingAs, Watching,
};

/// A board, its pieces, and what is wanted of them.
#[derive(Debug)]
pub struct Request {
    /// What is to be covered.
    pub board: Surface,
    /// What covers it.
    pub pieces: PieceSet,
    /// How often a piece is used whose supply is left open.
    pub copies: Copies,
    /// Whether pieces may be flipped over.
    pub flipping: bool,
    /// Whether pieces may be turned.
    pub turning: bool,
    /// Whether tilings that a symmetry of the board maps onto each other are one.
    pub unique: bool,
    /// What is wanted.
    pub verb: Verb,
}

/// How often a piece is used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Copies {
    /// Any number of times.
    Unlimited,
    /// Exactly once.
    One,
    /// Once or not at all.
    AtMostOne,
}

/// Where the board comes from.
#[derive(Debug)]
pub enum Surface {
    /// The built-in example.
    Example,
    /// This many rows, columns and layers, all free.
    Cuboid([usize; 3]),
    /// A picture of it, and how to read that.
    Drawn(Text, ReadOptions),
}

/// Where the pieces come from.
#[derive(Debug)]
pub enum PieceSet {
    /// A set that is known already, such as a built-in one.
    Given(Pieces),
    /// Pictures of them.
    Drawn(Text),
}

/// What can be asked of a board.
#[derive(Debug)]
pub enum Verb {
    /// The number of tilings in this share.
    Count(Shard),
    /// The tilings.
    List(Cut),
    /// One tiling.
    Solve,
    /// Random tilings.
    Sample(Sampling),
    /// The most pieces that fit.
    Pack,
    /// Some steps of the plain search.
    Explain(Watching),
    /// Some steps of the branch and bound for the most pieces.
    ExplainPack(Watching),
    /// Nothing but how the input was read.
    Read,
}

impl Request {
    pub(super) fn answer(&self, limits: &Limits, listener: &mut dyn Listener) -> Result {
        let setup = self.read(listener)?;
        let puzzle = &setup.puzzle;
        listener.before_search(puzzle.board().grid().cells().len())?;
        let mut give =
            |tiling: Tiling, role| listener.answer(Answer::Tiling(&tiling, role), limits);
        match &self.verb {
            Verb::Count(shard) => {
                let count = puzzle.count_shard(*shard, limits)?;
                if count == BigUint::ZERO {
                    setup.tell_why_none(*shard, limits, listener);
                }
                listener.answer(Answer::Count(count), limits)
            }
            Verb::List(cut) => {
                let mut countdown = cut.countdown();
                outcome(puzzle.visit(cut.shard, limits, |tiling| {
                    countdown.offer(|| give(tiling, TilingAs::OneOfMany))
                })?)?;
                if countdown.saw_none() {
                    setup.tell_why_none(cut.shard, limits, listener);
                }
                Ok(())
            }
            Verb::Solve => match puzzle.solve(limits)? {
                Some(tiling) => give(tiling, TilingAs::Solution),
                None => setup.answer_none(limits, listener),
            },
            Verb::Sample(sampling) => {
                let mut countdown = sampling.countdown();
                outcome(puzzle.samples(&mut sampling.random(), limits, |tiling| {
                    countdown.offer(|| give(tiling, TilingAs::OneOfMany))
                })?)?;
                if countdown.saw_none() { setup.answer_none(limits, listener) } else { Ok(()) }
            }
            Verb::Pack => match puzzle.pack(limits) {
                Ok(packing) => give(packing, TilingAs::Packing),
                Err(unproved) => {
                    if let Some(best) = unproved.best {
                        listener.note(Note::BestPacking(best));
                    }
                    Err(unproved.limit.into())
                }
            },
            Verb::Explain(watching) => Lesson::tilings(puzzle, self.turning, self.flipping)
                .explain(&puzzle.steps(), *watching, limits, listener),
            Verb::ExplainPack(watching) => Lesson::packing(puzzle, self.turning, self.flipping)
                .explain(&puzzle.packing_steps(), *watching, limits, listener),
            Verb::Read => listener.answer(
                Answer::Reading(Reading {
                    scene: Scene::Board(puzzle.board()),
                    cover: Some(puzzle),
                }),
                limits,
            ),
        }
    }

    fn read(&self, listener: &mut dyn Listener) -> Result<Setup> {
        let pieces = match &self.pieces {
            PieceSet::Given(pieces) => pieces.clone(),
            PieceSet::Drawn(text) => text.parse(str::parse::<Pieces>)?,
        };
        let board = match &self.board {
            Surface::Example => Board::example(),
            &Surface::Cuboid([rows, columns, layers]) => Board::cuboid(rows, columns, layers)?,
            Surface::Drawn(text, options) => text.read(listener, |text, as_written| {
                let mut options = options.clone();
                options.as_written = as_written;
                Board::read(text, &options)
            })?,
        };
        let mut pieces = pieces.turning(self.turning);
        let one_of_each = pieces.clone().once();
        let free_cells = board.grid().cells().iter().filter(|&&free| free).count();
        match self.copies {
            Copies::One => pieces = one_of_each,
            Copies::AtMostOne => pieces = pieces.at_most_once(),
            Copies::Unlimited
                if pieces != one_of_each && pieces.area() == free_cells + board.placed_cells() =>
            {
                // A file can state its supplies, and a reading has no result that could be wrong.
                let is_set = matches!(self.pieces, PieceSet::Given(_)) && pieces.count() > 1;
                if !is_set || matches!(self.verb, Verb::Read) {
                    listener.note(Note::AreaOfOneEach);
                } else if !listener.takes_as_written() {
                    return Err(Error::from(ErrorKind::AreaOfOneEach).doubt());
                }
            }
            Copies::Unlimited => {}
        }
        let with_flipping =
            if self.flipping { None } else { BoardCover::new(board.clone(), pieces.clone()).ok() };
        // Only a fault in a board's letters has a place.
        let locate = |error: InputError| match &self.board {
            Surface::Drawn(text, _) if error.place().is_some() => text.error(error),
            _ => error.into(),
        };
        let mut puzzle = BoardCover::new(board, pieces.flipping(self.flipping)).map_err(locate)?;
        for names in puzzle.merged_pieces() {
            listener.note(Note::SameShape(names.to_vec()));
        }
        if self.unique {
            puzzle = puzzle.up_to_symmetry();
        }
        Ok(Setup { puzzle, with_flipping })
    }
}

struct Setup {
    puzzle: BoardCover,
    /// The same with flipping on, if it was turned off.
    with_flipping: Option<BoardCover>,
}

impl Setup {
    fn answer_none(&self, limits: &Limits, listener: &mut dyn Listener) -> Result {
        self.tell_why_none(Shard::WHOLE, limits, listener);
        listener.answer(Answer::None, limits)
    }

    /// Says why the whole puzzle has no tiling, where that is simple.
    fn tell_why_none(&self, shard: Shard, limits: &Limits, listener: &mut dyn Listener) {
        if let Some(obstacle) = self.puzzle.obstacle() {
            listener.note(Note::NoTiling(obstacle));
        }
        let briefly = limits.clone().with_timeout(Duration::from_millis(500));
        if shard == Shard::WHOLE
            && let Some(with_flipping) = &self.with_flipping
            && let Ok(Some(_)) = with_flipping.solve(&briefly)
        {
            listener.note(Note::NeedsFlipping);
        }
    }
}
