//! Keeps one tiling of each class under the symmetries that the board and the pieces share.
//!
//! ```text
//! A A      A A
//! A B      B A
//! B B      B B
//! ```
//!
//! These two are mirror images. Write each as its list of placements, and compare the lists as
//! words in a dictionary. Both start at position 0, the left with orientation 0 and the right with
//! orientation 1. So the left is the least of its images, and is kept. No tiling need be
//! remembered: each is compared with its own images, of which there are at most seven, or
//! 47 in a box.
//!
//! If some piece is used exactly once, its placement is compared first, and so it can be *pinned*.
//! A single square on 3 by 3 has nine places, but only three are the least of their images: one
//! corner, one edge and the centre. The search never tries the other six.
//!
//! A pin also shortens a count of *all* tilings. Each of the four corners has as many tilings as the
//! one that is tried, so a tiling found there has the *weight* 4. On the centre it has the weight 1.

use std::cmp::Ordering;
use std::sync::Arc;

use itertools::Itertools;

use super::image::Image;
use super::layout::{Layout, Placement};
use crate::kind::Supply;

pub(super) struct Symmetries<'a> {
    layout: Arc<Layout<'a>>,
    /// All but the identity.
    images: Vec<Image>,
    pin: Option<Pin>,
}

/// A kind that is used once, and where it may go.
pub(super) struct Pin {
    pub(super) kind: usize,
    /// Those of its placements that are the least of their images, sorted.
    pub(super) placements: Vec<Placement>,
}

impl Pin {
    pub(super) fn allows(&self, placement: Placement) -> bool {
        self.placements.binary_search(&placement).is_ok()
    }
}

impl<'a> Symmetries<'a> {
    /// Keeps every tiling.
    pub(super) fn none(layout: &Arc<Layout<'a>>) -> Self {
        Self { layout: Arc::clone(layout), images: Vec::new(), pin: None }
    }

    pub(super) fn of(layout: &Arc<Layout<'a>>) -> Self {
        let mut symmetries = Self::none(layout);
        symmetries.images = Image::all(layout);
        // Pin the piece that is left with the fewest places, since that prunes the most.
        let used_once =
            layout.kinds.iter().positions(|kind| kind.supply == Some(Supply::exactly(1)));
        let pins = used_once.filter_map(|kind| symmetries.pin_for(kind));
        symmetries.pin = pins.min_by_key(|pin| pin.placements.len());
        symmetries
    }

    pub(super) fn pin(&self) -> Option<&Pin> {
        self.pin.as_ref()
    }

    fn pin_for(&self, kind: usize) -> Option<Pin> {
        let layout = &*self.layout;
        let orientations = layout.orientations.iter().positions(|it| it.kind == kind).collect_vec();
        // Where pieces cannot flip, a mirror makes an S a Z. Its images would be another piece's.
        let first = *orientations.first()?;
        let stays_itself =
            |image: &Image| layout.orientations[image.orientation(first)].kind == kind;
        if !self.images.iter().all(stays_itself) {
            return None;
        }
        let mut placements = Vec::new();
        for at in 0..layout.cells.len() {
            for &orientation in &orientations {
                let placement = Placement { at, orientation };
                let is_no_less = |image: &Image| image.of(layout, placement) >= placement;
                if layout.fits(placement) && self.images.iter().all(is_no_less) {
                    placements.push(placement);
                }
            }
        }
        Some(Pin { kind, placements })
    }

    /// The one that is kept of this tiling's class. Both are in the order of the sweep.
    pub(super) fn kept_image(&self, tiling: Vec<Placement>) -> Vec<Placement> {
        let moved = |image: &Image| {
            tiling.iter().map(|&placement| image.of(&self.layout, placement)).sorted().collect_vec()
        };
        let kept = self.images.iter().map(moved).find(|image| self.keeps(image));
        kept.unwrap_or(tiling)
    }

    /// Where the pinned piece lies in a tiling, if there is one.
    fn pinned_in(&self, tiling: &[Placement]) -> Option<Placement> {
        let pin = self.pin.as_ref()?;
        tiling.iter().copied().find(|&placement| self.layout.kind_of(placement) == pin.kind)
    }

    /// Whether this tiling, given in the order of the sweep, is the one kept of its class.
    pub(super) fn keeps(&self, tiling: &[Placement]) -> bool {
        let pinned = self.pinned_in(tiling);
        self.images.iter().all(|image| {
            let moved = |placement| image.of(&self.layout, placement);
            let tiling = tiling.iter().copied();
            match pinned.cmp(&pinned.map(moved)) {
                Ordering::Less => true,
                Ordering::Greater => false,
                // The pinned piece lies on its own image, or there is none: compare everything.
                Ordering::Equal => tiling.clone().le(tiling.map(moved).sorted_unstable()),
            }
        })
    }

    /// How many tilings this one stands for, in a count of them all.
    pub(super) fn weight(&self, tiling: &[Placement]) -> u64 {
        let Some(pinned) = self.pinned_in(tiling) else { return 1 };
        // Each different image is made by equally many symmetries: as many as leave it in place.
        let mut leave_it_in_place = 1;
        for image in &self.images {
            match image.of(&self.layout, pinned).cmp(&pinned) {
                // Only a search that ignores the pin meets this tiling. Another stands for it.
                Ordering::Less => return 0,
                Ordering::Equal => leave_it_in_place += 1,
                Ordering::Greater => {}
            }
        }
        (self.images.len() as u64 + 1) / leave_it_in_place
    }
}
