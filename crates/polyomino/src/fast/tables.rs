//! What the bitboard works out once, before it searches.
//!
//! Most of it comes from `room.rs`, `supplies.rs` and `holes.rs`. What is built here is the window
//! of the empty board at each position. Written with the lowest bit first, on 3 rows by 2 columns:
//!
//! ```text
//! position 9:  111111…   past the end, everything is blocked
//! position 8:  111111…   the wall of the last row
//! position 7:  011111…
//! position 6:  001111…
//! position 5:  100111…   another wall
//! ```
//!
//! Each window is the one after it, moved along by a bit. So one pass backwards makes them all, and
//! they take 24 bytes a position.

use super::bits::set_of;
use super::holes::Holes;
use super::layout::{Layout, Placement};
use super::room::Room;
use super::supplies::{Counter, Supplies};
use super::symmetry::Pin;

pub(crate) struct Tables {
    pub(crate) room: Room,
    pub(crate) holes: Holes,
    pub(crate) supplies: Supplies,
    /// One for each position, and one more for the end.
    pub(crate) positions: Vec<Position>,
    stamps: [Stamp; 64],
}

/// What placing one orientation does.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stamp {
    /// The set of the offsets that it covers.
    pub(crate) mask: u64,
    pub(crate) counter: Counter,
}

#[derive(Clone, Copy)]
pub(crate) struct Position {
    /// The blocked positions among the 64 from here on.
    pub(crate) blocked: u64,
    /// The orientations that may be anchored here: not all, if a piece is pinned or a cell may stay bare.
    pub(crate) allowed: u64,
    /// The field of the pinned piece's supply, if its last chance to be placed has passed.
    pub(crate) overdue: u64,
}

impl Tables {
    /// `None` unless the orientations, the reach of a piece and the supplies each fit in a word.
    pub(crate) fn new(layout: &Layout<'_>, pin: Option<&Pin>) -> Option<Self> {
        if layout.orientations.len() > 64 || layout.span() > 64 {
            return None;
        }
        let supplies = Supplies::new(layout)?;
        let mut stamps = [Stamp::default(); 64];
        let mut masks = Vec::new();
        for (index, orientation) in layout.orientations.iter().enumerate() {
            let mask = set_of(orientation.offsets.iter().copied());
            stamps[index] = Stamp { mask, counter: supplies.counters[orientation.kind] };
            masks.push(mask);
        }
        let mut positions = positions_of(layout);
        if let Some(pin) = pin {
            confine(&mut positions, &pin.placements, supplies.counters[pin.kind]);
        }
        let room = Room::new(&masks, layout.span());
        Some(Self { room, holes: Holes::new(layout), supplies, positions, stamps })
    }

    #[inline]
    pub(crate) fn stamp(&self, orientation: u32) -> &Stamp {
        // The remainder changes nothing, but shows the compiler that no bounds check is needed.
        &self.stamps[orientation as usize % 64]
    }

    /// The position past the last one.
    #[inline]
    pub(crate) fn end(&self) -> usize {
        self.positions.len() - 1
    }
}

fn positions_of(layout: &Layout<'_>) -> Vec<Position> {
    let past_the_end = Position { blocked: u64::MAX, allowed: u64::MAX, overdue: 0 };
    let mut positions = vec![past_the_end; layout.cells.len() + 1];
    let bare = set_of((0..layout.orientations.len()).filter(|&it| layout.is_bare(it)));
    for at in (0..layout.cells.len()).rev() {
        positions[at].allowed = if layout.is_optional(at) { u64::MAX } else { !bare };
        positions[at].blocked = positions[at + 1].blocked << 1 | u64::from(!layout.is_free(at));
    }
    positions
}

/// Allows the kind of `counter` only these `placements`, which are sorted.
fn confine(positions: &mut [Position], placements: &[Placement], counter: Counter) {
    let Some(last) = placements.last() else { return };
    for position in positions.iter_mut() {
        position.allowed &= !counter.orientations;
    }
    for placement in placements {
        positions[placement.at].allowed |= 1 << placement.orientation;
    }
    // A search that comes this far with the piece still in stock can never use it.
    for position in &mut positions[last.at + 1..] {
        position.overdue = counter.field;
    }
}
