//! boj-14939 and boj-14927.

use clock_sync::{Lights, Outcome};

use super::prelude::*;

/// With one possible side, the input is a bare picture. Otherwise it is the side, then digits.
pub(super) struct LightsOut {
    pub(super) sides: RangeInclusive<usize>,
}

type Cells = Vec<Vec<bool>>;

/// A cell and its four neighbours, some of which may be off the grid.
fn cross(row: usize, column: usize) -> impl Iterator<Item = (usize, usize)> {
    let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [(above, column), (row, left), (row, column), (row, column + 1), (row + 1, column)].into_iter()
}

fn lit_by(presses: &Cells) -> Cells {
    let is_pressed =
        |row: usize, column: usize| presses.get(row).and_then(|row| row.get(column)) == Some(&true);
    let is_lit = |row: usize, column: usize| {
        cross(row, column).filter(|&(row, column)| is_pressed(row, column)).count() % 2 == 1
    };
    (0..presses.len())
        .map(|row| (0..presses.len()).map(|column| is_lit(row, column)).collect())
        .collect()
}

fn solve(cells: &Cells, limits: &Limits) -> Result<Outcome, InputError> {
    let lights = Lights::new(cells.len(), cells[0].len(), |row, column| cells[row][column])?;
    Ok(lights.solve(limits).map_err(|unproved| unproved.limit)?)
}

impl LightsOut {
    fn is_bare(&self) -> bool {
        self.sides.start() == self.sides.end()
    }

    fn only(side: usize, cell: usize) -> Cells {
        (0..side).map(|row| (0..side).map(|column| row * side + column == cell).collect()).collect()
    }
}

impl Format for LightsOut {
    type Input = Cells;

    fn example(&self) -> Cells {
        let side = *self.sides.start().max(&3);
        lit_by(&Self::only(side, side + 1))
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Cells, InputError> {
        if self.is_bare() {
            // The judge's format says what each sign means.
            let mut options = clock_sync::ReadOptions::default();
            options.as_written = true;
            let (lights, _notes) = Lights::read(tokens.take_all(), &options)?;
            let (rows, columns) = (lights.grid().rows(), lights.grid().columns());
            if rows < columns.max(*self.sides.start()) {
                return Err(InputError::of(ErrorKind::TooFewRows { rows }));
            }
            return Ok(lights.grid().cells().chunks(columns).map(<[_]>::to_vec).collect());
        }
        let side = tokens.number_in(1..=usize::MAX, "the side")?;
        tokens.grid((side, side), "0 or 1", |symbol| symbol.to_digit(2).map(|bit| bit == 1))
    }

    fn write(&self, cells: &Cells) -> String {
        match self.is_bare() {
            true => picture(cells, |&on| if on { 'O' } else { '#' }),
            false => {
                line([cells.len()])
                    + &cells.iter().map(|row| line(row.iter().map(|&on| u8::from(on)))).join("")
            }
        }
    }

    fn is_within_limits(&self, cells: &Cells) -> bool {
        self.sides.contains(&cells.len()) && cells[0].len() == cells.len()
    }

    fn answer(&self, cells: &Cells, limits: &Limits, output: &mut dyn Write) -> Answered {
        Ok(writeln!(output, "{}", solve(cells, limits)?.total().map_or(-1, |total| total as i64))?)
    }

    fn searches(&self, cells: Cells) -> impl Iterator<Item = Searched> {
        let lights = Lights::new(cells.len(), cells[0].len(), |row, column| cells[row][column]);
        once(lights.map(CaseSearch::Lights))
    }

    fn edge_cases(&self) -> Vec<Cells> {
        // On 4 by 4 a lone light has no solution, and a solvable grid has sixteen.
        let (least, side) = (*self.sides.start(), *self.sides.start().max(&4));
        let corners = [0, least * least - 1].map(|cell| lit_by(&Self::only(least, cell)));
        // Of all the ways to press the first row, these take its ends and the whole of it.
        let ends = [0, side - 1].map(|cell| lit_by(&Self::only(side, cell)));
        let whole_row = lit_by(&(0..side).map(|row| vec![row == 0; side]).collect());
        [vec![vec![false; least]; least], vec![vec![true; side]; side], Self::only(side, 0)]
            .into_iter()
            .chain(corners)
            .chain(ends)
            .chain([whole_row])
            .unique()
            .collect()
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<Cells> {
        let all = vec![vec![true; *self.sides.end()]; *self.sides.end()];
        vec![lit_by(&all), all]
    }

    fn generate(&self, dice: &mut Dice) -> Cells {
        let (side, density) = (dice.size(self.sides.clone()), dice.size(10..=60));
        let cells = dice.grid(side, side, |dice| dice.chance(density));
        if dice.chance(75) { lit_by(&cells) } else { cells }
    }

    fn shrink(&self, cells: &Cells) -> Vec<Cells> {
        let corners = |cells: &Cells| {
            let corner = |side: usize, top: usize, left: usize| {
                cells[top..top + side]
                    .iter()
                    .map(|row| row[left..left + side].to_vec())
                    .collect_vec()
            };
            let all_four = |side| {
                iproduct!([0, cells.len() - side], [0, cells.len() - side])
                    .map(move |(top, left)| corner(side, top, left))
            };
            smaller(cells.len(), 1).flat_map(all_four).collect_vec()
        };
        let Ok(Outcome::Solved(presses)) = solve(cells, &Limits::default()) else {
            return [corners(cells), blanked(cells, false)].concat();
        };
        let presses = presses
            .per_switch()
            .chunks(cells.len())
            .map(|row| row.iter().map(|&times| times == 1).collect())
            .collect_vec();
        [corners(&presses), blanked(&presses, false)].concat().iter().map(lit_by).collect()
    }
}
