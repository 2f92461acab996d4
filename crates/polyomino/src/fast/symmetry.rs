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
//! A box has many mirror planes, and the pinned piece often lies on one. Then a *second* piece is
//! compared next, and need only take the least of its images under the symmetries that are left.
//!
//! A pin also shortens a count of *all* tilings. Each of the four corners has as many tilings as the
//! one that is tried, so a tiling found there has the *weight* 4. On the centre it has the weight 1.

use std::cmp::Ordering;
use std::sync::Arc;

use itertools::Itertools;

use super::image::Image;
use super::layout::{Layout, Placement};
use crate::kind::Supply;

pub(crate) struct Symmetries<'a> {
    pub(crate) layout: Arc<Layout<'a>>,
    /// All but the identity.
    images: Vec<Image>,
    pub(crate) pin: Option<Pin>,
    /// The kind that is compared after the pinned one.
    second: Option<usize>,
}

/// A kind that is used once, and where it may go.
pub(crate) struct Pin {
    pub(crate) kind: usize,
    /// Those of its placements that are the least of their images, sorted.
    pub(crate) placements: Vec<Placement>,
}

impl Pin {
    pub(crate) fn allows(&self, placement: Placement) -> bool {
        self.placements.binary_search(&placement).is_ok()
    }
}

impl<'a> Symmetries<'a> {
    /// Keeps every tiling.
    pub(crate) fn none(layout: &Arc<Layout<'a>>) -> Self {
        Self { layout: Arc::clone(layout), images: Vec::new(), pin: None, second: None }
    }

    pub(crate) fn of(layout: &Arc<Layout<'a>>) -> Self {
        let mut symmetries = Self::none(layout);
        symmetries.images = Image::all(layout);
        // Pin the piece that is left with the fewest places, since that prunes the most.
        let used_once =
            layout.kinds.iter().positions(|kind| kind.supply == Some(Supply::exactly(1)));
        let pins = used_once.filter_map(|kind| symmetries.pin_for(kind));
        let mut best_first = pins.sorted_by_key(|pin| pin.placements.len());
        symmetries.pin = best_first.next();
        if !layout.is_flat() {
            symmetries.second = best_first.next().map(|pin| pin.kind);
        }
        symmetries
    }

    fn pin_for(&self, kind: usize) -> Option<Pin> {
        let layout = &*self.layout;
        // Where pieces cannot flip, a mirror makes an S a Z. Its images would be another piece's.
        let first = layout.orientations_of(kind).next()?;
        let stays_itself =
            |image: &Image| layout.orientations[image.orientation(first)].kind == kind;
        if !self.images.iter().all(stays_itself) {
            return None;
        }
        let is_least = |&it: &Placement| self.images.iter().all(|image| image.of(layout, it) >= it);
        Some(Pin { kind, placements: layout.placements_of(kind).filter(is_least).collect() })
    }

    /// The one that is kept of this tiling's class. Both are in the order of the sweep.
    pub(crate) fn kept_image(&self, tiling: Vec<Placement>) -> Vec<Placement> {
        let moved = |image: &Image| {
            tiling.iter().map(|&placement| image.of(&self.layout, placement)).sorted().collect_vec()
        };
        let kept = self.images.iter().map(moved).find(|image| self.keeps(image));
        kept.unwrap_or(tiling)
    }

    /// Groups of these `placements`, by index, of which a kept tiling has at most one. The search
    /// of `exact.rs` uses them to avoid tilings that would be dropped.
    pub(crate) fn clashes(&self, placements: &[Placement]) -> Vec<Vec<usize>> {
        let (Some(pin), Some(second)) = (&self.pin, self.second) else { return Vec::new() };
        let of_kind =
            |kind| placements.iter().positions(move |&it| self.layout.kind_of(it) == kind);
        let compare = |image: &Image, index: usize| {
            image.of(&self.layout, placements[index]).cmp(&placements[index])
        };
        // A group has the places of the pinned piece that one symmetry leaves where they are, and
        // those of the second that it makes less. With one of each, a tiling's image would be less.
        let group = |image: &Image| {
            let unmoved = of_kind(pin.kind).filter(|&it| compare(image, it).is_eq()).collect_vec();
            let lessened = of_kind(second).filter(|&it| compare(image, it).is_lt());
            (!unmoved.is_empty()).then(|| unmoved.into_iter().chain(lessened).collect())
        };
        self.images.iter().filter_map(group).collect()
    }

    /// Where the pinned piece and the second lie in a tiling.
    fn leaders(&self, tiling: &[Placement]) -> [Option<Placement>; 2] {
        let place_of = |kind: Option<usize>| {
            let kind = kind?;
            tiling.iter().copied().find(|&placement| self.layout.kind_of(placement) == kind)
        };
        [self.pin.as_ref().map(|pin| pin.kind), self.second].map(place_of)
    }

    /// How those two compare with their images.
    fn compare(&self, leaders: [Option<Placement>; 2], image: &Image) -> Ordering {
        let moved = |placement| image.of(&self.layout, placement);
        leaders.cmp(&leaders.map(|leader| leader.map(moved)))
    }

    /// Whether this tiling, given in the order of the sweep, is the one kept of its class.
    pub(crate) fn keeps(&self, tiling: &[Placement]) -> bool {
        let leaders = self.leaders(tiling);
        self.images.iter().all(|image| match self.compare(leaders, image) {
            Ordering::Less => true,
            Ordering::Greater => false,
            // They lie on their own images, or there are none: compare everything.
            Ordering::Equal => {
                let moved = tiling.iter().map(|&placement| image.of(&self.layout, placement));
                tiling.iter().copied().le(moved.sorted_unstable())
            }
        })
    }

    /// How many tilings this one stands for, in a count of them all.
    pub(crate) fn weight(&self, tiling: &[Placement]) -> u64 {
        let leaders = self.leaders(tiling);
        // Each different image is made by equally many symmetries: as many as leave it in place.
        let mut leave_in_place = 1;
        for image in &self.images {
            match self.compare(leaders, image) {
                Ordering::Less => {}
                Ordering::Equal => leave_in_place += 1,
                // Only a search that ignores the pins meets this tiling. Another stands for it.
                Ordering::Greater => return 0,
            }
        }
        (self.images.len() as u64 + 1) / leave_in_place
    }
}
