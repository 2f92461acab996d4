//! boj-2407.

use combination::Combinations;

use super::prelude::*;

const NUMBER: RangeInclusive<usize> = 5..=100;

pub(super) const BINOMIAL: Format<[usize; 2]> = Format {
    example: || [8, 5],
    read: |tokens| Ok([tokens.number("n")?, tokens.number("m")?]),
    write: |numbers| line(numbers),
    is_within_limits: |[n, m]| NUMBER.contains(n) && NUMBER.contains(m) && m <= n,
    answer: |&[n, m], limits, output| {
        write_line(output, Combinations::new(0..n, m)?.count(limits)?)
    },
    searches: no_search,
    // The last three are too long for 31 bits, for floating point, and for 64 bits.
    edge_cases: || vec![[5, 5], [6, 5], [34, 17], [57, 25], [68, 34]],
    worst_cases: |_| {
        let most = *NUMBER.end();
        let largest = [[most, most], [most, *NUMBER.start()], [most, most / 2]];
        // A long number is often kept in two parts. For a low part of any width up to 19 digits,
        // one of these answers starts that part with a zero, which is easy to leave out.
        let with_zeros = [[36, 11], [59, 25], [65, 26], [84, 34], [97, 16]];
        largest.into_iter().chain(with_zeros).collect()
    },
    generate: |dice| {
        let n = dice.size(NUMBER);
        [n, dice.roll(*NUMBER.start()..=n)]
    },
    shrink: |&[n, m]| {
        let least = *NUMBER.start();
        let lower_n = smaller(n, least).flat_map(|n| [[n, n / 2], [n, m.min(n)]]);
        lower_n.chain(smaller(m, least).map(|m| [n, m])).collect()
    },
};
