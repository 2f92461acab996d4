//! Where each prefix of a word can end, if cells may be reused.
//!
//! A set of cells is a row of bits, with one unused bit after each row of the board, so that the
//! neighbours of a whole set are a few shifts away and never wrap around an edge.

use backtracking_core::{LimitError, Limits, Reservation};
use rustc_hash::FxHashMap;

use crate::search::Tracing;
use crate::tiles::Tiles;

type Cells = Vec<u64>;

pub(crate) struct Reach<'a> {
    tiles: &'a Tiles<'a>,
    columns: usize,
    cells_by_text: FxHashMap<&'a [char], Cells>,
    longest_text: usize,
    blanks: Cells,
    letters: Vec<char>,
    /// For each length of prefix, the cells at which it can end, and those that can come next.
    ends: Vec<Cells>,
    next: Vec<Cells>,
    /// The board's copies of each letter, less those in the prefix.
    stock: FxHashMap<char, isize>,
    /// The blanks, less those needed for letters that are out of stock.
    spare_blanks: isize,
    _memory: Reservation,
}

impl<'a> Reach<'a> {
    /// Starts at the empty prefix, with room for `longest_word` letters.
    pub(crate) fn new(
        tiles: &'a Tiles<'a>,
        longest_word: usize,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let grid = tiles.board.grid();
        let (columns, words) = (grid.columns(), (grid.rows() * (grid.columns() + 1)).div_ceil(64));
        let memory =
            limits.reserve(8 * words * (tiles.cells_by_text.len() + 2 * longest_word + 3))?;
        let set_of = |cells: &mut dyn Iterator<Item = usize>| {
            let mut set = vec![0; words];
            cells
                .map(|cell| cell + cell / columns)
                .for_each(|bit| set[bit / 64] |= 1 << (bit % 64));
            set
        };
        let mut stock = FxHashMap::default();
        for (text, cells) in &tiles.cells_by_text {
            text.iter()
                .for_each(|&letter| *stock.entry(letter).or_default() += cells.len() as isize);
        }
        let blanks = || (0..grid.cells().len()).filter(|&cell| tiles.is_blank(cell));
        Ok(Self {
            tiles,
            columns,
            cells_by_text: tiles
                .cells_by_text
                .iter()
                .map(|(text, cells)| (&text[..], set_of(&mut cells.iter().copied())))
                .collect(),
            longest_text: tiles.cells_by_text.keys().map(Vec::len).max().unwrap_or(1),
            blanks: set_of(&mut blanks()),
            letters: Vec::new(),
            ends: vec![vec![0; words]],
            next: vec![vec![u64::MAX; words]],
            stock,
            spare_blanks: blanks().count() as isize,
            _memory: memory,
        })
    }

    pub(crate) fn length(&self) -> usize {
        self.letters.len()
    }

    pub(crate) fn push(&mut self, letter: char) {
        self.letters.push(letter);
        let stock = self.stock.entry(letter).or_default();
        *stock -= 1;
        self.spare_blanks -= isize::from(*stock < 0);

        let length = self.letters.len();
        if length == self.ends.len() {
            self.ends.push(self.blanks.clone());
            self.next.push(self.blanks.clone());
        }
        let ends = &mut self.ends[length];
        ends.fill(0);
        let mut add = |cells: &Cells, start: usize| {
            ends.iter_mut()
                .zip(cells)
                .zip(&self.next[start])
                .for_each(|((ends, cells), next)| *ends |= cells & next);
        };
        add(&self.blanks, length - 1);
        for start in length.saturating_sub(self.longest_text)..length {
            if let Some(cells) = self.cells_by_text.get(&self.letters[start..]) {
                add(cells, start);
            }
        }
        self.next[length].fill(0);
        if !is_empty(ends) {
            for &(down, right) in self.tiles.rules.neighbours.steps() {
                add_shifted(
                    &mut self.next[length],
                    ends,
                    down * (self.columns as isize + 1) + right,
                );
            }
        }
    }

    pub(crate) fn pop(&mut self) {
        if let Some(stock) = self.letters.pop().and_then(|letter| self.stock.get_mut(&letter)) {
            self.spare_blanks += isize::from(*stock < 0);
            *stock += 1;
        }
    }

    fn has_the_letters(&self) -> bool {
        self.spare_blanks >= 0 || self.tiles.rules.reuse
    }

    /// Whether some longer prefix might be on the board. This one may end in the middle of a tile.
    pub(crate) fn can_grow(&self) -> bool {
        let mut starts = self.next[..=self.length()].iter().rev().take(self.longest_text);
        self.has_the_letters() && starts.any(|next| !is_empty(next))
    }

    pub(crate) fn can_end_at(&self, length: usize, cell: usize) -> bool {
        let bit = cell + cell / self.columns;
        self.ends[length][bit / 64] >> (bit % 64) & 1 == 1
    }

    /// The first cell at which the whole prefix can end.
    pub(crate) fn first_end(&self) -> Option<usize> {
        let ends = &self.ends[self.length()];
        let word = ends.iter().position(|&word| word != 0)?;
        let bit = 64 * word + ends[word].trailing_zeros() as usize;
        Some(bit - bit / (self.columns + 1))
    }

    /// A path that spells the prefix under the real rules, last cell first.
    pub(crate) fn path(&self, limits: &Limits) -> Result<Option<Vec<usize>>, LimitError> {
        if !self.has_the_letters() || self.first_end().is_none() {
            return Ok(None);
        }
        backtracking_core::first(&mut Tracing::new(self.tiles, &self.letters, Some(self)), limits)
    }
}

fn is_empty(cells: &[u64]) -> bool {
    cells.iter().all(|&word| word == 0)
}

/// Adds to `sum` every cell that lies `shift` bits after one of `cells`.
fn add_shifted(sum: &mut [u64], cells: &[u64], shift: isize) {
    let (words, bits) = (shift.div_euclid(64), shift.rem_euclid(64) as u32);
    let mut add = |words: isize, part: &dyn Fn(u64) -> u64| {
        let (to, from) = (words.max(0) as usize, (-words).max(0) as usize);
        sum.iter_mut()
            .skip(to)
            .zip(cells.iter().skip(from))
            .for_each(|(sum, &word)| *sum |= part(word));
    };
    add(words, &|word| word << bits);
    add(words + 1, &|word| word.unbounded_shr(64 - bits));
}
