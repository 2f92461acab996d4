//! boj-2580.

use exact_cover::ExactCover;

use super::prelude::*;
use crate::problems::comparing::{Ruling, compare};
use crate::problems::tokens::read_whole;

const CELLS: usize = 81;
const EMPTY: usize = 0;
const RANDOM_BLANKS: RangeInclusive<usize> = 1..=64;
/// The problem promises that plain backtracking ends in time. This is what we take that to mean.
const MOST_STEPS: usize = 2_000_000;
/// Our own puzzles stay far below that, so that a slow language finishes them too.
const MOST_STEPS_OF_OURS: usize = 50_000;

/// The cells, row by row.
type Grid = [usize; CELLS];

/// A cell's row, column and box, each as one of 27 units.
fn units(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / 9, cell % 9);
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

fn blanks(grid: &Grid) -> Vec<usize> {
    grid.iter().positions(|&digit| digit == EMPTY).collect()
}

fn without(mut grid: Grid, cells: impl IntoIterator<Item = usize>) -> Grid {
    cells.into_iter().for_each(|cell| grid[cell] = EMPTY);
    grid
}

/// The first cell whose digit stands earlier in one of its units.
fn first_clash(grid: &Grid) -> Option<usize> {
    let mut seen = [[false; 10]; 27];
    (0..CELLS).filter(|&cell| grid[cell] != EMPTY).find(|&cell| {
        units(cell).into_iter().any(|unit| std::mem::replace(&mut seen[unit][grid[cell]], true))
    })
}

fn solve(puzzle: &Grid, limits: &Limits) -> Result<Option<Grid>, LimitError> {
    // An option writes a digit in a cell. A cell whose digit is given has only that option.
    let entries = iproduct!(0..CELLS, 1..=9)
        .filter(|&(cell, digit)| [EMPTY, digit].contains(&puzzle[cell]))
        .collect_vec();
    // The items: each cell is filled once, and each unit has each digit once.
    let options = entries.iter().map(|&(cell, digit)| {
        units(cell).map(|unit| CELLS + 9 * unit + digit - 1).into_iter().chain([cell])
    });
    let cover = ExactCover::new(vec![1..=1; CELLS + 27 * 9], options)
        .expect("every cell, and every digit of a unit, is an item");
    // The options of a solution are in order, and so are their cells.
    Ok(cover.solve(limits)?.map(|chosen| std::array::from_fn(|cell| entries[chosen[cell]].1)))
}

/// The search of a usual solution, which only serves to measure how hard a puzzle is.
struct RowByRow {
    /// Whether each unit has each digit.
    has: [[bool; 10]; 27],
    steps_left: usize,
}

impl RowByRow {
    /// How many digits it writes to solve a puzzle with no clash, if `most` are enough.
    fn steps(puzzle: &Grid, most: usize) -> Option<usize> {
        let mut search = Self { has: [[false; 10]; 27], steps_left: most };
        (0..CELLS).for_each(|cell| search.mark(cell, puzzle[cell], true));
        search.fill(&blanks(puzzle)).then_some(most - search.steps_left)
    }

    fn mark(&mut self, cell: usize, digit: usize, is_there: bool) {
        units(cell).into_iter().for_each(|unit| self.has[unit][digit] = is_there);
    }

    fn fill(&mut self, blanks: &[usize]) -> bool {
        let Some((&cell, later)) = blanks.split_first() else {
            return true;
        };
        let [row, column, block] = units(cell);
        for digit in 1..=9 {
            let is_taken =
                self.has[row][digit] || self.has[column][digit] || self.has[block][digit];
            if !is_taken && self.steps_left > 0 {
                self.steps_left -= 1;
                self.mark(cell, digit, true);
                if self.fill(later) {
                    return true;
                }
                self.mark(cell, digit, false);
            }
        }
        false
    }
}

/// Whether a usual solution is soon done, be it one that tries 1 first or one that tries 9 first.
fn is_gentle(puzzle: &Grid) -> bool {
    let reversed = puzzle.map(|digit| if digit == EMPTY { EMPTY } else { 10 - digit });
    [puzzle, &reversed].into_iter().all(|grid| RowByRow::steps(grid, MOST_STEPS_OF_OURS).is_some())
}

/// A gentle puzzle with at most this many blanks. The more it has, the more solutions it has.
fn random_puzzle(dice: &mut Dice, most_blanks: usize) -> Grid {
    // The three boxes on the diagonal share no row or column, so any digits will do for them.
    let mut start = [EMPTY; CELLS];
    for corner in [0, 30, 60] {
        for (place, digit) in dice.distinct(9, 1..=9).into_iter().enumerate() {
            start[corner + place / 3 * 9 + place % 3] = digit;
        }
    }
    let full = solve(&start, &Limits::none()).ok().flatten().expect("such boxes can be completed");
    let cells = dice.distinct(most_blanks, 0..=CELLS - 1);
    let mut puzzles = (1..=most_blanks).rev().map(|kept| without(full, cells[..kept].to_vec()));
    puzzles.find(is_gentle).expect("one blank takes one step")
}

/// A full grid in which each row is the first one, shifted.
fn shifted_rows() -> Grid {
    std::array::from_fn(|cell| (cell / 9 * 3 + cell / 27 + cell) % 9 + 1)
}

fn read_grid(tokens: &mut Tokens<'_>) -> Result<Grid, InputError> {
    let rows = tokens.grid((9, 9), "a digit, or 0 for an empty cell", |sign| sign.to_digit(10))?;
    let grid = std::array::from_fn(|cell| rows[cell / 9][cell % 9] as usize);
    let Some(cell) = first_clash(&grid) else { return Ok(grid) };
    let (digit, row, column) = (grid[cell], cell / 9 + 1, cell % 9 + 1);
    Err(InputError::of(ErrorKind::ClashingDigit { digit, row, column }))
}

fn write_grid(grid: &Grid) -> String {
    grid.chunks(9).map(line).collect()
}

/// A puzzle may have several solutions, and each is right.
pub(super) fn check_other(input: &str, output: &str) -> Ruling {
    let Ok(puzzle) = read_whole(input, read_grid) else { return Ruling::DIFFERENT };
    // Reading forgives a wrong layout, which is no more right here than in any other answer.
    let layout = output.replace(|sign: char| sign.is_ascii_digit(), "0");
    if compare(&write_grid(&[EMPTY; CELLS]), &layout) != Ruling::Right {
        let remark = "the output must be one grid, as 9 lines of 9 digits with spaces between";
        return Ruling::Wrong { remark: remark.to_owned() };
    }
    // A line end counts as a space, so the rows are cut anew. Reading refuses a clash.
    let digits: Vec<_> = output.split_whitespace().collect();
    let rows: Vec<_> = digits.chunks(9).map(|row| row.join(" ")).collect();
    let grid = match read_whole(&rows.join("\n"), read_grid) {
        Ok(grid) => grid,
        Err(error) => return Ruling::Wrong { remark: error.to_string() },
    };
    let name = |cell: usize| format!("row {}, column {}", cell / 9 + 1, cell % 9 + 1);
    let changed = (0..CELLS).find(|&cell| ![EMPTY, grid[cell]].contains(&puzzle[cell]));
    let remark = if let Some(cell) = changed {
        format!("the input has a {} in {}, which must stay", puzzle[cell], name(cell))
    } else if let Some(&cell) = blanks(&grid).first() {
        format!("{} is still empty", name(cell))
    } else {
        return Ruling::Right;
    };
    Ruling::Wrong { remark }
}

pub(super) const SUDOKU: Format<Grid> = Format {
    example: || {
        let digits = b"\
            305080429\
            900320000\
            728549613\
            009008034\
            014007060\
            683194052\
            856012307\
            430005201\
            090870506";
        digits.map(|digit| usize::from(digit - b'0'))
    },
    read: read_grid,
    write: write_grid,
    is_within_limits: |puzzle| RowByRow::steps(puzzle, MOST_STEPS).is_some(),
    answer: |puzzle, limits, output| {
        let solution =
            solve(puzzle, limits)?.ok_or_else(|| InputError::of(ErrorKind::UnsolvableSudoku))?;
        Ok(write!(output, "{}", write_grid(&solution))?)
    },
    searches: |puzzle| filling(SudokuCells { puzzle, blanks: blanks(&puzzle) }),
    edge_cases: || {
        let full = shifted_rows();
        vec![
            without(full, [0]),
            without(full, [CELLS - 1]),
            // Two rows that may change places, so there are several solutions.
            without(full, 0..18),
            // Two rows that only their boxes keep from changing places.
            without(full, 18..36),
            // Two columns likewise.
            without(full, (0..CELLS).filter(|cell| [2, 3].contains(&(cell % 9)))),
            // Nothing is left to fill in.
            full,
        ]
    },
    worst_cases: |dice| {
        let puzzles = (0..12).map(|_| random_puzzle(dice, 56));
        let hardest = puzzles.k_largest_by_key(3, |puzzle| RowByRow::steps(puzzle, MOST_STEPS));
        hardest.chain([[EMPTY; CELLS]]).collect()
    },
    generate: |dice| {
        let most_blanks = dice.size(RANDOM_BLANKS);
        random_puzzle(dice, most_blanks)
    },
    shrink: |puzzle| {
        let Ok(Some(solution)) = solve(puzzle, &Limits::none()) else {
            return Vec::new();
        };
        // A simpler puzzle has fewer blanks, but still has one.
        let blanks = blanks(puzzle);
        stretches(blanks.len())
            .filter(|filled| filled.len() < blanks.len())
            .map(|filled| {
                without(solution, [&blanks[..filled.start], &blanks[filled.end..]].concat())
            })
            .filter(is_gentle)
            .collect()
    },
};

/// Each empty cell, in reading order, takes a digit. Item 0 is the digit 1.
#[derive(Debug)]
struct SudokuCells {
    puzzle: Grid,
    blanks: Vec<usize>,
}

impl SudokuCells {
    fn grid(&self, picked: &[usize]) -> Grid {
        let mut grid = self.puzzle;
        self.blanks.iter().zip(picked).for_each(|(&cell, item)| grid[cell] = item + 1);
        grid
    }

    fn name(&self, blank: usize) -> String {
        format!("{},{}", self.blanks[blank] / 9 + 1, self.blanks[blank] % 9 + 1)
    }
}

fn sign(digit: usize) -> char {
    b" 123456789"[digit].into()
}

impl Filling for SudokuCells {
    fn outline(&self) -> Outline {
        Outline {
            title: "Fill in the sudoku".to_owned(),
            rules: "Each row, column and box of 3 by 3 holds every digit once. The empty cells are filled \
                in reading order.",
            items: (1..=9).map(|digit| digit.to_string()).collect(),
            places: self.blanks.len(),
        }
    }

    fn allows(&self, picked: &[usize], item: usize) -> bool {
        let ours = units(self.blanks[picked.len()]);
        let shares_a_unit = |cell| units(cell).iter().any(|unit| ours.contains(unit));
        !self.grid(picked).iter().positions(|&digit| digit == item + 1).any(shares_a_unit)
    }

    fn describe(&self, picked: &[usize], item: usize) -> String {
        format!("write {} on {}", item + 1, self.name(picked.len() - 1))
    }

    fn why_stuck(&self, picked: &[usize]) -> String {
        format!("no digit is left for {}", self.name(picked.len()))
    }

    fn outcome(&self, picked: &[usize]) -> Result<String, String> {
        Ok(self.grid(picked).chunks(9).map(|row| row.iter().join("")).join(" "))
    }

    fn squares(&self) -> Option<Vec<char>> {
        Some(self.puzzle.map(sign).to_vec())
    }

    fn marks(&self, picked: &[usize], item: usize) -> Vec<usize> {
        vec![self.blanks[picked.len() - 1], sign(item + 1) as usize]
    }
}
