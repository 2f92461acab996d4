//! boj-14939 and boj-14927.

use clock_sync::{Lights, Outcome};

use super::prelude::*;

const SIDE: RangeInclusive<usize> = 2..=18;

type Cells = Vec<Vec<bool>>;

/// A cell and its four neighbours, some of which may be off the grid.
fn cross(row: usize, column: usize) -> impl Iterator<Item = (usize, usize)> {
    let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [(above, column), (row, left), (row, column), (row, column + 1), (row + 1, column)].into_iter()
}

fn square(side: usize, cell: impl Fn(usize, usize) -> bool) -> Cells {
    (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect()
}

fn only(side: usize, cell: usize) -> Cells {
    square(side, |row, column| row * side + column == cell)
}

fn lit_by(presses: &Cells) -> Cells {
    let is_pressed =
        |row: usize, column: usize| presses.get(row).and_then(|row| row.get(column)) == Some(&true);
    square(presses.len(), |row, column| {
        cross(row, column).filter(|&(row, column)| is_pressed(row, column)).count() % 2 == 1
    })
}

fn lights(cells: &Cells) -> Result<Lights, InputError> {
    Lights::new(cells.len(), cells[0].len(), |row, column| cells[row][column])
}

fn solve(cells: &Cells, limits: &Limits) -> Result<Outcome, InputError> {
    Ok(lights(cells)?.solve(limits).map_err(|unproved| unproved.limit)?)
}

/// Small grids, for a problem whose side is at `least` this.
fn edge_cases(least: usize) -> Vec<Cells> {
    // On 4 by 4 a lone light has no solution, and a solvable grid has sixteen.
    let side = least.max(4);
    let plain = [square(least, |_, _| false), square(side, |_, _| true), only(side, 0)];
    let corners = [0, least * least - 1].map(|cell| only(least, cell));
    // Of all the ways to press the first row, these take its ends and the whole of it.
    let first_row = [only(side, 0), only(side, side - 1), square(side, |row, _| row == 0)];
    plain.into_iter().chain(corners.iter().chain(&first_row).map(lit_by)).unique().collect()
}

fn worst_cases(side: usize) -> Vec<Cells> {
    let all = square(side, |_, _| true);
    vec![lit_by(&all), all]
}

fn random_cells(dice: &mut Dice, sides: RangeInclusive<usize>) -> Cells {
    let (side, density) = (dice.size(sides), dice.size(10..=60));
    let cells = dice.grid(side, side, |dice| dice.chance(density));
    if dice.chance(75) { lit_by(&cells) } else { cells }
}

/// The smaller squares in the four corners, and then the grid with some cells turned off.
fn simpler(cells: &Cells) -> Vec<Cells> {
    let corners = smaller(cells.len(), 1).flat_map(|side| {
        iproduct!([0, cells.len() - side], [0, cells.len() - side])
            .map(move |(top, left)| square(side, |row, column| cells[top + row][left + column]))
    });
    corners.chain(blanked(cells, false)).collect()
}

/// The input is the side, and then digits.
pub(super) const N_BY_N: Format<Cells> = Format {
    example: || lit_by(&square(3, |row, column| (row, column) == (1, 1))),
    read: |tokens| {
        let side = tokens.number_in(1..=usize::MAX, "the side")?;
        tokens.grid((side, side), "0 or 1", |symbol| symbol.to_digit(2).map(|bit| bit == 1))
    },
    write: |cells| {
        let mut rows = cells.iter().map(|row| line(row.iter().map(|&on| u8::from(on))));
        line([cells.len()]) + &rows.join("")
    },
    is_within_limits: |cells| SIDE.contains(&cells.len()),
    answer: |cells, limits, output| {
        write_line(output, solve(cells, limits)?.total().map_or(-1, |total| total as i64))
    },
    searches: |cells| one_search(lights(&cells).map(CaseSearch::Lights)),
    edge_cases: || edge_cases(*SIDE.start()),
    worst_cases: |_| worst_cases(*SIDE.end()),
    generate: |dice| random_cells(dice, SIDE),
    shrink: |cells| {
        let Ok(Outcome::Solved(presses)) = solve(cells, &Limits::default()) else {
            return simpler(cells);
        };
        let side = cells.len();
        let presses = square(side, |row, column| presses.per_switch()[row * side + column] == 1);
        simpler(&presses).iter().map(lit_by).collect()
    },
};

/// The input is a bare picture.
pub(super) const TEN_BY_TEN: Format<Cells> = Format {
    example: || lit_by(&square(10, |row, column| (row, column) == (1, 1))),
    read: |tokens| {
        // The judge's format says what each sign means.
        let mut options = clock_sync::ReadOptions::default();
        options.as_written = true;
        let (lights, _notes) = Lights::read(tokens.take_all(), &options)?;
        let (rows, columns) = (lights.grid().rows(), lights.grid().columns());
        if rows < columns.max(10) {
            return Err(InputError::of(ErrorKind::TooFewRows { rows }));
        }
        Ok(lights.grid().cells().chunks(columns).map(<[_]>::to_vec).collect())
    },
    write: |cells| picture(cells, |&on| if on { 'O' } else { '#' }),
    is_within_limits: |cells| cells.len() == 10 && cells[0].len() == 10,
    edge_cases: || edge_cases(10),
    worst_cases: |_| worst_cases(10),
    generate: |dice| random_cells(dice, 10..=10),
    ..N_BY_N
};
