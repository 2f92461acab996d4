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

pub(super) struct FourPegs;

const FOUR_PEG_DISKS: RangeInclusive<usize> = 1..=12;

impl Format for FourPegs {
    type Input = Vec<u8>;

    fn example(&self) -> Vec<u8> {
        vec![4, 2, 1]
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Vec<u8>, InputError> {
        let disks = tokens.number("the number of disks")?;
        let stacks = tokens.repeat(4, |tokens| {
            let height = tokens.number_in(0..=disks, "the number of disks on a peg")?;
            read_stack(tokens, height, disks)
        })?;
        pegs_of(tokens, &stacks, disks)
    }

    fn write(&self, pegs: &Vec<u8>) -> String {
        let stacks = (1..=4).map(|peg| stack(pegs, peg));
        line([pegs.len()]) + &stacks.map(|stack| line([stack.len()].iter().chain(&stack))).join("")
    }

    fn is_within_limits(&self, pegs: &Vec<u8>) -> bool {
        FOUR_PEG_DISKS.contains(&pegs.len())
    }

    fn answer(&self, pegs: &Vec<u8>, limits: &Limits, output: &mut dyn Write) -> Answered {
        Ok(writeln!(output, "{}", moves_to_gather(pegs, 4, 4, limits)?)?)
    }

    fn searches(&self, pegs: Vec<u8>) -> impl Iterator<Item = Searched> {
        once(gathering(&pegs, 4, 4).map(CaseSearch::Moves))
    }

    fn edge_cases(&self) -> Vec<Vec<u8>> {
        // In the last two the largest disk is in place, so the others are a smaller case.
        vec![vec![4], vec![1], vec![4, 4, 3], vec![1; 4], vec![2, 2, 2, 4], vec![3, 3, 4, 4]]
    }

    fn worst_cases(&self, dice: &mut Dice) -> Vec<Vec<u8>> {
        let disks = *FOUR_PEG_DISKS.end();
        let scattered = (0..8).map(|_| [scatter(dice, disks - 1, 4), vec![1]].concat());
        scattered.chain([vec![1; disks], [vec![4; disks - 1], vec![1]].concat()]).collect()
    }

    fn generate(&self, dice: &mut Dice) -> Vec<u8> {
        let disks = dice.size(FOUR_PEG_DISKS);
        scatter(dice, disks, 4)
    }

    fn shrink(&self, pegs: &Vec<u8>) -> Vec<Vec<u8>> {
        shorter(pegs).collect()
    }
}

pub(super) struct Gather;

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

impl Format for Gather {
    type Input = Vec<u8>;

    fn example(&self) -> Vec<u8> {
        vec![3, 1, 1, 2]
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Vec<u8>, InputError> {
        let disks = tokens.number_in(1..=usize::MAX, "the number of disks")?;
        let heights = tokens
            .repeat(3, |tokens| tokens.number_in(0..=disks, "the number of disks on a peg"))?;
        let stacks: Vec<_> =
            heights.into_iter().map(|height| read_stack(tokens, height, disks)).try_collect()?;
        pegs_of(tokens, &stacks, disks)
    }

    fn write(&self, pegs: &Vec<u8>) -> String {
        let stacks = [1, 2, 3].map(|peg| stack(pegs, peg));
        line([pegs.len()]) + &line(stacks.iter().map(Vec::len)) + &stacks.iter().map(line).join("")
    }

    fn is_within_limits(&self, pegs: &Vec<u8>) -> bool {
        GATHER_DISKS.contains(&pegs.len())
    }

    /// Moving the largest disk only adds moves, so the others come to it.
    fn answer(&self, pegs: &Vec<u8>, limits: &Limits, output: &mut dyn Write) -> Answered {
        let goal = pegs[pegs.len() - 1];
        Ok(writeln!(output, "{goal}\n{}", moves_to_gather(pegs, 3, goal, limits)? % MODULUS)?)
    }

    fn searches(&self, pegs: Vec<u8>) -> impl Iterator<Item = Searched> {
        once(gathering(&pegs, 3, pegs[pegs.len() - 1]).map(CaseSearch::Moves))
    }

    fn edge_cases(&self) -> Vec<Vec<u8>> {
        let small = [vec![1], vec![3, 3], vec![1, 1, 2], vec![1, 2, 3]];
        // The largest remainder, which the other pegs beat, and the smallest.
        small.into_iter().chain([MODULUS - 1, MODULUS].map(gathered_in)).collect()
    }

    fn worst_cases(&self, dice: &mut Dice) -> Vec<Vec<u8>> {
        vec![
            scatter(dice, *GATHER_DISKS.end(), 3),
            [vec![1; GATHER_DISKS.end() - 1], vec![2]].concat(),
        ]
    }

    fn generate(&self, dice: &mut Dice) -> Vec<u8> {
        let disks = dice.size(GATHER_DISKS);
        scatter(dice, disks, 3)
    }

    fn shrink(&self, pegs: &Vec<u8>) -> Vec<Vec<u8>> {
        shorter(pegs).collect()
    }
}
