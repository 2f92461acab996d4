//! Keeps one tiling of each class under the symmetries that the board and the pieces share.
//!
//! The one kept is the least of its images. If some piece is used exactly once, its placement is
//! compared first. Then that piece is *pinned* to a fraction of the board, and most of the other
//! images are never searched for.

use std::collections::HashMap;

use itertools::Itertools;

use crate::fast::layout::{Layout, Placement};
use crate::shape::{Motion, Point};

pub(crate) struct Symmetries<'a> {
    layout: &'a Layout<'a>,
    /// All but the identity.
    images: Vec<Image>,
    pub(crate) pin: Option<Pin>,
}

/// The placements of one kind that are the least of their images, sorted.
pub(crate) struct Pin {
    pub(crate) kind: usize,
    pub(crate) placements: Vec<Placement>,
}

/// What one symmetry does.
struct Image {
    motion: Motion,
    /// What each orientation becomes, and which of its cells becomes the anchor.
    orientations: Vec<(usize, usize)>,
}

impl<'a> Symmetries<'a> {
    pub(crate) fn none(layout: &'a Layout<'a>) -> Self {
        Self { layout, images: Vec::new(), pin: None }
    }

    pub(crate) fn of(layout: &'a Layout<'a>) -> Self {
        let images =
            Motion::all().skip(1).filter_map(|motion| Image::new(layout, motion)).collect();
        let unpinned = Self { layout, images, pin: None };
        let used_once = layout.kinds.iter().positions(|kind| kind.supply == Some(1));
        let pin =
            used_once.filter_map(|kind| unpinned.pin(kind)).min_by_key(|pin| pin.placements.len());
        Self { pin, ..unpinned }
    }

    fn pin(&self, kind: usize) -> Option<Pin> {
        let orientations = self
            .layout
            .orientations
            .iter()
            .positions(|orientation| orientation.kind == kind)
            .collect_vec();
        let first = *orientations.first()?;
        if self
            .images
            .iter()
            .any(|image| self.layout.orientations[image.orientations[first].0].kind != kind)
        {
            return None;
        }
        let all = (0..self.layout.cells.len())
            .cartesian_product(orientations)
            .map(|(at, orientation)| Placement { at, orientation });
        let is_least = |&placement: &Placement| {
            self.images.iter().all(|image| placement <= image.of(self.layout, placement))
        };
        Some(Pin {
            kind,
            placements: all
                .filter(|&placement| self.layout.fits(placement))
                .filter(is_least)
                .collect(),
        })
    }

    /// Whether this tiling, given in the order of the sweep, is the one kept of its class.
    pub(crate) fn keeps(&self, tiling: impl Iterator<Item = Placement> + Clone) -> bool {
        let pinned = self.pin.as_ref().and_then(|pin| {
            tiling.clone().find(|&placement| self.layout.kind_of(placement) == pin.kind)
        });
        self.images.iter().all(|image| {
            let of = |placement| image.of(self.layout, placement);
            pinned
                .cmp(&pinned.map(of))
                .then_with(|| tiling.clone().cmp(tiling.clone().map(of).sorted_unstable()))
                .is_le()
        })
    }
}

impl Image {
    /// `None` unless the motion maps the free cells, and the pieces with their supplies, onto themselves.
    fn new(layout: &Layout<'_>, motion: Motion) -> Option<Self> {
        let stays_free = |position| {
            let (row, column) = motion.apply(layout.point(position), layout.corner);
            column <= layout.corner.1 && layout.is_free(layout.position((row, column)))
        };
        let shapes =
            layout.kinds.iter().filter(|kind| kind.supply != Some(0)).flat_map(|kind| {
                layout.shapes_of(kind).into_iter().map(move |shape| (shape, kind))
            });
        let kinds: HashMap<_, _> = shapes.collect();
        // Each kind must become one whole kind, or a fixed supply would be split between two.
        let keeps_kind = |kind| {
            let moved = layout
                .shapes_of(kind)
                .iter()
                .map(|shape| shape.moved(motion))
                .sorted()
                .collect_vec();
            moved.iter().all(|shape| {
                kinds.get(shape).is_some_and(|&other| {
                    other.supply == kind.supply
                        && (kind.supply.is_none() || layout.shapes_of(other) == moved)
                })
            })
        };
        if !kinds.values().copied().all(keeps_kind)
            || !layout.cells.iter().positions(Option::is_some).all(stays_free)
        {
            return None;
        }
        let indices: HashMap<_, _> =
            layout.orientations.iter().map(|orientation| &orientation.shape).zip(0..).collect();
        let orientations = layout.orientations.iter().map(|orientation| {
            let moved = |&cell: &Point| motion.apply(cell, (0, 0));
            let anchor = orientation.shape.cells().iter().position_min_by_key(moved)?;
            Some((*indices.get(&orientation.shape.moved(motion))?, orientation.offsets[anchor]))
        });
        Some(Self { motion, orientations: orientations.collect::<Option<_>>()? })
    }

    fn of(&self, layout: &Layout<'_>, placement: Placement) -> Placement {
        let (orientation, anchor) = self.orientations[placement.orientation];
        let at =
            layout.position(self.motion.apply(layout.point(placement.at + anchor), layout.corner));
        Placement { at, orientation }
    }
}
