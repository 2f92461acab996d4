//! Counts and samples solutions without visiting them, by merging states with equal keys.
//!
//! Take 4 stairs in steps of 1 or 2, with the stair as the level. One path reaches stair 0. It
//! passes its 1 on to stairs 1 and 2; stair 1 passes its 1 on to stairs 2 and 3; stair 2 passes on
//! 2, and stair 3 passes on 3. So 5 paths reach stair 4, and no path was ever walked.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::table::{Table, to_big};
use crate::walk::undo_all;
use crate::{BigUint, LimitError, Limits, Random, Restore};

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
    sweep(&mut search.clone(), limits, |_, _| {})
}

/// Expands the levels in order, and gives each finished one to `keep`.
fn sweep<S: Restore>(
    search: &mut S,
    limits: &Limits,
    mut keep: impl FnMut(usize, Table<S::Key>),
) -> Result<BigUint, LimitError> {
    let mut meter = limits.meter();
    let mut waiting = Levels::new();
    let mut total = BigUint::ZERO;
    // One path, the empty one, reaches the root.
    add_paths(&mut waiting, search, &[1], limits)?;
    // Choices only raise the level, so no more paths can arrive at the lowest one.
    while let Some((level, table)) = waiting.pop_first() {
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
        keep(level, table);
    }
    Ok(total)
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

/// Draws uniformly random solutions. It keeps every state with the number of solutions below it.
pub struct Sampler<S: Restore> {
    root: S,
    levels: Levels<S::Key>,
    total: BigUint,
}

impl<S: Restore> std::fmt::Debug for Sampler<S> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Sampler").field("solutions", &self.total).finish_non_exhaustive()
    }
}

impl<S: Restore + Clone> Sampler<S> {
    /// Finds all states going forward, then counts their solutions going backward.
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
    /// let mut sampler = Sampler::new(Stairs { height: 100, at: 0 }, &Limits::default())?;
    /// let climb = sampler.sample(&mut Random::new(1)).unwrap();
    /// assert_eq!(climb.iter().sum::<usize>(), 100);
    /// # Ok::<(), LimitError>(())
    /// ```
    pub fn new(root: S, limits: &Limits) -> Result<Self, LimitError> {
        let mut search = root.clone();
        let mut reached = Vec::new();
        let total = sweep(&mut search, limits, |level, table| reached.push((level, table)))?;
        let mut meter = limits.meter();
        let mut levels = Levels::new();
        // From the highest level down, so that the children of a state are counted before it.
        while let Some((level, mut table)) = reached.pop() {
            table.clear_counts();
            for slot in 0..table.keys().len() {
                meter.tick()?;
                search.restore(level, &table.keys()[slot]);
                table.add(slot, &[search.is_solution().into()])?;
                for choice in search.choices() {
                    if search.allows(choice) {
                        search.apply(choice);
                        table.add(slot, solutions_below(&levels, &search))?;
                        search.undo(choice);
                    }
                }
            }
            levels.insert(level, table);
        }
        Ok(Self { root, levels, total })
    }

    /// The path to a uniformly random solution, if there is any.
    ///
    /// # Panics
    /// If states with equal keys prove to have different futures.
    pub fn sample(&mut self, random: &mut Random) -> Option<Vec<S::Choice>> {
        // Draw the rank of a solution, then walk down to the solution that has it.
        let mut rank = random.below_big(&self.total)?;
        let search = &mut self.root;
        let mut path = Vec::new();
        'descend: loop {
            if search.is_solution() {
                if rank == BigUint::ZERO {
                    undo_all(search, &path);
                    return Some(path);
                }
                rank -= 1u32;
            }
            for choice in search.choices() {
                if search.allows(choice) {
                    search.apply(choice);
                    let below = to_big(solutions_below(&self.levels, search));
                    if rank < below {
                        path.push(choice);
                        continue 'descend;
                    }
                    // The solution is not below this child, so skip all those that are.
                    rank -= below;
                    search.undo(choice);
                }
            }
            unreachable!("states with equal keys must have equal futures");
        }
    }
}

fn solutions_below<'a, S: Restore>(levels: &'a Levels<S::Key>, search: &S) -> &'a [u64] {
    levels.get(&search.level()).map_or(&[], |table| table.count_of(&search.key()))
}
