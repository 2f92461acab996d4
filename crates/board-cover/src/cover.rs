//! The public face of the crate: which driver answers which question.

use std::ops::ControlFlow;

use backtracking_core::selection::product;
use backtracking_core::{
    BigUint, DeadEnds, LimitError, Limits, Random, Restore, Sampler, Shard, Share, Trace, Unproved,
    count_by_level,
};
use itertools::Itertools;
use puzzle_input::InputError;

use crate::fast::fastest::with_search;
use crate::fast::layout::{Layout, Placement, placements};
use crate::fast::symmetry::Symmetries;
use crate::fast::{bands, pack, reasons, regions};
use crate::kind::Kind;
use crate::{Board, Pieces, Tiling};

/// A board and the pieces to cover it with. A board with nothing to cover has one tiling.
#[derive(Debug, Clone)]
pub struct Puzzle {
    board: Board,
    kinds: Vec<Kind>,
    unique: bool,
    merged: Vec<Vec<String>>,
}

impl Puzzle {
    /// Pictures of the same shape become copies of one piece. Fails if only some of those have a fixed supply.
    pub fn new(board: Board, pieces: Pieces) -> Result<Self, InputError> {
        let kinds = pieces.kinds()?;
        let groups = kinds.iter().map(|kind| &kind.names).filter(|names| names.len() > 1);
        let merged = groups.map(|names| names.iter().map(ToString::to_string).collect()).collect();
        Ok(Self { board, kinds, unique: false, merged })
    }

    /// Makes [`count`](Self::count) and [`visit`](Self::visit) take as one those tilings that a symmetry
    /// of the board maps onto each other. Only symmetries that keep the orientations and supplies count.
    #[must_use]
    pub fn up_to_symmetry(self) -> Self {
        Self { unique: true, ..self }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The names of each group of pictures that were taken as copies of one piece.
    pub fn merged_pieces(&self) -> impl Iterator<Item = &[String]> {
        self.merged.iter().map(Vec::as_slice)
    }

    /// A simple reason, in words, why there is no tiling. There may be none even without a reason.
    pub fn obstacle(&self) -> Option<String> {
        reasons::find_obstacle(&self.board, &self.kinds).map(|obstacle| obstacle.to_string())
    }

    /// The number of tilings in `shard`.
    pub fn count(&self, shard: Shard, limits: &Limits) -> Result<BigUint, LimitError> {
        /// With this many fixed supplies few paths share a frontier, and a table would only cost memory.
        const MANY_SUPPLIES: usize = 10;
        if self.unique
            || self.kinds.iter().filter(|kind| kind.supply.is_some()).count() >= MANY_SUPPLIES
        {
            let mut found = 0u64;
            let _ = self.enumerate(
                shard,
                limits,
                |_, _| (),
                |()| {
                    found += 1;
                    ControlFlow::<()>::Continue(())
                },
            )?;
            Ok(found.into())
        } else if self.obstacle().is_some() {
            Ok(BigUint::ZERO)
        } else if shard != Shard::WHOLE {
            let layout = self.whole();
            with_search!(&layout, None, |search| count_by_level(
                &Share::new(search, shard, limits)?,
                limits
            ))
        } else {
            let mut counts = Vec::new();
            for part in self.parts(&self.board.free_cells(), &self.kinds) {
                let count = with_search!(&part, None, |search| count_by_level(&search, limits))?;
                if count == BigUint::ZERO {
                    return Ok(count);
                }
                counts.push(count);
            }
            product(counts, limits)
        }
    }

    /// Calls `visitor` with each tiling of `shard`, until it breaks. The search runs on rayon's
    /// threads, and the order is the same on any number of them.
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        visitor: impl FnMut(Tiling) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let draw = |layout: &Layout<'_>, placements: &mut dyn Iterator<Item = Placement>| {
            Tiling::new(&self.board, &self.kinds, placements.map(|placement| (layout, placement)))
        };
        self.enumerate(shard, limits, draw, visitor)
    }

    /// One tiling, if there is any.
    pub fn solve(&self, limits: &Limits) -> Result<Option<Tiling>, LimitError> {
        if self.obstacle().is_some() {
            return Ok(None);
        }
        let mut solved = Vec::new();
        for part in self.parts(&self.board.free_cells(), &self.kinds) {
            let Some(bands) = bands::solve(part, limits)? else { return Ok(None) };
            solved.extend(bands);
        }
        Ok(Some(self.join(solved.iter().map(|(part, first)| (part, first)))))
    }

    /// Calls `visitor` with independent, uniformly random tilings until it breaks. If there is no
    /// tiling, it is never called. All frontiers are kept, which takes more memory than a count.
    pub fn samples<B>(
        &self,
        random: &mut Random,
        limits: &Limits,
        mut visitor: impl FnMut(Tiling) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        if self.obstacle().is_some() {
            return Ok(ControlFlow::Continue(()));
        }
        let parts = self.parts(&self.board.free_cells(), &self.kinds).collect_vec();
        let mut draws = Vec::new();
        for part in &parts {
            draws.push(with_search!(part, None, |search| drawer(search, limits))?);
        }
        while let Some(drawn) =
            draws.iter_mut().map(|draw| draw(random)).collect::<Option<Vec<_>>>()
        {
            limits.check()?;
            if let ControlFlow::Break(value) = visitor(self.join(parts.iter().zip(&drawn))) {
                return Ok(ControlFlow::Break(value));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The most pieces that fit. They need not cover the board, and fixed supplies are upper limits.
    pub fn pack(&self, limits: &Limits) -> Result<Tiling, Unproved<Tiling>> {
        let (reachable, _) = self.whole().split_by_reach();
        let kinds = pack::with_bare_cell(&self.kinds);
        let (parts, mut packed) = (self.parts(&reachable, &kinds).collect_vec(), Vec::new());
        for part in &parts {
            match pack::best(part, limits) {
                Ok(best) => packed.push(best),
                Err(stopped) => {
                    packed.extend(stopped.best);
                    return Err(Unproved::new(
                        stopped.limit,
                        Some(self.join(parts.iter().zip(&packed))),
                    ));
                }
            }
        }
        Ok(self.join(parts.iter().zip(&packed)))
    }

    /// The first `most_steps` steps of the plain search. A choice is marked with the cells that it
    /// covers, as indices into the board's grid.
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        let mut search = crate::search::Covering::new(&self.board, &self.kinds);
        backtracking_core::trace(&mut search, most_steps, limits)
    }

    fn whole(&self) -> Layout<'_> {
        Layout::new(&self.board, &self.board.free_cells(), &self.kinds)
    }

    /// Separate regions are separate puzzles, unless a fixed supply ties them together.
    fn parts<'a>(
        &'a self,
        cells: &[usize],
        kinds: &'a [Kind],
    ) -> impl Iterator<Item = Layout<'a>> + use<'a> {
        regions::independent_parts(&self.board, cells, kinds)
            .into_iter()
            .map(move |region| Layout::new(&self.board, &region, kinds))
    }

    fn join<'a>(
        &self,
        parts: impl Iterator<Item = (&'a Layout<'a>, &'a Vec<Placement>)>,
    ) -> Tiling {
        let placed = parts.flat_map(|(layout, placements)| {
            placements.iter().map(move |&placement| (layout, placement))
        });
        Tiling::new(&self.board, &self.kinds, placed)
    }

    fn enumerate<R: Send, B>(
        &self,
        shard: Shard,
        limits: &Limits,
        map: impl Fn(&Layout<'_>, &mut dyn Iterator<Item = Placement>) -> R + Sync,
        mut visitor: impl FnMut(R) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        if self.obstacle().is_some() {
            return Ok(ControlFlow::Continue(()));
        }
        let layout = &self.whole();
        let symmetries =
            if self.unique { Symmetries::of(layout) } else { Symmetries::none(layout) };
        let visitor = |kept: Option<R>| kept.map_or(ControlFlow::Continue(()), &mut visitor);
        with_search!(layout, symmetries.pin.as_ref(), |search| {
            let keep = |path: &[_]| {
                symmetries.keeps(placements(path)).then(|| map(layout, &mut placements(path)))
            };
            match shard {
                Shard::WHOLE => {
                    DeadEnds::new(limits).par_visit(&search, |_, path| keep(path), visitor)
                }
                _ => DeadEnds::new(limits).par_visit(
                    &Share::new(search, shard, limits)?,
                    |_, path| keep(path),
                    visitor,
                ),
            }
        })
    }
}

type Draw<'a> = Box<dyn FnMut(&mut Random) -> Option<Vec<Placement>> + 'a>;

fn drawer<'a>(
    search: impl Restore<Choice: Into<Placement>> + Clone + 'a,
    limits: &Limits,
) -> Result<Draw<'a>, LimitError> {
    let mut sampler = Sampler::new(search, limits)?;
    Ok(Box::new(move |random| Some(placements(&sampler.sample(random)?).collect())))
}
