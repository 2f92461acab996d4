//! Pieces on a board.

use std::io::{self, Write};

use board_cover::{Cell, Tiling};
use itertools::Itertools;
use serde::Serialize;

use crate::answer::{Picture, json};
use crate::{Answer, Json, Terminal};

pub(super) enum Shown {
    /// The one tiling that was asked for.
    Solution(Tiling),
    /// One of a list or a sample.
    OneOfMany(Tiling),
    /// The most pieces that fit, which may leave cells bare.
    Packing(Tiling),
}

/// A tiling or a packing as JSON.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Placement {
    pieces: usize,
    rows: Vec<String>,
    names: Vec<String>,
}

impl Shown {
    fn tiling(&self) -> &Tiling {
        let (Self::Solution(tiling) | Self::OneOfMany(tiling) | Self::Packing(tiling)) = self;
        tiling
    }

    /// The lines of a `picture`, with what stands around them.
    fn frame(&self, picture: String) -> String {
        match self {
            Self::Solution(_) => picture,
            Self::OneOfMany(_) => picture + "\n",
            Self::Packing(packing) => format!("{}\n{picture}", packing.pieces()),
        }
    }
}

impl Answer for Shown {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.frame(self.tiling().to_string()).as_bytes())
    }

    /// No letter of a piece is a control character, so the picture can go out as it is.
    fn write_coloured(&self, out: &mut dyn Terminal) -> io::Result<()> {
        out.write_styled(&self.frame(pictures::terminal::tiling(self.tiling())))
    }

    fn json(&self) -> Json {
        let tiling = self.tiling();
        let name = |piece| tiling.names(Cell::Piece(piece)).iter().join("/");
        json(&Placement {
            pieces: tiling.pieces(),
            rows: tiling.to_string().lines().map(str::to_owned).collect(),
            names: (0..tiling.pieces() as u32).map(name).collect(),
        })
    }

    fn svg(&self) -> Option<Picture> {
        Some(pictures::svg::tiling(self.tiling()))
    }
}
