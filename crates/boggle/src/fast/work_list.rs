//! The fast path for scoring ordinary boards: up to 31 cells of common letters, with no reuse.
//!
//! A recursion over the board mispredicts a branch at nearly every node, and waits for each node of
//! the trie to load. Here a list holds paths that each have a set of cells to go on to. A round takes
//! one cell from every path, and writes the rest of that path and the longer one to the next list.
//! Both are always written, and kept only by moving the end of the list, so the loop has no branch
//! to guess and many loads are under way at once.

use multiversion::multiversion;

use crate::fast::trie::{Node, Trie};
use crate::{Board, Dictionary, Rules, Score, Tile};

/// With two letters on every tile, a word still has at most the 63 letters that a node can tell.
const MOST_CELLS: usize = 31;

// A board that outgrows these is nearly flat, and is left to the general search.
const MOST_PATHS: usize = 1 << 14;
const MOST_SIGHTINGS: usize = 1 << 16;
const MOST_STEPS: usize = 1 << 20;

#[derive(Clone, Copy, Default)]
struct Path {
    node: Node,
    onward: u32,
    unused: u32,
}

/// What is known about one board. Sets of cells are bit masks.
struct Tables {
    shape: (usize, usize),
    neighbours: [u32; 32],
    /// For each cell, the bits of the letters before its own, and the bit of its second letter.
    earlier: [u32; 32],
    second: [u32; 32],
    /// For each byte of a node's mask and each value of it, the cells that start with those letters.
    cells: [[u32; 256]; 4],
}

pub(crate) struct WorkList {
    tables: Box<Tables>,
    lists: [Box<[Path; MOST_PATHS]>; 2],
    /// The node of every word that was met, as often as it was met.
    sightings: Box<[u32; MOST_SIGHTINGS]>,
    /// One bit for each node, all clear between boards.
    seen: Vec<u64>,
    /// For each length, the points and the 1 or 0 that a word adds.
    worth: [(u64, u64); 64],
}

fn boxed<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("it has N items"))
}

impl WorkList {
    pub(crate) fn new(dictionary: &Dictionary, rules: &Rules) -> Option<Self> {
        let worth = |length| {
            if length < rules.min_length { (0, 0) } else { (rules.points_for(length).into(), 1) }
        };
        (!rules.reuse && !dictionary.has_twins()).then(|| Self {
            tables: Box::new(Tables {
                shape: (0, 0),
                neighbours: [0; 32],
                earlier: [0; 32],
                second: [0; 32],
                cells: [[0; 256]; 4],
            }),
            lists: [boxed(), boxed()],
            sightings: boxed(),
            seen: vec![0; dictionary.trie.nodes.len().div_ceil(64)],
            worth: std::array::from_fn(worth),
        })
    }

    /// `None` if this board needs the general search.
    pub(crate) fn score(&mut self, trie: &Trie, board: &Board, rules: &Rules) -> Option<Score> {
        self.tables.fill(trie, board, rules)?;
        let sighted = explore(&self.tables, &trie.nodes, &mut self.lists, &mut self.sightings)?;
        let (mut score, sightings) = (Score::default(), &self.sightings[..sighted]);
        for &node in sightings {
            let seen = &mut self.seen[node as usize / 64];
            let is_new = !*seen >> (node % 64) & 1;
            *seen |= 1 << (node % 64);
            let (points, words) = self.worth[trie.nodes[node as usize].depth()];
            score = Score {
                points: score.points + is_new * points,
                words: score.words + is_new * words,
            };
        }
        sightings.iter().for_each(|&node| self.seen[node as usize / 64] = 0);
        Some(score)
    }
}

impl Tables {
    fn fill(&mut self, trie: &Trie, board: &Board, rules: &Rules) -> Option<()> {
        let grid = Some(board.grid()).filter(|grid| grid.cells().len() <= MOST_CELLS)?;
        if std::mem::replace(&mut self.shape, (grid.rows(), grid.columns())) != self.shape {
            for (cell, neighbours) in self.neighbours[..grid.cells().len()].iter_mut().enumerate() {
                *neighbours = rules
                    .neighbours
                    .steps()
                    .iter()
                    .filter_map(|&step| grid.step(cell, step))
                    .map(|cell| 1 << cell)
                    .sum();
            }
        }
        let mut cells_of = [0u32; 32];
        for (cell, tile) in grid.cells().iter().enumerate() {
            let (first, second) = match tile {
                Tile::Blocked => continue,
                Tile::Letter('q') if rules.qu => ('q', Some('u')),
                Tile::Letter(letter) => (*letter, None),
                Tile::Letters(text) if text.chars().count() == 2 => {
                    (text.chars().next()?, text.chars().nth(1))
                }
                _ => return None,
            };
            let first = trie.bit_of(first)?;
            cells_of[usize::from(first)] |= 1 << cell;
            self.earlier[cell] = (1 << first) - 1;
            self.second[cell] = second.map_or(Some(0), |second| Some(1 << trie.bit_of(second)?))?;
        }
        for (table, letters) in self.cells.iter_mut().zip(cells_of.as_chunks::<8>().0) {
            // A byte is two halves, whose tables are small enough to build from nothing.
            let half = |letters: &[u32]| -> [u32; 16] {
                let [first, second] = [0, 2]
                    .map(|at| [0, letters[at], letters[at + 1], letters[at] | letters[at + 1]]);
                std::array::from_fn(|bits| first[bits % 4] | second[bits / 4])
            };
            let (low, high) = (half(&letters[..4]), half(&letters[4..]));
            for (row, high) in table.as_chunks_mut::<16>().0.iter_mut().zip(high) {
                *row = low.map(|low| low | high);
            }
        }
        Some(())
    }

    #[inline(always)]
    fn cells_for(&self, node: Node) -> u32 {
        let [a, b, c, d] = node.mask.to_le_bytes().map(usize::from);
        self.cells[0][a] | self.cells[1][b] | self.cells[2][c] | self.cells[3][d]
    }
}

/// Follows every path that spells a prefix, and returns how many words were sighted.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
fn explore(
    tables: &Tables,
    nodes: &[Node],
    lists: &mut [Box<[Path; MOST_PATHS]>; 2],
    sightings: &mut [u32; MOST_SIGHTINGS],
) -> Option<usize> {
    let [current, next] = lists;
    let (mut current, mut next) = (&mut **current, &mut **next);
    let (mut paths, mut sighted, mut steps) = (0, 0, 0);
    // One path for each first cell, so that the first round is as wide as the board.
    let starts = tables.cells_for(nodes[0]);
    for cell in 0..MOST_CELLS {
        current[paths] = Path { node: nodes[0], onward: 1 << cell, unused: u32::MAX };
        paths += (starts >> cell & 1) as usize;
    }
    while paths > 0 {
        steps += paths;
        if 2 * paths >= MOST_PATHS || sighted + paths >= MOST_SIGHTINGS || steps > MOST_STEPS {
            return None;
        }
        let mut kept = 0;
        for path in &current[..paths] {
            let cell = path.onward.trailing_zeros() as usize % 32;
            let rest = path.onward & path.onward.wrapping_sub(1);
            next[kept % MOST_PATHS] = Path { onward: rest, ..*path };
            kept += usize::from(rest != 0);

            let mut index = path.node.child_after(tables.earlier[cell]);
            if tables.second[cell] != 0 {
                if nodes[index].mask & tables.second[cell] == 0 {
                    continue;
                }
                index = nodes[index].child_after(tables.second[cell] - 1);
            }
            let node = nodes[index];
            sightings[sighted % MOST_SIGHTINGS] = index as u32;
            sighted += usize::from(node.is_word());

            let unused = path.unused & !(1 << cell);
            let onward = tables.cells_for(node) & tables.neighbours[cell] & unused;
            next[kept % MOST_PATHS] = Path { node, onward, unused };
            kept += usize::from(onward != 0);
        }
        (current, next, paths) = (next, current, kept);
    }
    Some(sighted)
}
