//! All the different states of a search, numbered level by level, each with its children.
//!
//! For 3 stairs in steps of 1 or 2, the states are the stairs, and their children are `[1, 2]`,
//! `[2, 3]`, `[3]` and `[]`. A key is needed only to tell whether a state is new, so it is dropped
//! with its level. What stays is 4 bytes for each choice and 5 for each state.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::make_room;
use crate::table::Table;
use crate::{LimitError, Limits, Reservation, Restore};

/// The root is state 0, and each child has a higher number than its parent.
pub(super) struct States {
    is_solution: Vec<bool>,
    /// The children of all states, in the order of their choices.
    children: Vec<u32>,
    /// Where each state's children begin, and where the last one's end.
    bounds: Vec<u32>,
}

/// The states that are reached but not yet expanded. A state's number is not known until its turn
/// comes, so until then it goes by a *ticket*, which its table holds in place of a count.
struct Waiting<K> {
    levels: BTreeMap<usize, Table<K>>,
    /// The number of the state with each ticket, once it has one.
    numbers: Vec<u32>,
    memory: Reservation,
}

impl States {
    pub(super) fn explore<S: Restore>(
        search: &mut S,
        memory: &mut Reservation,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let mut meter = limits.meter();
        let mut states = Self { is_solution: Vec::new(), children: Vec::new(), bounds: vec![0] };
        let mut waiting =
            Waiting { levels: BTreeMap::new(), numbers: Vec::new(), memory: limits.reserve(0)? };
        ticket_of(search, &mut waiting, limits)?;
        while let Some((level, table)) = waiting.levels.pop_first() {
            if let Some(last) = search.last_level() {
                limits.report(level as u64, last as u64);
            }
            make_room(&mut states.is_solution, table.keys().len(), memory)?;
            make_room(&mut states.bounds, table.keys().len(), memory)?;
            for (slot, key) in table.keys().iter().enumerate() {
                meter.tick()?;
                search.restore(level, key);
                waiting.numbers[ticket_in(table.count(slot)) as usize] = narrow(states.len())?;
                states.is_solution.push(search.is_solution());
                for choice in search.choices() {
                    if search.allows(choice) {
                        search.apply(choice);
                        assert!(search.level() > level, "every choice must raise the level");
                        make_room(&mut states.children, 1, memory)?;
                        states.children.push(ticket_of(search, &mut waiting, limits)?);
                        search.undo(choice);
                    }
                }
                states.bounds.push(narrow(states.children.len())?);
            }
        }
        for child in &mut states.children {
            *child = waiting.numbers[*child as usize];
        }
        Ok(states)
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.is_solution.len()
    }

    #[inline]
    pub(super) fn is_solution(&self, state: usize) -> bool {
        self.is_solution[state]
    }

    #[inline]
    pub(super) fn children(&self, state: usize) -> impl Iterator<Item = usize> {
        let own = self.bounds[state] as usize..self.bounds[state + 1] as usize;
        self.children[own].iter().map(|&child| child as usize)
    }
}

/// The ticket of the search's present state, which takes the next one if it is new.
#[inline]
fn ticket_of<S: Restore>(
    search: &S,
    waiting: &mut Waiting<S::Key>,
    limits: &Limits,
) -> Result<u32, LimitError> {
    let table = match waiting.levels.entry(search.level()) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => entry.insert(Table::new(search.key_bytes(), limits)?),
    };
    let known = table.keys().len();
    let slot = table.slot(search.key())?;
    if slot == known {
        table.add(slot, &[narrow(waiting.numbers.len())?.into()])?;
        make_room(&mut waiting.numbers, 1, &mut waiting.memory)?;
        waiting.numbers.push(0);
    }
    Ok(ticket_in(table.count(slot)))
}

#[inline]
fn ticket_in(count: &[u64]) -> u32 {
    count.first().map_or(0, |&word| word as u32)
}

#[inline]
fn narrow(number: usize) -> Result<u32, LimitError> {
    u32::try_from(number).map_err(|_| LimitError::Memory)
}
