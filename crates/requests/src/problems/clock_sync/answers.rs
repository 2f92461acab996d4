//! The fewest presses.

use std::io::{self, Write};

use clock_sync::{ClockSync, Lights, Outcome, Presses};
use itertools::Itertools;
use pictures::{svg, terminal};
use serde::Serialize;

use crate::answer::{Picture, json};
use crate::{Answer, Json, Terminal};

/// The presses that set some clocks or put out some lights, or why none do.
pub(super) enum Fewest<'a> {
    Clocks(&'a ClockSync, &'a Outcome),
    Lights(&'a Lights, &'a Outcome),
}

/// The same as JSON.
#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Total<'a> {
    Solved { total: u64, presses: &'a [u32] },
    Impossible { total: (), certificate: &'a [u32] },
}

impl Fewest<'_> {
    fn presses(&self) -> Option<&Presses> {
        let (Self::Clocks(_, outcome) | Self::Lights(_, outcome)) = self;
        if let Outcome::Solved(presses) = outcome { Some(presses) } else { None }
    }
}

impl Answer for Fewest<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(presses) = self.presses() else { return writeln!(out, "-1") };
        let columns =
            if let Self::Lights(lights, _) = self { Some(lights.grid().columns()) } else { None };
        writeln!(out, "{}\n{}", presses.total(), laid_out(presses, columns))
    }

    fn write_coloured(&self, out: &mut dyn Terminal) -> io::Result<()> {
        let Self::Lights(lights, Outcome::Solved(presses)) = self else { return self.write(out) };
        out.write_styled(&format!("{}\n{}", presses.total(), terminal::lights(lights, presses)))
    }

    fn json(&self) -> Json {
        let (Self::Clocks(_, outcome) | Self::Lights(_, outcome)) = self;
        json(&match outcome {
            Outcome::Solved(presses) => {
                Total::Solved { total: presses.total(), presses: presses.per_switch() }
            }
            Outcome::Impossible(proof) => {
                Total::Impossible { total: (), certificate: proof.weights() }
            }
        })
    }

    fn svg(&self) -> Option<Picture> {
        Some(match self {
            Self::Clocks(clocks, _) => svg::dials(clocks, self.presses()),
            Self::Lights(lights, _) => svg::lights(lights, self.presses()),
        })
    }
}

/// The presses of each switch on one line or, given the `columns` of some lights, as their grid.
pub(super) fn laid_out(presses: &Presses, columns: Option<usize>) -> String {
    let times = presses.per_switch();
    match columns {
        Some(columns) => times.chunks(columns).map(|row| row.iter().join("")).join("\n"),
        None => times.iter().join(" "),
    }
}
