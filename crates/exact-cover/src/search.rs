//! The search: take one of the options of the most constrained item, and go on with those that are
//! still *live*, which means that they hold no full item.
//!
//! A solution is a set, and must be met once and not in each of its orders. So to choose an option
//! for an item is to say that it is the *first* of that item's options in the solution, and the
//! earlier ones die. For an item that is covered once, they would die anyway.
//!
//! The *holders* of an item are the options that contain it. A *table* numbers some options, and
//! calls those numbers *slots*, so that a set of options can be a row of bits. On a first reading,
//! take `live` and `table.holders(item)` as plain sets, and stop at the end of `impl Search`.

use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Reservation, Search};

use crate::needs::Needs;
use crate::options::Options;
use crate::rivals::Rivals;
use crate::sets::{self, Block};
use crate::table::{self, Table};

/// The live options move to a table of their own when that is this many times smaller.
const SHRINKAGE: usize = 2;

/// An item's holders *to spare* are its live holders, less the number that it still lacks. With
/// `FORK` of them a node is likely to have a fair subtree, and with `WIDE_FORK` a large one.
const FORK: u32 = 3;
const WIDE_FORK: u32 = 5;

/// A problem that is partly solved, as a [`Search`] for the drivers of `backtracking-core`.
/// [`ExactCover::search`](crate::ExactCover::search) makes one.
#[derive(Debug, Clone)]
pub struct Covering {
    options: Arc<Options>,
    needs: Needs,
    /// Ever smaller tables, which copies of the search share. Those after the current node's are
    /// not in use, and are kept only so that their memory can be used again.
    tables: Vec<Arc<Table>>,
    /// The set of live options of each node on the path, one after another.
    live: Vec<Block>,
    node: Node,
    ancestors: Vec<Node>,
    /// Counts the search against the memory limit until its last copy is dropped.
    _memory: Arc<Reservation>,
}

#[derive(Debug, Clone, Copy)]
struct Node {
    /// The table that its set refers to.
    table: usize,
    /// Where its set starts.
    start: usize,
    branch: Branch,
}

/// Which options a node tries.
#[derive(Debug, Clone, Copy)]
enum Branch {
    /// None, as some item can no longer be covered often enough.
    DeadEnd,
    /// The live holders of this item.
    Item(u32),
    /// All live ones. No item is needy, so this is a solution, but more options may make another.
    Solved,
}

/// One step of a [`Covering`]: to take an option.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    option: u32,
    slot: u32,
}

impl Choice {
    /// The number of the option.
    #[inline]
    pub fn option(self) -> usize {
        self.option as usize
    }
}

impl Search for Covering {
    type Choice = Choice;

    #[inline]
    fn is_solution(&self) -> bool {
        // Base case: every item is covered often enough.
        matches!(self.node.branch, Branch::Solved)
    }

    #[inline]
    fn choices(&self) -> impl Iterator<Item = Choice> + use<> {
        let table = &*self.tables[self.node.table];
        let live = &self.live[self.node.start..];
        let mut choices = Vec::new();
        sets::for_each_common(live, self.node.branch.candidates(table, live), |slot| {
            choices.push(Choice { option: table.option_in(slot), slot: slot as u32 });
        });
        choices.into_iter()
    }

    #[inline]
    fn apply(&mut self, choice: Choice) {
        // The child starts with a copy of its parent's live options.
        let parent = self.node;
        self.ancestors.push(parent);
        self.node.start = self.live.len();
        self.live.extend_from_within(parent.start..);
        let (earlier_sets, live) = self.live.split_at_mut(self.node.start);
        let table = &*self.tables[parent.table];

        // Choose: cover the option's items. The holders of those that become full die.
        for &item in self.options.items_of(choice.option) {
            self.needs.cover(item);
            if self.needs.room(item) == 0 {
                sets::strike(live, table.holders(item));
            }
        }
        // This option and the parent's earlier choices die too. If the parent's item is now full,
        // they were all among its holders, and are dead already.
        if !matches!(parent.branch, Branch::Item(item) if self.needs.room(item) == 0) {
            let parents_live = &earlier_sets[parent.start..];
            let candidates = parent.branch.candidates(table, parents_live);
            sets::for_each_common(parents_live, candidates, |slot| {
                if slot <= choice.slot as usize {
                    sets::strike_slot(live, slot);
                }
            });
        }
        // Recurse: the core goes on from this state, with its most constrained item.
        self.find_branch();
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        // Undo: the parent's set was never changed, so drop the child's.
        self.live.truncate(self.node.start);
        self.node = self.ancestors.pop().expect("a choice was applied");
        for &item in self.options.items_of(choice.option) {
            self.needs.uncover(item);
        }
    }
}

impl Branch {
    /// A set whose live members are the options to try.
    #[inline]
    fn candidates<'a>(self, table: &'a Table, live: &'a [Block]) -> &'a [Block] {
        match self {
            Self::DeadEnd => &[],
            Self::Item(item) => table.holders(item),
            Self::Solved => live,
        }
    }
}

impl Covering {
    pub(crate) fn new(
        options: &Arc<Options>,
        needs: &Needs,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let memory = limits.reserve(most_bytes(options, needs))?;
        // An item with the range `0..=0` is full from the start.
        let has_room =
            |&option: &u32| options.items_of(option).iter().all(|&item| needs.room(item) > 0);
        let mut table = Table::default();
        let usable = (0..options.len() as u32).filter(has_room);
        table.fill(|slots| slots.extend(usable), options, needs);
        let mut root = Self {
            options: Arc::clone(options),
            needs: needs.clone(),
            live: table.everything().collect(),
            tables: vec![Arc::new(table)],
            node: Node { table: 0, start: 0, branch: Branch::DeadEnd },
            ancestors: Vec::new(),
            _memory: Arc::new(memory),
        };
        root.find_branch();
        Ok(root)
    }

    /// Decides which options the current node tries: the holders of its most constrained item.
    #[inline]
    fn find_branch(&mut self) {
        if self.needs.needy().is_empty() {
            self.node.branch = Branch::Solved;
            return;
        }
        let live = &mut self.live[self.node.start..];
        let table = &self.tables[self.node.table];
        let mut best = table::most_constrained(table, live, &self.needs);
        // Weeding takes as long as a few steps, so it is only done where the tree forks.
        if best.is_some_and(|(_, spare)| spare >= FORK) && table.weed(live, &self.needs) {
            best = table::most_constrained(table, live, &self.needs);
        }
        let Some((item, spare)) = best else {
            self.node.branch = Branch::DeadEnd;
            return;
        };
        self.node.branch = Branch::Item(item);
        // A new table takes as long as many steps, so it is only made above a large subtree.
        if spare >= WIDE_FORK
            && live.len() > 1
            && SHRINKAGE * sets::blocks_for(sets::size_of_set(live)) <= live.len()
        {
            self.move_to_a_smaller_table();
        }
    }

    #[inline(never)]
    fn move_to_a_smaller_table(&mut self) {
        self.node.table += 1;
        // Use the memory of a spare table, unless a copy of the search still reads it.
        if self.tables.get_mut(self.node.table).and_then(Arc::get_mut).is_none() {
            self.tables.truncate(self.node.table);
            self.tables.push(Arc::default());
        }
        let (larger, smaller) = self.tables.split_at_mut(self.node.table);
        let old = &larger[self.node.table - 1];
        let new = Arc::get_mut(&mut smaller[0]).expect("it is not shared");
        let live = &self.live[self.node.start..];
        let list_live = |slots: &mut Vec<u32>| {
            sets::for_each_common(live, live, |slot| slots.push(old.option_in(slot)));
        };
        new.fill(list_live, &self.options, &self.needs);
        self.live.truncate(self.node.start);
        self.live.extend(new.everything());
    }
}

/// A bound on the memory of one search.
fn most_bytes(options: &Options, needs: &Needs) -> usize {
    // Each step takes a different option and uses up room in all its items. So the depth is at most
    // the number of options, and at most the total room divided by the shortest option.
    let room = (0..needs.len() as u32).map(|item| u64::from(needs.room(item))).sum::<u64>();
    let shortest = options.iter().map(<[u32]>::len).min().unwrap_or(0);
    let depth = room.checked_div(shortest as u64).unwrap_or(u64::MAX).min(options.len() as u64);
    // The first table has a set for each item. Each later table is at most half the one before, so
    // all together are at most twice the first. Each step keeps one set and its choices.
    let sets = 2 * needs.len() as u64 + depth;
    let set = sets::blocks_for(options.len()) * size_of::<Block>();
    // A solved node offers only options that hold no item which must end up full.
    let may_be_extra =
        |items: &&[u32]| items.iter().all(|&item| needs.lacking(item) as u32 != needs.room(item));
    let choices = options.most_holders.max(options.iter().filter(may_be_extra).count());
    let bytes = sets * set as u64 + depth * (choices * size_of::<Choice>()) as u64;
    let bytes = bytes + Rivals::most_bytes(options.len()) as u64;
    usize::try_from(bytes).unwrap_or(usize::MAX)
}
