//! The same search with its whole state in three words, where the pieces and the width allow it.
//!
//! One word holds the 64 positions from the first empty one on. Each of its bytes looks up the
//! orientations that it leaves room for, so those that fit are a few loads and ANDs away, and no
//! placement is ever tried in vain.

use backtracking_core::{Keyed, Restore, Search};
use itertools::Itertools;

use crate::fast::holes::Holes;
use crate::fast::layout::{Layout, Placement};
use crate::fast::symmetry::Pin;

/// Runs `$body` with `$search` bound to the fastest search that can handle `$layout`.
macro_rules! with_search {
    ($layout:expr, $pin:expr, |$search:ident| $body:expr) => {
        match $crate::fast::bitboard::Tables::new($layout, $pin) {
            Some(tables) => {
                let $search = tables.search();
                $body
            }
            None => {
                let $search = $crate::fast::frontier::Covering::new($layout);
                $body
            }
        }
    };
}
pub(crate) use with_search;

/// In here a set of orientations is a word with one bit for each.
pub(crate) struct Tables {
    /// For each byte of the window and each value of it, the orientations that avoid those cells.
    room: Vec<[u64; 256]>,
    orientations: [Orientation; 64],
    positions: Vec<Position>,
    holes: Holes,
    full_supply: u64,
    /// The orientations of the unlimited kinds, and one orientation of each fixed kind.
    unlimited: u64,
    fixed: Vec<Orientation>,
}

#[derive(Clone, Copy, Default)]
struct Orientation {
    cells: u64,
    /// For a kind with a fixed supply: its bit field in the supply word, the lowest bit of that,
    /// and all its orientations.
    field: u64,
    unit: u64,
    siblings: u64,
}

#[derive(Clone, Copy)]
struct Position {
    /// The blocked positions among the 64 from here on.
    blocked: u64,
    /// The orientations that may be anchored here, and the supplies that must be gone by now.
    allowed: u64,
    overdue: u64,
}

impl Tables {
    pub(crate) fn new(layout: &Layout<'_>, pin: Option<&Pin>) -> Option<Self> {
        if layout.orientations.len() > 64 || layout.span() > 64 {
            return None;
        }
        let mut orientations = [Orientation::default(); 64];
        let (mut next_bit, mut full_supply, mut unlimited, mut fixed) = (0, 0, 0, Vec::new());
        for (index, kind) in layout.kinds.iter().enumerate() {
            let own =
                || layout.orientations.iter().positions(|orientation| orientation.kind == index);
            let mut entry = Orientation::default();
            match kind.supply {
                None => unlimited |= bits(own()),
                Some(0) => {}
                Some(supply) => {
                    let field = next_bit..next_bit + supply.ilog2() as usize + 1;
                    next_bit = Some(field.end).filter(|&end| end <= 64)?;
                    entry = Orientation {
                        cells: 0,
                        unit: 1 << field.start,
                        field: bits(field),
                        siblings: bits(own()),
                    };
                    full_supply += entry.unit * supply as u64;
                    fixed.push(entry);
                }
            }
            for member in own() {
                orientations[member] = Orientation {
                    cells: bits(layout.orientations[member].offsets.iter().copied()),
                    ..entry
                };
            }
        }
        let avoiding = |taken: u64| {
            bits(
                (0..layout.orientations.len())
                    .filter(|&index| orientations[index].cells & taken == 0),
            )
        };
        let room = (0..layout.span().div_ceil(8))
            .map(|byte| std::array::from_fn(|value| avoiding((value as u64) << (8 * byte))));

        let positions = positions(layout, pin, &orientations);
        Some(Self {
            room: room.collect(),
            orientations,
            positions,
            holes: Holes::new(layout),
            full_supply,
            unlimited,
            fixed,
        })
    }

    pub(crate) fn search(&self) -> Bitboard<'_> {
        let mut root = Bitboard { tables: self, at: 0, window: 0, supply: 0, available: 0 };
        root.restore(0, &(self.positions[0].blocked, self.full_supply));
        root.find_empty();
        root
    }
}

fn bits(indices: impl Iterator<Item = usize>) -> u64 {
    indices.fold(0, |word, index| word | 1 << index)
}

#[inline]
fn members(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest)
    })
}

fn positions(
    layout: &Layout<'_>,
    pin: Option<&Pin>,
    orientations: &[Orientation],
) -> Vec<Position> {
    let open = Position { blocked: u64::MAX, allowed: u64::MAX, overdue: 0 };
    let mut positions = vec![open; layout.cells.len() + 1];
    for at in (0..layout.cells.len()).rev() {
        positions[at].blocked = positions[at + 1].blocked << 1 | u64::from(!layout.is_free(at));
    }
    if let Some(Pin { placements, .. }) = pin
        && let Some(last) = placements.last()
    {
        let pinned = orientations[last.orientation];
        positions.iter_mut().for_each(|position| position.allowed = !pinned.siblings);
        placements
            .iter()
            .for_each(|placement| positions[placement.at].allowed |= 1 << placement.orientation);
        positions[last.at + 1..].iter_mut().for_each(|position| position.overdue = pinned.field);
    }
    positions
}

#[derive(Clone)]
pub(crate) struct Bitboard<'a> {
    tables: &'a Tables,
    at: usize,
    /// The taken positions among the 64 from `at` on.
    window: u64,
    supply: u64,
    /// The orientations of the kinds that are not used up.
    available: u64,
}

/// A placement, with the window that it was made in, which is all that `undo` needs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Step {
    window: u64,
    at: u32,
    orientation: u32,
}

impl From<Step> for Placement {
    fn from(step: Step) -> Self {
        Self { at: step.at as usize, orientation: step.orientation as usize }
    }
}

impl Bitboard<'_> {
    fn end(&self) -> usize {
        self.tables.positions.len() - 1
    }

    #[inline]
    fn find_empty(&mut self) {
        while self.window == u64::MAX && self.at < self.end() {
            self.at = self.end().min(self.at + 64);
            self.window = self.tables.positions[self.at].blocked;
        }
        let taken = self.window.trailing_ones() % 64;
        self.at += taken as usize;
        self.window = self.window >> taken | self.tables.positions[self.at].blocked;
    }
}

impl<'a> Search for Bitboard<'a> {
    type Choice = Step;

    #[inline]
    fn choices(&self) -> impl Iterator<Item = Step> + use<'a> {
        let (window, at, position) = (self.window, self.at as u32, self.tables.positions[self.at]);
        let room = self.tables.room.iter().zip(window.to_le_bytes());
        let mut fitting = room.fold(self.available & position.allowed, |fitting, (room, byte)| {
            fitting & room[usize::from(byte)]
        });
        if self.supply & position.overdue != 0 {
            fitting = 0;
        }
        // Sifting them all here, with no branch, is cheaper than entering each to find it dead.
        for orientation in members(fitting) {
            let taken = window | self.tables.orientations[orientation as usize % 64].cells;
            fitting ^= u64::from(self.tables.holes.any(!taken)) << orientation;
        }
        members(fitting).map(move |orientation| Step { window, at, orientation })
    }

    #[inline]
    fn apply(&mut self, step: Step) {
        let orientation = &self.tables.orientations[step.orientation as usize % 64];
        self.supply -= orientation.unit;
        self.available &=
            if self.supply & orientation.field == 0 { !orientation.siblings } else { u64::MAX };
        self.window |= orientation.cells;
        self.find_empty();
    }

    #[inline]
    fn undo(&mut self, step: Step) {
        let orientation = &self.tables.orientations[step.orientation as usize % 64];
        self.supply += orientation.unit;
        self.available |= orientation.siblings;
        (self.at, self.window) = (step.at as usize, step.window);
    }

    #[inline]
    fn is_solution(&self) -> bool {
        self.at == self.end() && self.supply == 0
    }
}

impl Keyed for Bitboard<'_> {
    type Key = (u64, u64);

    #[inline]
    fn key(&self) -> (u64, u64) {
        (self.window, self.supply)
    }

    #[inline]
    fn level(&self) -> usize {
        self.at
    }
}

impl Restore for Bitboard<'_> {
    #[inline]
    fn restore(&mut self, level: usize, &(window, supply): &(u64, u64)) {
        let in_stock = self.tables.fixed.iter().filter(|kind| supply & kind.field != 0);
        let available =
            in_stock.fold(self.tables.unlimited, |available, kind| available | kind.siblings);
        *self = Self { at: level, window, supply, available, ..*self };
    }

    fn last_level(&self) -> Option<usize> {
        Some(self.end())
    }
}
