//! Pieces that lie on the board from the start, drawn in letters.

use puzzle_input::{Grid, InputError, Place};

use crate::error::ErrorKind;
use crate::flood::flood;
use crate::kind::Kind;
use crate::shape::Shape;
use crate::space::Space;

/// A connected group of one letter. To the searches, its cells are blocked.
#[derive(Debug, Clone, Eq)]
pub(crate) struct Lettered {
    pub(crate) letter: char,
    /// In reading order.
    pub(crate) cells: Vec<usize>,
    /// Where its first cell is in the text.
    pub(crate) place: Option<Place>,
    /// Which piece it is, once the pieces are known.
    pub(crate) kind: Option<usize>,
}

/// How the text was laid out is no part of a board.
impl PartialEq for Lettered {
    fn eq(&self, other: &Self) -> bool {
        self.letter == other.letter && self.cells == other.cells
    }
}

/// The connected groups of one letter, in reading order of their first cells.
pub(crate) fn group_letters(
    mut letters: Grid<Option<char>>,
    places: &Grid<Option<Place>>,
    space: Space,
) -> Vec<Lettered> {
    let mut groups = Vec::new();
    for first in 0..letters.cells().len() {
        let Some(letter) = letters[first].take() else { continue };
        // A cell that has joined the group is rubbed out.
        let joins = |cell: usize| letters[cell].take_if(|other| *other == letter).is_some();
        let mut cells = flood(&[first], usize::MAX, |cell| space.beside(cell), joins);
        cells.sort_unstable();
        groups.push(Lettered { letter, cells, place: places[first], kind: None });
    }
    groups
}

/// Finds the kind of each group, and takes one copy from that kind's supply.
pub(crate) fn identify(
    groups: &mut [Lettered],
    space: Space,
    kinds: &mut [Kind],
) -> Result<(), InputError> {
    for group in groups {
        let (letter, place) = (group.letter, group.place);
        let shape = Shape::new(group.cells.iter().map(|&cell| space.point(cell)));
        let has_shape = |kind: &Kind| kind.orientations.binary_search(&shape).is_ok();
        let Some(index) = kinds.iter().position(has_shape) else {
            let cells = group.cells.len();
            return Err(InputError::at(place, ErrorKind::NotAPiece { letter, cells }));
        };
        let kind = &mut kinds[index];
        if let Some(supply) = &mut kind.supply {
            let used_up =
                || InputError::at(place, ErrorKind::UsedUp { letter, names: kind.names.to_vec() });
            supply.most = supply.most.checked_sub(1).ok_or_else(used_up)?;
            supply.least = supply.least.saturating_sub(1);
        }
        group.kind = Some(index);
    }
    Ok(())
}
