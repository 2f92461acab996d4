//! Starts the list of a wide board at a tiling that is already known, the *guide*.
//!
//! L-trominoes on 39 by 39 have more tilings than could ever be listed, and yet the sweep does not
//! reach its first: an early piece dooms it, and it finds that out rows later. `solve` has a
//! tiling at once. So wherever the guide has a piece anchored, that orientation is tried first:
//!
//! ```text
//! A A      The guide has orientation 1 at position 0. There the order is 1, 0, 2, 3.
//! B A
//! B B
//! ```
//!
//! The first path is then the guide itself, and the next ones differ from it near the end. Each node
//! has the same choices as before, so the list has the same tilings, each once. Off the guide, a
//! window around each new piece is searched, which ends most doomed paths where they begin.

use std::sync::Arc;

use backtracking_core::{Keyed, Limits, Restore, Search, Shard};
use itertools::Itertools;

use super::draft::Draft;
use super::frontier::Sweep;
use super::layout::{Layout, Placement};
use crate::tiling::{Cell, Tiling};

/// The window around a new piece is this many times its size.
const LOOKAHEAD: usize = 12;
const STEPS_PER_CELL: usize = 4;

/// Like `with_search!`, but `$search` is the guided sweep if `$guided` holds one.
macro_rules! with_guide {
    ($guided:expr, $symmetries:expr, |$search:ident| $body:expr) => {
        match $guided {
            Some($search) => $body,
            None => $crate::fast::fastest::with_search!(
                &$symmetries.layout,
                $symmetries.pin(),
                |$search| $body
            ),
        }
    };
}
pub(crate) use with_guide;

#[derive(Clone)]
pub(crate) struct Guided<'a> {
    sweep: Sweep<'a>,
    /// The orientation to try first at each position, and at the end.
    favourites: Arc<[Option<usize>]>,
    /// The pieces placed so far, if windows are searched.
    draft: Option<Draft<'a>>,
    /// How many of them are not the guide's.
    strays: usize,
    /// Whether the window around the latest has no cover.
    is_doomed: bool,
    limits: Limits,
}

impl<'a> Guided<'a> {
    /// The `guide` is `None` if the board is known to have no tiling.
    pub(crate) fn along(
        layout: &Arc<Layout<'a>>,
        guide: Option<Vec<Placement>>,
        shard: Shard,
        limits: &Limits,
    ) -> Self {
        let mut favourites = vec![None; layout.cells.len() + 1];
        for placement in guide.iter().flatten() {
            favourites[placement.at] = Some(placement.orientation);
        }
        Self {
            sweep: Sweep::new(layout),
            favourites: favourites.into(),
            // A shard is also counted, and a count jumps between frontiers where a draft cannot.
            draft: (shard == Shard::WHOLE && Draft::suits(layout)).then(|| Draft::new(layout)),
            strays: 0,
            is_doomed: guide.is_none(),
            limits: limits.clone(),
        }
    }

    fn is_stray(&self, placement: Placement) -> bool {
        self.favourites[placement.at] != Some(placement.orientation)
    }
}

/// The pieces and the bare cells of a tiling, in the order of the sweep.
pub(crate) fn placements_of(tiling: &Tiling, layout: &Layout<'_>) -> Vec<Placement> {
    let lying_on = |position: usize| Some(tiling.grid()[(*layout.cells.get(position)?)?]);
    let sizes = tiling.grid().cells().iter().counts();
    // A placement is one of the pieces if all its cells lie under one piece of the same size.
    let is_in_tiling = |&placement: &Placement| {
        let kind = &layout.kinds[layout.kind_of(placement)];
        match lying_on(placement.at) {
            Some(Cell::Bare) => kind.is_bare(),
            Some(piece) => {
                !kind.is_bare()
                    && layout.positions(placement).all(|position| lying_on(position) == Some(piece))
                    && sizes[&piece] == kind.size()
            }
            None => false,
        }
    };
    let found_at = |at| {
        let orientations = 0..layout.orientations.len();
        orientations.map(|orientation| Placement { at, orientation }).find(is_in_tiling)
    };
    (0..layout.cells.len()).filter_map(found_at).collect()
}

impl<'a> Search for Guided<'a> {
    type Choice = Placement;

    fn choices(&self) -> impl Iterator<Item = Placement> + use<'a> {
        let at = self.sweep.level();
        let favourite = self.favourites[at].map(|orientation| Placement { at, orientation });
        let others = self.sweep.choices().filter(move |&other| Some(other) != favourite);
        favourite.into_iter().chain(others)
    }

    fn allows(&self, placement: Placement) -> bool {
        !self.is_doomed
            && self.sweep.allows(placement)
            && self.draft.as_ref().is_none_or(|draft| draft.can_spare(placement))
    }

    fn apply(&mut self, placement: Placement) {
        self.sweep.apply(placement);
        let is_stray = self.is_stray(placement);
        let Some(draft) = &mut self.draft else { return };
        draft.put(placement);
        self.strays += usize::from(is_stray);
        // While all pieces are the guide's, the guide completes them, so no window can fail.
        if self.strays > 0 {
            let piece = draft.positions(placement);
            let size = LOOKAHEAD * piece.len();
            // A limit that stops this window stops the sweep too, at its next check.
            let verdict = draft.has_pocket(&piece, size, STEPS_PER_CELL * size, &self.limits);
            self.is_doomed = verdict == Ok(true);
        }
    }

    fn undo(&mut self, placement: Placement) {
        self.sweep.undo(placement);
        let is_stray = self.is_stray(placement);
        let Some(draft) = &mut self.draft else { return };
        draft.lift(placement);
        self.strays -= usize::from(is_stray);
        self.is_doomed = false;
    }

    fn is_solution(&self) -> bool {
        self.sweep.is_solution()
    }
}

impl Keyed for Guided<'_> {
    type Key = <Sweep<'static> as Keyed>::Key;

    fn key(&self) -> Self::Key {
        self.sweep.key()
    }

    fn level(&self) -> usize {
        self.sweep.level()
    }

    fn key_bytes(&self) -> usize {
        self.sweep.key_bytes()
    }
}

impl Restore for Guided<'_> {
    fn restore(&mut self, level: usize, key: &Self::Key) {
        self.sweep.restore(level, key);
    }

    fn last_level(&self) -> Option<usize> {
        self.sweep.last_level()
    }
}
