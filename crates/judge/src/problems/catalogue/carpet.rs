//! boj-2447.

use super::prelude::*;

const SIDE: RangeInclusive<usize> = 3..=2187;
/// The largest carpet is nearly 5 MB, so it is tried only once.
const RANDOM_POWER: RangeInclusive<usize> = 1..=6;
/// This carpet is nearly 400 MB, and the next is nine times that.
const MOST_ANSWERED: usize = 19_683;

/// One row of a carpet. It crosses three smaller carpets at the same height, or two and the hole.
fn draw_row(side: usize, row: usize) -> String {
    if side == 1 {
        return "*".to_owned();
    }
    let third = side / 3;
    let part = draw_row(third, row % third);
    if row / third == 1 { format!("{part}{}{part}", " ".repeat(third)) } else { part.repeat(3) }
}

pub(super) const CARPET: Format<usize> = Format {
    example: || 9,
    read: |tokens| {
        let side = tokens.number_in(1..=usize::MAX, "the side of the carpet")?;
        if 3usize.pow(side.ilog(3)) != side {
            return Err(tokens.error(ErrorKind::NotAPowerOfThree { side }));
        }
        LimitError::check_size(side, MOST_ANSWERED, "rows")?;
        Ok(side)
    },
    write: |side| line([side]),
    is_within_limits: |side| SIDE.contains(side),
    answer: |&side, limits, output| {
        for row in 0..side {
            limits.check()?;
            writeln!(output, "{}", draw_row(side, row))?;
        }
        Ok(())
    },
    searches: no_search,
    edge_cases: || vec![3, 27, 81],
    // A logarithm in floating point makes 243 a little less than the fifth power of 3.
    worst_cases: |_| vec![243, *SIDE.end()],
    generate: |dice| 3usize.pow(dice.size(RANDOM_POWER) as u32),
    shrink: |side| (1..side.ilog(3)).map(|power| 3usize.pow(power)).collect(),
};
