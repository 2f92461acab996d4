//! The search for a board that holds some words. A choice gives one slot its cell.
//!
//! A slot may share a cell that already shows its letter, or take an empty one. Each letter needs some
//! cells in any case, and the empty cells beyond those are *spare*. With none spare, a letter that has
//! its cells gets no more.
//!
//! After each choice, `narrowing.rs` works out which cells are still open to every slot.
//! A slot with no option ends the branch at once, in whichever word it is. Otherwise the slot with the
//! fewest goes next, so all the words grow together, and a clash shows early.

use backtracking_core::{Explain, Search};

use super::frame::{Cells, Frame, members};
use super::narrowing::{MOST_COUNTED, Options, narrow};
use super::wanted::Wanted;
use crate::Event;

#[derive(Debug, Clone, Copy)]
enum Next {
    /// This slot has the fewest options.
    Place {
        slot: usize,
        options: Cells,
    },
    /// This one has none.
    Stuck {
        slot: usize,
    },
    /// The letters need more cells than there are.
    Crowded,
    Done,
}

pub(super) struct Placing<'a> {
    wanted: &'a Wanted,
    frame: Frame,
    /// The cell of each slot that has one, as a set.
    cell_of: Vec<Cells>,
    /// The cells that show each letter, and those that each word passes.
    showing: Vec<Cells>,
    passed: Vec<Cells>,
    empty: Cells,
    /// What to do at each node of the path, and whether the choice that led there filled a cell.
    nodes: Vec<(Next, bool)>,
    /// Scratch space for the options of each slot.
    options: Vec<Options>,
    /// For each slot, about how often it was stuck of late. It is never 0.
    trouble: Vec<u64>,
    /// The cell from which each slot tries its options, and the steps before the search gives up.
    pub(super) starts: Vec<u32>,
    pub(super) steps_left: u64,
}

impl<'a> Placing<'a> {
    pub(super) fn new(wanted: &'a Wanted, frame: Frame) -> Self {
        let slots = wanted.letter_of.len();
        let mut root = Self {
            wanted,
            frame,
            cell_of: vec![0; slots],
            showing: vec![0; wanted.tiles.len()],
            passed: vec![0; wanted.words.len()],
            empty: frame.all,
            nodes: Vec::new(),
            options: vec![Options::default(); slots],
            trouble: vec![1; slots],
            starts: vec![0; slots],
            steps_left: u64::MAX,
        };
        root.begin();
        root
    }

    /// Decides on the first slot, in the light of the trouble so far.
    pub(super) fn begin(&mut self) {
        // Older trouble counts for less.
        for trouble in &mut self.trouble {
            *trouble = *trouble / 2 + 1;
        }
        let mut first = self.find_next();
        // A board that is turned or flipped holds the same words, so the first cell need not vary so.
        if let Next::Place { options, .. } = &mut first {
            *options &= self.frame.up_to_symmetry();
        }
        self.nodes = vec![(first, false)];
    }

    fn next(&self) -> Next {
        self.nodes[self.nodes.len() - 1].0
    }

    fn find_next(&mut self) -> Next {
        let wanted = self.wanted;
        let lacking = |letter: usize| {
            wanted.needed[letter].saturating_sub(self.showing[letter].count_ones() as usize)
        };
        let all_lacking = (0..wanted.tiles.len()).map(lacking).sum();
        let Some(spare) = (self.empty.count_ones() as usize).checked_sub(all_lacking) else {
            return Next::Crowded;
        };
        if let Some(word) = wanted.has_lone_q {
            return Next::Stuck { slot: wanted.words[word].1.start };
        }
        // With reuse, one extra cell may serve several slots, so there they cannot be counted.
        let counts_extras = spare == 0 || (spare <= MOST_COUNTED && !wanted.reuse);
        for (word, (_, slots)) in wanted.words.iter().enumerate() {
            let closed = if wanted.reuse { 0 } else { self.passed[word] };
            for slot in slots.clone() {
                let letter = wanted.letter_of[slot];
                let shared = self.showing[letter] & !closed;
                self.options[slot] = match self.cell_of[slot] {
                    0 if counts_extras && lacking(letter) == 0 => {
                        Options { free: shared, extra: self.empty }
                    }
                    0 => Options { free: shared | self.empty, extra: 0 },
                    cell => Options { free: cell, extra: 0 },
                };
            }
            let counted = if counts_extras { spare } else { 0 };
            if let Err(stuck) = narrow(&mut self.options[slots.clone()], counted, &self.frame) {
                // The slot before it shares the blame.
                self.trouble[slots.start + stuck] += 1;
                self.trouble[slots.start + stuck.saturating_sub(1)] += 1;
                return Next::Stuck { slot: slots.start + stuck };
            }
        }
        let open = (0..self.cell_of.len()).filter(|&slot| self.cell_of[slot] == 0);
        match open.min_by(|&one, &other| self.ease(one).total_cmp(&self.ease(other))) {
            Some(slot) => Next::Place { slot, options: self.options[slot].all() },
            None => Next::Done,
        }
    }

    /// A slot with one option is no guess, and goes first. One that was often stuck goes sooner.
    fn ease(&self, slot: usize) -> f64 {
        match self.options[slot].all().count_ones() {
            1 => 0.0,
            options => f64::from(options) / self.trouble[slot] as f64,
        }
    }

    fn position(&self, cell: usize) -> (usize, usize) {
        (cell / self.frame.columns, cell % self.frame.columns)
    }

    fn word_of(&self, slot: usize) -> String {
        self.wanted.words[self.wanted.word_of[slot]].0.clone()
    }
}

impl<'a> Search for Placing<'a> {
    /// A slot and its cell.
    type Choice = (usize, usize);

    // Base case: every letter of every word has its cell.
    fn is_solution(&self) -> bool {
        matches!(self.next(), Next::Done)
    }

    // Cells that already show the letter come first, since they leave the most room.
    fn choices(&self) -> impl Iterator<Item = (usize, usize)> + use<'a> {
        let (slot, options, start) = match self.next() {
            Next::Place { slot, options } => (slot, options, self.starts[slot]),
            _ => (0, 0, 0),
        };
        let cells =
            members(options & !self.empty, start).chain(members(options & self.empty, start));
        cells.map(move |cell| (slot, cell))
    }

    fn allows(&self, _: (usize, usize)) -> bool {
        self.steps_left > 0
    }

    // Choose: the cell shows this letter, and this word passes it.
    fn apply(&mut self, (slot, cell): (usize, usize)) {
        let was_empty = self.empty >> cell & 1 == 1;
        self.cell_of[slot] = 1 << cell;
        self.showing[self.wanted.letter_of[slot]] |= 1 << cell;
        self.passed[self.wanted.word_of[slot]] |= 1 << cell;
        self.empty &= !(1 << cell);
        self.steps_left -= 1;
        let next = self.find_next();
        self.nodes.push((next, was_empty));
    }

    // Undo: the letter stays on its cell if an earlier slot put it there.
    fn undo(&mut self, (slot, cell): (usize, usize)) {
        self.cell_of[slot] = 0;
        self.passed[self.wanted.word_of[slot]] &= !(1 << cell);
        if self.nodes.pop().is_some_and(|(_, was_empty)| was_empty) {
            self.showing[self.wanted.letter_of[slot]] &= !(1 << cell);
            self.empty |= 1 << cell;
        }
    }
}

impl Explain for Placing<'_> {
    type Event = Event;

    fn on_choice(&self, (slot, cell): (usize, usize)) -> Event {
        let tile = self.wanted.tile_of(slot);
        let is_shared = !self.nodes[self.nodes.len() - 1].1;
        Event::Place { word: self.word_of(slot), tile, cell: self.position(cell), is_shared }
    }

    fn choice_marks(&self, (slot, cell): (usize, usize)) -> Vec<usize> {
        let word = self.wanted.word_of[slot];
        let letter = self.wanted.tile_of(slot).to_string().chars().next().unwrap_or_default();
        vec![cell, word, slot - self.wanted.words[word].1.start, letter as usize]
    }

    fn on_dead_end(&self) -> Event {
        match self.next() {
            Next::Stuck { slot } | Next::Place { slot, .. } => {
                Event::NoPlace { word: self.word_of(slot), tile: self.wanted.tile_of(slot) }
            }
            Next::Crowded | Next::Done => Event::Crowded {
                needed: self.wanted.needed.iter().sum(),
                cells: self.frame.rows * self.frame.columns,
            },
        }
    }

    fn on_solution(&self) -> Event {
        Event::AllPlaced
    }
}
