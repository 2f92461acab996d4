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
//! window around each new piece may be searched, which ends most doomed paths where they begin.

use std::sync::Arc;

use backtracking_core::{Keyed, Limits};
use itertools::Itertools;

use super::draft::Draft;
use super::layout::{Layout, Placement};
use super::steering::Steering;
use crate::tiling::{Cell, Tiling};

/// The window around a new piece is this many times its size.
const LOOKAHEAD: usize = 12;
const STEPS_PER_CELL: usize = 4;

/// Like `with_search!`, but `$search` follows `$guide` if that holds one.
macro_rules! with_guide {
    ($guide:expr, $symmetries:expr, |$search:ident| $body:expr) => {{
        use $crate::fast::{
            bitboard::Bitboard, frontier::Sweep, steering::Steered, tables::Tables,
        };
        match (Tables::new(&$symmetries.layout, $symmetries.pin.as_ref()), $guide) {
            (Some(tables), None) => {
                let $search = Bitboard::new(tables);
                $body
            }
            (Some(tables), Some(guide)) => {
                let $search = Steered { search: Bitboard::new(tables), by: guide };
                $body
            }
            (None, guide) => {
                let search = Sweep::new(&$symmetries.layout);
                let $search = Steered { search, by: guide.unwrap_or_default() };
                $body
            }
        }
    }};
}
pub(crate) use with_guide;

/// The default has no favourites, and so changes nothing.
#[derive(Clone, Default)]
pub(crate) struct Guide<'a> {
    /// The orientation to try first at each position.
    favourites: Arc<[Option<usize>]>,
    /// The pieces placed so far, if windows are searched.
    draft: Option<Draft<'a>>,
    limits: Limits,
    /// How many pieces have been placed since the guide was left.
    strays: usize,
    /// Whether the window around the latest has no cover.
    is_doomed: bool,
}

impl<'a> Guide<'a> {
    pub(crate) fn new(
        layout: &Arc<Layout<'a>>,
        tiling: &[Placement],
        has_windows: bool,
        limits: &Limits,
    ) -> Self {
        let mut favourites = vec![None; layout.cells.len()];
        tiling.iter().for_each(|placement| favourites[placement.at] = Some(placement.orientation));
        let draft = (has_windows && Draft::suits(layout)).then(|| Draft::new(layout));
        Self { favourites: favourites.into(), draft, limits: limits.clone(), ..Self::default() }
    }

    #[inline]
    fn favourite(&self, at: usize) -> Option<usize> {
        *self.favourites.get(at)?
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
    let found_at = |at| layout.placements_at(at).find(is_in_tiling);
    (0..layout.cells.len()).filter_map(found_at).collect()
}

impl<'a, S: Keyed<Choice: Into<Placement>>> Steering<S> for Guide<'a> {
    fn choices(&self, sweep: &S) -> impl Iterator<Item = S::Choice> + use<'a, S> {
        let favourite = self.favourite(sweep.level());
        let is_favourite = move |&choice: &S::Choice| Some(choice.into().orientation) == favourite;
        let first = favourite.and_then(|_| sweep.choices().find(is_favourite));
        first.into_iter().chain(sweep.choices().filter(move |choice| !is_favourite(choice)))
    }

    fn allows(&self, choice: S::Choice) -> bool {
        !self.is_doomed && self.draft.as_ref().is_none_or(|draft| draft.can_spare(choice.into()))
    }

    fn apply(&mut self, choice: S::Choice) {
        let placement: Placement = choice.into();
        let is_stray = self.favourite(placement.at) != Some(placement.orientation);
        let Some(draft) = &mut self.draft else { return };
        draft.put(placement);
        // While all pieces are the guide's, the guide completes them, so no window can fail.
        if is_stray || self.strays > 0 {
            self.strays += 1;
            let piece = draft.layout.positions(placement).collect_vec();
            let size = LOOKAHEAD * piece.len();
            // A limit that stops this window stops the sweep too, at its next check.
            let verdict = draft.has_pocket(&piece, size, STEPS_PER_CELL * size, &self.limits);
            self.is_doomed = verdict == Ok(true);
        }
    }

    fn undo(&mut self, choice: S::Choice) {
        let Some(draft) = &mut self.draft else { return };
        draft.lift(choice.into());
        self.strays = self.strays.saturating_sub(1);
        self.is_doomed = false;
    }
}
