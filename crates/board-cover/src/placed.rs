//! Pieces that lie on the board from the start, drawn in letters.

use puzzle_input::{InputError, Place};

use crate::error::ErrorKind;
use crate::kind::Kind;
use crate::shape::Shape;
use crate::space::Space;

/// A connected group of one letter. To the searches, its cells are blocked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Lettered {
    pub(crate) letter: char,
    /// In reading order.
    pub(crate) cells: Vec<usize>,
    /// Where its first cell is in the text.
    pub(crate) place: Place,
    /// Which piece it is, once the pieces are known.
    pub(crate) kind: Option<usize>,
}

/// Finds the kind of each group, and takes one copy from that kind's supply.
pub(crate) fn identify(
    groups: &mut [Lettered],
    space: Space,
    kinds: &mut [Kind],
) -> Result<(), InputError> {
    for group in groups {
        let (letter, place) = (group.letter, Some(group.place));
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
