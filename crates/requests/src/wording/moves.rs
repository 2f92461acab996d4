//! Writes Hanoi's moves as fast as they can be copied.

use std::io::Write;

use backtracking_core::Limits;
use hanoi::{Move, Run};
use rustc_hash::FxHashMap;
use serde_json::json;

use super::Format;
use crate::{Moves, Result};

/// The same few runs of moves recur, so each is turned into text once and then only copied.
pub(super) fn write(
    moves: &Moves<'_>,
    format: Format,
    limits: &Limits,
    out: &mut dyn Write,
) -> Result {
    const MOST_KEPT_BYTES: usize = 8 << 20;
    let line = |step: Move| match format {
        Format::Text => format!("{step}\n"),
        Format::Json => {
            format!("{}\n", json!({"disk": step.disk, "from": step.from, "to": step.to}))
        }
    };
    // For each run that was met, its number of moves and its text.
    let mut known = FxHashMap::<Run, (u64, String)>::default();
    let mut kept_bytes = 0;
    let mut left = moves.most;
    for run in moves.solution.runs_from(&moves.start, limits)? {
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
