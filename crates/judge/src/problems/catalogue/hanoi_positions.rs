//! algospot-hanoi4 and boj-2270. An input is the peg of each disk, smallest disk first.

use backtracking_core::BigUint;
use hanoi::{Hanoi, Position, Rule};

use super::prelude::*;

/// Reads one peg's disks from the bottom up.
fn read_stack(
    tokens: &mut Tokens<'_>,
    height: usize,
    disks: usize,
) -> Result<Vec<usize>, InputError> {
    let mut below = usize::MAX;
    tokens.repeat(height, |tokens| {
        let disk = tokens.number_in(1..=disks, "a disk")?;
        if disk >= below {
            return Err(tokens.error(ErrorKind::DiskOutOfOrder { disk }));
        }
        below = disk;
        Ok(disk)
    })
}

/// The peg of each disk, if the stacks hold every disk once.
fn pegs_of(
    tokens: &Tokens<'_>,
    stacks: &[Vec<usize>],
    disks: usize,
) -> Result<Vec<u8>, InputError> {
    let listed = stacks.concat();
    if let Some(&disk) = listed.iter().duplicates().next() {
        return Err(tokens.error(ErrorKind::RepeatedDisk { disk }));
    }
    if listed.len() != disks {
        return Err(tokens.error(ErrorKind::WrongDiskCount { found: listed.len(), stated: disks }));
    }
    let mut pegs = vec![0; disks];
    stacks
        .iter()
        .zip(1..)
        .for_each(|(stack, peg)| stack.iter().for_each(|disk| pegs[disk - 1] = peg));
    Ok(pegs)
}

fn stack(pegs: &[u8], peg: u8) -> Vec<usize> {
    pegs.iter().positions(|&on| on == peg).rev().map(|index| index + 1).collect()
}

fn scatter(dice: &mut Dice, disks: usize, pegs: usize) -> Vec<u8> {
    (0..disks).map(|_| dice.roll(1..=pegs) as u8).collect()
}

fn gathering(on: &[u8], pegs: u8, goal: u8) -> Result<Hanoi, InputError> {
    Hanoi::new(pegs, Rule::Free, Position::new(on.to_vec())?, Position::tower(on.len(), goal)?)
}

fn moves_to_gather(on: &[u8], pegs: u8, goal: u8, limits: &Limits) -> Result<BigUint, InputError> {
    Ok(gathering(on, pegs, goal)?.solve(limits)?.count())
}

const FOUR_PEG_DISKS: RangeInclusive<usize> = 1..=12;

pub(super) const FOUR_PEGS: Format<Vec<u8>> = Format {
    example: || vec![4, 2, 1],
    read: |tokens| {
        let disks = tokens.number("the number of disks")?;
        let stacks = tokens.repeat(4, |tokens| {
            let height = tokens.number_in(0..=disks, "the number of disks on a peg")?;
            read_stack(tokens, height, disks)
        })?;
        pegs_of(tokens, &stacks, disks)
    },
    write: |pegs| {
        let stacks = (1..=4).map(|peg| stack(pegs, peg));
        line([pegs.len()]) + &stacks.map(|stack| line([stack.len()].iter().chain(&stack))).join("")
    },
    is_within_limits: |pegs| FOUR_PEG_DISKS.contains(&pegs.len()),
    answer: |pegs, limits, output| write_line(output, moves_to_gather(pegs, 4, 4, limits)?),
    searches: |pegs| one_search(gathering(&pegs, 4, 4).map(CaseSearch::Moves)),
    // In the last two the largest disk is in place, so the others are a smaller case.
    edge_cases: || {
        vec![vec![4], vec![1], vec![4, 4, 3], vec![1; 4], vec![2, 2, 2, 4], vec![3, 3, 4, 4]]
    },
    worst_cases: |dice| {
        let disks = *FOUR_PEG_DISKS.end();
        let scattered = (0..8).map(|_| [scatter(dice, disks - 1, 4), vec![1]].concat());
        scattered.chain([vec![1; disks], [vec![4; disks - 1], vec![1]].concat()]).collect()
    },
    generate: |dice| {
        let disks = dice.size(FOUR_PEG_DISKS);
        scatter(dice, disks, 4)
    },
    shrink: |pegs| shorter(pegs).collect(),
};

const GATHER_DISKS: RangeInclusive<usize> = 1..=100_000;
const MODULUS: u32 = 1_000_000;

/// A position that takes exactly this many moves to gather on peg 1.
fn gathered_in(moves: u32) -> Vec<u8> {
    let mut pegs = vec![1; moves.ilog2() as usize + 2];
    let mut goal = 1;
    for disk in (0..pegs.len()).rev() {
        // A disk off its goal costs its power of two, and sends the smaller ones to the third peg.
        if moves >> disk & 1 == 1 {
            pegs[disk] = goal % 3 + 1;
            goal = 6 - goal - pegs[disk];
        } else {
            pegs[disk] = goal;
        }
    }
    pegs
}

pub(super) const GATHER: Format<Vec<u8>> = Format {
    example: || vec![3, 1, 1, 2],
    read: |tokens| {
        let disks = tokens.number_in(1..=usize::MAX, "the number of disks")?;
        let heights = tokens
            .repeat(3, |tokens| tokens.number_in(0..=disks, "the number of disks on a peg"))?;
        let stacks: Vec<_> =
            heights.into_iter().map(|height| read_stack(tokens, height, disks)).try_collect()?;
        pegs_of(tokens, &stacks, disks)
    },
    write: |pegs| {
        let stacks = [1, 2, 3].map(|peg| stack(pegs, peg));
        line([pegs.len()]) + &line(stacks.iter().map(Vec::len)) + &stacks.iter().map(line).join("")
    },
    is_within_limits: |pegs| GATHER_DISKS.contains(&pegs.len()),
    // Moving the largest disk only adds moves, so the others come to it.
    answer: |pegs, limits, output| {
        let goal = pegs[pegs.len() - 1];
        Ok(writeln!(output, "{goal}\n{}", moves_to_gather(pegs, 3, goal, limits)? % MODULUS)?)
    },
    searches: |pegs| one_search(gathering(&pegs, 3, pegs[pegs.len() - 1]).map(CaseSearch::Moves)),
    edge_cases: || {
        let small = [vec![1], vec![3, 3], vec![1, 1, 2], vec![1, 2, 3]];
        // The largest remainder, which the other pegs beat, and the smallest.
        small.into_iter().chain([MODULUS - 1, MODULUS].map(gathered_in)).collect()
    },
    worst_cases: |dice| {
        let disks = *GATHER_DISKS.end();
        vec![scatter(dice, disks, 3), [vec![1; disks - 1], vec![2]].concat()]
    },
    generate: |dice| {
        let disks = dice.size(GATHER_DISKS);
        scatter(dice, disks, 3)
    },
    shrink: |pegs| shorter(pegs).collect(),
};
