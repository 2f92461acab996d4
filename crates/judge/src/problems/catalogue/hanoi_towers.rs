//! boj-11729, boj-1914, boj-23250 and boj-9942.

use backtracking_core::BigUint;
use hanoi::{Hanoi, Position, Rule};

use super::prelude::*;

const DISKS_WORD: &str = "the number of disks";

/// A tower that is to go from the first peg to the last.
fn tower(disks: usize, pegs: u8) -> Result<Hanoi, InputError> {
    Hanoi::new(pegs, Rule::Free, Position::tower(disks, 1)?, Position::tower(disks, pegs)?)
}

/// Writes the number of moves, and then each one if the tower `is_listed`.
fn write_moves(disks: usize, is_listed: bool, limits: &Limits, output: &mut dyn Write) -> Answered {
    let (solution, mut meter) = (Hanoi::tower(disks)?.solve(limits)?, limits.meter());
    writeln!(output, "{}", solution.count())?;
    solution.moves().take_while(|_| is_listed).try_for_each(|step| {
        meter.tick()?;
        Ok(output.write_all(&[b'0' + step.from, b' ', b'0' + step.to, b'\n'])?)
    })
}

const LISTED_DISKS: RangeInclusive<usize> = 1..=20;
const TALL_DISKS: RangeInclusive<usize> = 1..=100;

pub(super) const MOVES: Format<usize> = Format {
    example: || 2,
    read: |tokens| tokens.number(DISKS_WORD),
    write: |disks| line([disks]),
    is_within_limits: |disks| LISTED_DISKS.contains(disks),
    answer: |&disks, limits, output| write_moves(disks, true, limits, output),
    searches: |disks| one_search(tower(disks, 3).map(CaseSearch::Moves)),
    edge_cases: || vec![1, 3, 4],
    worst_cases: |_| vec![*LISTED_DISKS.end()],
    generate: |dice| dice.size(LISTED_DISKS),
    shrink: |&disks| smaller(disks, 1).collect(),
};

pub(super) const TALL_TOWER: Format<usize> = Format {
    is_within_limits: |disks| TALL_DISKS.contains(disks),
    answer: |&disks, limits, output| {
        write_moves(disks, disks <= *LISTED_DISKS.end(), limits, output)
    },
    worst_cases: |_| {
        let limits = [20, 21, 32, 54, 64, *TALL_DISKS.end()];
        // A long count is often kept in two parts. If a low part of up to 19 digits can start with
        // a zero, it does so for one of the towers here.
        let with_zeros = [43, 61, 69, 73, 79, 87, 98];
        limits.into_iter().chain(with_zeros).collect()
    },
    generate: |dice| dice.size(TALL_DISKS),
    ..MOVES
};

const KTH_DISKS: RangeInclusive<usize> = 1..=60;

fn moves(disks: usize) -> BigUint {
    (BigUint::ONE << disks) - 1u32
}

pub(super) const KTH_MOVE: Format<(usize, BigUint)> = Format {
    example: || (3, 5u32.into()),
    read: |tokens| {
        let (disks, number): (usize, BigUint) =
            (tokens.number(DISKS_WORD)?, tokens.number("the number of a move")?);
        if !(1..=disks as u64).contains(&number.bits()) {
            return Err(tokens.error(ErrorKind::NoSuchMove { disks }));
        }
        Ok((disks, number))
    },
    write: |(disks, number)| format!("{disks} {number}\n"),
    is_within_limits: |(disks, _)| KTH_DISKS.contains(disks),
    answer: |(disks, number), limits, output| {
        let rest = Hanoi::tower(*disks)?.solve(limits)?.moves_from(&(number - 1u32), limits)?;
        Ok(rest.take(1).try_for_each(|step| writeln!(output, "{step}"))?)
    },
    searches: |(disks, _)| one_search(tower(disks, 3).map(CaseSearch::Moves)),
    edge_cases: || {
        let small = [(1, 1u64), (2, 1), (2, 2), (2, 3)];
        // The first moves whose numbers are too long for 32 bits, and for floating point.
        let long = [(33, 1 << 32), (54, (1 << 53) + 1)];
        small.into_iter().chain(long).map(|(disks, number)| (disks, number.into())).collect()
    },
    worst_cases: |_| {
        let disks = *KTH_DISKS.end();
        let numbers = [BigUint::ONE, moves(disks - 1), moves(disks - 1) + 1u32, moves(disks)];
        numbers.map(|number| (disks, number)).to_vec()
    },
    generate: |dice| {
        let disks = dice.size(KTH_DISKS);
        (disks, dice.roll_big(&moves(disks)))
    },
    shrink: |(disks, number)| {
        let lower = smaller(*disks, 1).map(|disks| (disks, number & moves(disks)));
        let ones = (0..number.bits()).rev().filter(|&bit| number.bit(bit));
        let earlier = ones.map(|bit| (*disks, number ^ (BigUint::ONE << bit)));
        lower.chain(earlier).collect()
    },
};

const FOUR_PEG_DISKS: RangeInclusive<usize> = 1..=1000;

pub(super) const FOUR_PEG_TOWERS: Format<Vec<usize>> = Format {
    example: || vec![2, 4],
    read: |tokens| {
        let mut towers = vec![tokens.number(DISKS_WORD)?];
        while !tokens.is_finished() {
            towers.push(tokens.number(DISKS_WORD)?);
        }
        Ok(towers)
    },
    write: |towers| towers.iter().map(|disks| line([disks])).collect(),
    is_within_limits: |towers| towers.iter().all(|disks| FOUR_PEG_DISKS.contains(disks)),
    answer: |towers, limits, output| {
        towers.iter().zip(1..).try_for_each(|(&disks, case)| {
            Ok(writeln!(output, "Case {case}: {}", tower(disks, 4)?.solve(limits)?.count())?)
        })
    },
    searches: |towers| {
        Box::new(towers.into_iter().map(|disks| tower(disks, 4).map(CaseSearch::Moves)))
    },
    // From 64 disks on, moving all but a few with three pegs takes more moves than 64 bits hold.
    edge_cases: || vec![vec![1], vec![3, 1, 3], vec![65, 64]],
    worst_cases: |_| vec![FOUR_PEG_DISKS.collect()],
    generate: |dice| (0..dice.size(1..=30)).map(|_| dice.size(FOUR_PEG_DISKS)).collect(),
    shrink: |towers| shorter_or_simpler(towers, |&disks| smaller(disks, 1).collect()),
};
