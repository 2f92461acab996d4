//! boj-2407.

use combination::Combinations;

use super::prelude::*;

pub(super) struct Binomial;

const BINOMIAL: RangeInclusive<usize> = 5..=100;

impl Format for Binomial {
    type Input = [usize; 2];

    fn example(&self) -> [usize; 2] {
        [8, 5]
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<[usize; 2], InputError> {
        Ok([tokens.number("n")?, tokens.number("m")?])
    }

    fn write(&self, numbers: &[usize; 2]) -> String {
        line(numbers)
    }

    fn is_within_limits(&self, [n, m]: &[usize; 2]) -> bool {
        BINOMIAL.contains(n) && BINOMIAL.contains(m) && m <= n
    }

    fn answer(&self, &[n, m]: &[usize; 2], limits: &Limits, output: &mut dyn Write) -> Answered {
        Ok(writeln!(output, "{}", Combinations::new(0..n, m)?.count(limits)?)?)
    }

    fn edge_cases(&self) -> Vec<[usize; 2]> {
        // The last three are too long for 31 bits, for floating point, and for 64 bits.
        vec![[5, 5], [6, 5], [34, 17], [57, 25], [68, 34]]
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<[usize; 2]> {
        let most = *BINOMIAL.end();
        let largest = [[most, most], [most, *BINOMIAL.start()], [most, most / 2]];
        // A long number is often kept in two parts. For a low part of any width up to 19 digits,
        // one of these answers starts that part with a zero, which is easy to leave out.
        let with_zeros = [[36, 11], [59, 25], [65, 26], [84, 34], [97, 16]];
        largest.into_iter().chain(with_zeros).collect()
    }

    fn generate(&self, dice: &mut Dice) -> [usize; 2] {
        let n = dice.size(BINOMIAL);
        [n, dice.roll(*BINOMIAL.start()..=n)]
    }

    fn shrink(&self, &[n, m]: &[usize; 2]) -> Vec<[usize; 2]> {
        let least = *BINOMIAL.start();
        smaller(n, least)
            .flat_map(|n| [[n, n / 2], [n, m.min(n)]])
            .chain(smaller(m, least).map(|m| [n, m]))
            .collect()
    }
}
