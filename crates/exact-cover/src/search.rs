//! The search: take one of the options of the most constrained item, and go on with those that are
//! still *live*, which means that they hold no full item.
//!
//! A solution is a set, and must be met once and not in each of its orders. So to choose an option
//! for an item is to say that it is the *first* of that item's options in the solution, and the
//! earlier ones die. For an item that is covered once, they would die anyway.
//!
//! The *holders* of an item are the options that contain it. A *table* numbers some options, and
//! calls those numbers *slots*, so that a set of options can be a row of bits. On a first reading,
//! take `live` and `table.holders(item)` as plain sets, and read `impl Search` and `take`.

use std::ops::ControlFlow;
use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Reservation, Search};
use itertools::Itertools;
use multiversion::multiversion;

use crate::branch::{self, Branch};
use crate::needs::Needs;
use crate::options::Options;
use crate::rivals;
use crate::sets::{self, Block, WORDS};
use crate::table::Table;

/// A problem that is partly solved, as a [`Search`] for the drivers of `backtracking-core`.
/// [`ExactCover::search`](crate::ExactCover::search) makes one.
#[derive(Debug, Clone)]
pub struct Covering {
    options: Arc<Options>,
    needs: Needs,
    /// Ever smaller tables, which copies of the search share. Those after the current node's are
    /// not in use, and are kept only so that their memory can be used again.
    tables: Vec<Arc<Table>>,
    /// For each node on the path, its set of needy items and then its set of live options.
    sets: Vec<Block>,
    node: Node,
    ancestors: Vec<Node>,
    /// Counts the search against the memory limit until its last copy is dropped.
    _memory: Arc<Reservation>,
}

#[derive(Debug, Clone, Copy)]
struct Node {
    /// The table that its set refers to.
    table: usize,
    /// Where its live options start and end.
    start: usize,
    end: usize,
    /// As [`Needs::counted`].
    counted: usize,
    branch: Branch,
    /// How many options that tries.
    choices: usize,
}

/// One step of a [`Covering`]: to take an option.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    option: u32,
    slot: u32,
}

impl Choice {
    #[inline]
    fn of(slot: usize, table: &Table) -> Self {
        Self { option: table.options[slot], slot: slot as u32 }
    }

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
        let (table, live) = self.table_and_live(self.node);
        let slots = sets::common(live, self.node.branch.candidates(table, live));
        slots.map(|slot| Choice::of(slot, table)).collect_vec().into_iter()
    }

    #[inline]
    fn apply(&mut self, choice: Choice) {
        self.ancestors.push(self.node);
        step(self, choice);
    }

    #[inline]
    fn undo(&mut self, _: Choice) {
        let parent = self.ancestors.pop().expect("a choice was applied");
        self.go_back_to(parent);
    }

    /// Reads the choices from the sets, a word at a time, and so needs no list of them.
    #[inline]
    fn each_child(
        &mut self,
        mut recurse: impl FnMut(&mut Self, Choice) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (parent, mut index) = (self.node, 0);
        let mut left = parent.choices;
        while left > 0 {
            let (table, live) = self.table_and_live(parent);
            let (live, candidates) =
                (live.as_flattened(), parent.branch.candidates(table, live).as_flattened());
            while live[index] & candidates[index] == 0 {
                index += 1;
            }
            for slot in sets::in_word(index, live[index] & candidates[index]) {
                let choice = Choice::of(slot, &self.tables[parent.table]);
                step(self, choice);
                let flow = recurse(self, choice);
                self.go_back_to(parent);
                flow?;
                left -= 1;
            }
            index += 1;
        }
        ControlFlow::Continue(())
    }
}

/// `multiversion` compiles a copy for each kind of processor, and picks one when the program runs.
#[multiversion(targets(
    "x86_64+avx512vl+avx512bw+avx512vpopcntdq+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn step(search: &mut Covering, choice: Choice) {
    // Most sets are short. Where it knows their lengths, the compiler drops the loops over blocks.
    match (search.needs.words(), search.node.end - search.node.start) {
        (1, 1) => search.take(choice, 1, 1),
        (2, 1) => search.take(choice, 2, 1),
        (2, 2) => search.take(choice, 2, 2),
        (2, 3) => search.take(choice, 2, 3),
        (words, 1) => search.take(choice, words, 1),
        (words, blocks) => search.take(choice, words, blocks),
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
        let has_room = |&option: &u32| {
            options.items_of(option).iter().all(|&item| needs.room(item as usize) > 0)
        };
        let mut table = Table::default();
        let usable = (0..options.len() as u32).filter(has_room);
        table.fill(usable, options, needs);
        let mut sets = sets::set_of(needs.len(), |item| needs.lacking(item) > 0);
        let start = sets.len();
        sets.extend(table.everything());
        let mut root = Self {
            options: Arc::clone(options),
            needs: needs.clone(),
            node: Node {
                table: 0,
                start,
                end: sets.len(),
                counted: 0,
                branch: Branch::DeadEnd,
                choices: 0,
            },
            sets,
            tables: vec![Arc::new(table)],
            ancestors: Vec::new(),
            _memory: Arc::new(memory),
        };
        root.find_branch(needs.words(), root.node.end - start);
        Ok(root)
    }

    #[inline]
    fn table_and_live(&self, node: Node) -> (&Table, &[Block]) {
        (&self.tables[node.table], &self.sets[node.start..node.end])
    }

    /// Goes to a child. A set of items has so many `words`, and one of options so many `blocks`.
    #[inline(always)]
    fn take(&mut self, choice: Choice, words: usize, blocks: usize) {
        let item_blocks = words.div_ceil(WORDS);
        // The child starts with a copy of its parent's sets.
        let (parent, length) = (self.node, item_blocks + blocks);
        if self.sets.len() < parent.end + length {
            self.sets.resize(parent.end + length, Block::default());
        }
        let (parents, own) = self.sets[parent.end - length..][..2 * length].split_at_mut(length);
        let ((parents_needy, parents_live), (needy, live)) =
            (parents.split_at(item_blocks), own.split_at_mut(item_blocks));
        let needy = &mut needy.as_flattened_mut()[..words];
        needy.copy_from_slice(&parents_needy.as_flattened()[..words]);
        live.copy_from_slice(parents_live);
        let table = &*self.tables[parent.table];

        // This option and the parent's earlier choices die. If it fills the parent's item, they
        // are all among that one's holders, and die below anyway.
        if !matches!(parent.branch, Branch::Item(item) if self.needs.room(item) == 1) {
            let candidates =
                sets::common(parents_live, parent.branch.candidates(table, parents_live));
            candidates
                .take_while(|&slot| slot <= choice.slot as usize)
                .for_each(|slot| sets::strike_one(live.as_flattened_mut(), slot));
        }
        // Choose: cover the option's items. The holders of those that become full die.
        for &item in self.options.items_of(choice.option) {
            let item = item as usize;
            if self.needs.room(item) == 1 {
                sets::strike(live, table.holders(item, blocks));
            } else if self.needs.count_down(item) {
                continue;
            }
            sets::strike_one(needy, item);
        }
        // Recurse: the core goes on from this state, with its most constrained item.
        let (start, end) = (parent.end + item_blocks, parent.end + length);
        self.node = Node { start, end, counted: self.needs.counted(), ..parent };
        self.find_branch(words, blocks);
    }

    /// Undo: the parent's sets were never changed.
    #[inline]
    fn go_back_to(&mut self, parent: Node) {
        self.node = parent;
        self.needs.go_back_to(parent.counted);
    }

    #[inline(always)]
    fn find_branch(&mut self, words: usize, blocks: usize) {
        let item_blocks = words.div_ceil(WORDS);
        let sets = &mut self.sets[self.node.start - item_blocks..][..item_blocks + blocks];
        let (needy, live) = sets.split_at_mut(item_blocks);
        let needy = &needy.as_flattened()[..words];
        let (branch, choices) =
            branch::choose(&self.tables[self.node.table], live, needy, &self.needs);
        (self.node.branch, self.node.choices) = (branch, choices);
        if branch::wants_smaller_table(live, needy, choices) {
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
        let live = &self.sets[self.node.start..self.node.end];
        new.fill(
            sets::common(live, live).map(|slot| old.options[slot]),
            &self.options,
            &self.needs,
        );
        self.sets.truncate(self.node.start);
        self.sets.extend(new.everything());
        self.node.end = self.sets.len();
    }
}

/// A bound on the memory of one search.
fn most_bytes(options: &Options, needs: &Needs) -> usize {
    // Each step takes a different option and uses up room in all its items. So the depth is at most
    // the number of options, and at most the total room divided by the shortest option.
    let room = (0..needs.len()).map(|item| u64::from(needs.room(item))).sum::<u64>();
    let shortest = options.iter().map(<[u32]>::len).min().unwrap_or(0);
    let depth = room.checked_div(shortest as u64).unwrap_or(u64::MAX).min(options.len() as u64);
    // The first table has a set for each item. Each later table is at most half the one before, so
    // all together are at most twice the first. Each step keeps its own sets and its choices.
    let sets = 2 * needs.len() as u64 + depth + 1;
    let set = sets::blocks_for(options.len()) * size_of::<Block>();
    // A solved node offers only options that hold no item which must end up full.
    let may_be_extra = |items: &&[u32]| {
        items.iter().all(|&item| needs.lacking(item as usize) as u32 != needs.room(item as usize))
    };
    let choices = options.most_holders.max(options.iter().filter(may_be_extra).count());
    let of_a_step =
        sets::blocks_for(needs.len()) * size_of::<Block>() + choices * size_of::<Choice>();
    let bytes = sets * set as u64 + depth * of_a_step as u64;
    let bytes = bytes + rivals::most_bytes(options.len()) as u64;
    usize::try_from(bytes).unwrap_or(usize::MAX)
}
