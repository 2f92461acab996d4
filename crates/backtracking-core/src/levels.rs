//! Counts solutions without visiting them, by merging states with equal keys.
//!
//! Take 4 stairs in steps of 1 or 2, with the stair as the level. One path reaches stair 0. It
//! passes its 1 on to stairs 1 and 2; stair 1 passes its 1 on to stairs 2 and 3; stair 2 passes on
//! 2, and stair 3 passes on 3. So 5 paths reach stair 4, and no path was ever walked.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::table::{Table, to_big};
use crate::{BigUint, LimitError, Limits, Restore};

/// Expanding a state takes about as long as passing on this many words of its count.
const WORK_PER_STATE: u64 = 25;

type Levels<K> = BTreeMap<usize, Table<K>>;

/// Counts the solutions in time proportional to the number of different states.
///
/// Each state holds the number of paths that reach it, and passes that on to its children. Only
/// levels that are reached but not yet expanded are in memory.
///
/// # Errors
/// If a limit of time or memory is reached, or the work is cancelled.
///
/// # Panics
/// If a choice does not raise the level.
///
/// # Examples
/// ```
#[doc = include_str!("stairs.doctest")]
/// let ways = count_by_level(&Stairs { height: 100, at: 0 }, &Limits::default())?;
/// assert_eq!(ways.to_string(), "573147844013817084101");
/// # Ok::<(), LimitError>(())
/// ```
pub fn count_by_level<S: Restore + Clone>(
    search: &S,
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    let count = count_by_level_within(search, &|_| u64::MAX, limits)?;
    Ok(count.expect("no work exceeds that allowance"))
}

/// As [`count_by_level`], but it gives up with `None` if the work up to some level would exceed
/// that level's `allowance`. So it can be tried ahead of a method whose cost is known.
///
/// A state's work is the 64-bit words of the longest count on its level, and 25 for itself.
///
/// # Errors
/// If a limit of time or memory is reached, or the work is cancelled.
///
/// # Panics
/// If a choice does not raise the level.
///
/// # Examples
/// ```
#[doc = include_str!("stairs.doctest")]
/// let allowance = |level| 30 * (level as u64 + 1);
/// let ways = |height| count_by_level_within(&Stairs { height, at: 0 }, &allowance, &Limits::none());
/// assert_eq!(ways(10)?, Some(89u32.into()));
/// assert_eq!(ways(10_000)?, None);
/// # Ok::<(), LimitError>(())
/// ```
pub fn count_by_level_within<S: Restore + Clone>(
    search: &S,
    allowance: &dyn Fn(usize) -> u64,
    limits: &Limits,
) -> Result<Option<BigUint>, LimitError> {
    let search = &mut search.clone();
    let mut work = 0u64;
    let mut meter = limits.meter();
    let mut waiting = Levels::new();
    let mut total = BigUint::ZERO;
    // One path, the empty one, reaches the root.
    add_paths(&mut waiting, search, &[1], limits)?;
    // Choices only raise the level, so no more paths can arrive at the lowest one.
    while let Some((level, table)) = waiting.pop_first() {
        let per_state = WORK_PER_STATE + table.width() as u64;
        work = work.saturating_add(per_state * table.keys().len() as u64);
        if work > allowance(level) {
            return Ok(None);
        }
        if let Some(last) = search.last_level() {
            limits.report(level as u64, last as u64);
        }
        for (slot, key) in table.keys().iter().enumerate() {
            meter.tick()?;
            search.restore(level, key);
            let paths = table.count(slot);
            if search.is_solution() {
                total += to_big(paths);
            }
            // Each path to this state goes on to each child.
            for choice in search.choices() {
                if search.allows(choice) {
                    search.apply(choice);
                    assert!(search.level() > level, "every choice must raise the level");
                    add_paths(&mut waiting, search, paths, limits)?;
                    search.undo(choice);
                }
            }
        }
    }
    Ok(Some(total))
}

#[inline]
fn add_paths<S: Restore>(
    levels: &mut Levels<S::Key>,
    search: &S,
    paths: &[u64],
    limits: &Limits,
) -> Result<(), LimitError> {
    let table = match levels.entry(search.level()) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => entry.insert(Table::new(search.key_bytes(), limits)?),
    };
    let slot = table.slot(search.key())?;
    table.add(slot, paths)
}
