//! boj-2447.

use super::prelude::*;

const SIDE: RangeInclusive<usize> = 3..=2187;
/// The largest carpet is nearly 5 MB, so it is tried only once.
const RANDOM_POWER: RangeInclusive<usize> = 1..=6;
/// This carpet is nearly 400 MB, and the next is nine times that.
const MOST_ANSWERED: usize = 19_683;

pub(super) struct Carpet;

/// One row of a carpet. It crosses three smaller carpets at the same height, or two and the hole.
fn draw_row(side: usize, row: usize) -> String {
    if side == 1 {
        return "*".to_owned();
    }
    let third = side / 3;
    let part = draw_row(third, row % third);
    if row / third == 1 { format!("{part}{}{part}", " ".repeat(third)) } else { part.repeat(3) }
}

impl Format for Carpet {
    type Input = usize;

    fn example(&self) -> usize {
        9
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<usize, InputError> {
        let side = tokens.number_in(1..=usize::MAX, "the side of the carpet")?;
        if 3usize.pow(side.ilog(3)) != side {
            return Err(tokens.error(ErrorKind::NotAPowerOfThree { side }));
        }
        LimitError::check_size(side, MOST_ANSWERED, "rows")?;
        Ok(side)
    }

    fn write(&self, side: &usize) -> String {
        line([side])
    }

    fn is_within_limits(&self, side: &usize) -> bool {
        SIDE.contains(side)
    }

    fn answer(&self, &side: &usize, limits: &Limits, output: &mut dyn Write) -> Answered {
        for row in 0..side {
            limits.check()?;
            writeln!(output, "{}", draw_row(side, row))?;
        }
        Ok(())
    }

    fn edge_cases(&self) -> Vec<usize> {
        vec![3, 27, 81]
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<usize> {
        // A logarithm in floating point makes 243 a little less than the fifth power of 3.
        vec![243, *SIDE.end()]
    }

    fn generate(&self, dice: &mut Dice) -> usize {
        3usize.pow(dice.size(RANDOM_POWER) as u32)
    }

    fn shrink(&self, side: &usize) -> Vec<usize> {
        (1..side.ilog(3)).map(|power| 3usize.pow(power)).collect()
    }
}
