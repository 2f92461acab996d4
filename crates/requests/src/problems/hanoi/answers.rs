//! Moves and positions.

use std::io::{self, Write};

use backtracking_core::{BigUint, Limits, Shard};
use hanoi::{Move, Position, Run, Solution};
use pictures::terminal;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::answer::{Picture, json};
use crate::options::Cut;
use crate::{Answer, Json, Result, Stretch, Terminal};

impl Answer for Move {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{self}")
    }

    fn json(&self) -> Json {
        #[derive(Serialize)]
        struct Fields {
            disk: usize,
            from: u8,
            to: u8,
        }
        json(&Fields { disk: self.disk, from: self.from, to: self.to })
    }
}

/// Some consecutive moves of a solution.
pub(super) struct Moves<'a> {
    solution: &'a Solution,
    /// How many moves come before the first.
    start: BigUint,
    most: u64,
}

impl<'a> Moves<'a> {
    pub(super) fn of(solution: &'a Solution, cut: &Cut, shard: Shard) -> Result<Self> {
        let (start, most) = cut.jump(shard, || Ok(solution.count()))?;
        Ok(Self { solution, start, most })
    }
}

impl Stretch for Moves<'_> {
    fn for_each(&self, limits: &Limits, take: &mut dyn FnMut(&dyn Answer) -> Result) -> Result {
        let moves = self.solution.moves_from(&self.start, limits)?;
        (0..self.most).zip(moves).try_for_each(|(_, step)| take(&step))
    }

    /// The same few runs of moves recur, so each is turned into text once and then only copied.
    fn write(&self, as_json: bool, limits: &Limits, out: &mut dyn Write) -> Result {
        const MOST_KEPT_BYTES: usize = 8 << 20;
        let line =
            |step: Move| if as_json { format!("{}\n", step.json()) } else { format!("{step}\n") };
        // For each run that was met, its number of moves and its text.
        let mut known = FxHashMap::<Run, (u64, String)>::default();
        let mut kept_bytes = 0;
        let mut left = self.most;
        for run in self.solution.runs_from(&self.start, limits)? {
            limits.check()?;
            if kept_bytes > MOST_KEPT_BYTES {
                known.clear();
                kept_bytes = 0;
            }
            let (length, text) = known.entry(run).or_insert_with(|| {
                let text: String = run.moves().map(line).collect();
                kept_bytes += text.len() + 64;
                (text.lines().count() as u64, text)
            });
            if *length >= left {
                let wanted: String = text.split_inclusive('\n').take(left as usize).collect();
                return Ok(out.write_all(wanted.as_bytes())?);
            }
            out.write_all(text.as_bytes())?;
            left -= *length;
        }
        Ok(())
    }
}

/// The disks after some moves, and the number of pegs.
pub(super) struct Pegs<'a>(pub(super) &'a Position, pub(super) u8);

impl Answer for Pegs<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", terminal::pegs(self.0, self.1, false))
    }

    fn write_coloured(&self, out: &mut dyn Terminal) -> io::Result<()> {
        out.write_styled(&terminal::pegs(self.0, self.1, true))
    }

    fn json(&self) -> Json {
        #[derive(Serialize)]
        struct Fields {
            position: String,
            pegs: Vec<Vec<usize>>,
        }
        let pegs = (1..=self.1).map(|peg| self.0.disks_on(peg).collect()).collect();
        json(&Fields { position: self.0.to_string(), pegs })
    }

    fn svg(&self) -> Option<Picture> {
        Some(pictures::svg::pegs(self.0, self.1))
    }
}
