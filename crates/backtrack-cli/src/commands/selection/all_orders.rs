//! Writes all orders of a few short items, 24 lines at a time.
//!
//! Those 24 lines share all but their last four items. Few sets of four exist, so the text of each
//! set's 24 orders is made once, and a line is two copies of a fixed size.

use std::io::Write;
use std::ops::ControlFlow;

use backtracking_core::BigUint;
use itertools::Itertools;
use permutation::Permutations;
use rustc_hash::FxHashMap;

use crate::context::Context;
use crate::error::Result;
use crate::listing::outcome;

const TAIL: usize = 4;
const ORDERS: usize = 24;
const BLOCK: usize = 48;
const BATCH: usize = 1 << 16;

/// Whether there are enough items for a head, and few enough for a line to fit a block and a set a word.
pub(super) fn suits(items: &[String], separator: &str) -> bool {
    (TAIL + 1..=20).contains(&items.len()) && items.join(separator).len() < BLOCK
}

/// Writes at most `lines` lines from the one with rank `start`.
pub(super) fn write(
    items: &[String],
    separator: &str,
    start: &BigUint,
    mut lines: u64,
    context: &mut Context,
) -> Result {
    let (limits, width) = (context.limits.clone(), items.join(separator).len() + 1);
    let labels = items.iter().map(|item| block(&format!("{item}{separator}"))).collect_vec();
    let mut tails = FxHashMap::default();
    let (mut buffer, mut filled) = (vec![0; BATCH + (ORDERS + 2) * BLOCK], 0);
    let mut unwanted = usize::try_from(start % ORDERS).unwrap_or(0);
    // Returns whether more lines are wanted.
    let mut flush = |text: &[u8]| -> Result<bool> {
        let text = &text[text.len().min(std::mem::take(&mut unwanted) * width)..];
        let wanted = lines.min((text.len() / width) as u64);
        context.output().write_all(&text[..wanted as usize * width])?;
        lines -= wanted;
        limits.check()?;
        Ok(lines > 0)
    };
    let heads = Permutations::new(0..items.len(), items.len() - TAIL)?;
    let flow = heads.visit_from(&(start / ORDERS), &limits, |head, _| {
        let (mut text, mut length, mut used) = ([0; 2 * BLOCK], 0, 0u32);
        for &item in head {
            text[length..][..BLOCK].copy_from_slice(&labels[item]);
            (length, used) = (length + items[item].len() + separator.len(), used | 1 << item);
        }
        let tails = tails.entry(used).or_insert_with(|| {
            let unused =
                (0..items.len()).filter(|item| used >> item & 1 == 0).map(|item| &items[item]);
            unused
                .permutations(TAIL)
                .map(|order| block(&(order.iter().join(separator) + "\n")))
                .collect_vec()
        });
        for tail in tails {
            let line = &mut buffer[filled..][..2 * BLOCK];
            line[..BLOCK].copy_from_slice(&text[..BLOCK]);
            line[length..][..BLOCK].copy_from_slice(tail);
            filled += width;
        }
        match (filled >= BATCH).then(|| flush(&buffer[..std::mem::take(&mut filled)])) {
            None | Some(Ok(true)) => ControlFlow::Continue(()),
            Some(done) => ControlFlow::Break(done.map(drop)),
        }
    })?;
    outcome(flow).and_then(|()| flush(&buffer[..filled]).map(drop))
}

fn block(text: &str) -> [u8; BLOCK] {
    std::array::from_fn(|index| text.as_bytes().get(index).copied().unwrap_or(0))
}
