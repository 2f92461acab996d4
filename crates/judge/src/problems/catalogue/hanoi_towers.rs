//! boj-11729, boj-1914, boj-23250 and boj-9942.

use backtracking_core::BigUint;
use hanoi::{Hanoi, Position, Rule};

use super::prelude::*;

const DISKS_WORD: &str = "the number of disks";

/// A tower that is to go from the first peg to the last.
fn tower(disks: usize, pegs: u8) -> Result<Hanoi, InputError> {
    Hanoi::new(pegs, Rule::Free, Position::tower(disks, 1)?, Position::tower(disks, pegs)?)
}

pub(super) struct Moves {
    pub(super) disks: RangeInclusive<usize>,
    pub(super) listed_up_to: usize,
}

impl Format for Moves {
    type Input = usize;

    fn example(&self) -> usize {
        2
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<usize, InputError> {
        tokens.number(DISKS_WORD)
    }

    fn write(&self, disks: &usize) -> String {
        line([disks])
    }

    fn is_within_limits(&self, disks: &usize) -> bool {
        self.disks.contains(disks)
    }

    fn answer(&self, &disks: &usize, limits: &Limits, output: &mut dyn Write) -> Answered {
        let (solution, mut meter) = (Hanoi::tower(disks)?.solve(limits)?, limits.meter());
        writeln!(output, "{}", solution.count())?;
        solution.moves().take_while(|_| disks <= self.listed_up_to).try_for_each(|step| {
            meter.tick()?;
            Ok(output.write_all(&[b'0' + step.from, b' ', b'0' + step.to, b'\n'])?)
        })
    }

    fn searches(&self, disks: usize) -> impl Iterator<Item = Searched> {
        once(tower(disks, 3).map(CaseSearch::Moves))
    }

    fn edge_cases(&self) -> Vec<usize> {
        vec![1, 3, 4]
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<usize> {
        let limits = [20, 21, 32, 54, 64, *self.disks.end()];
        // A long count is often kept in two parts. If a low part of up to 19 digits can start with
        // a zero, it does so for one of the towers here.
        let with_zeros = [43, 61, 69, 73, 79, 87, 98];
        limits
            .into_iter()
            .chain(with_zeros)
            .filter(|disks| self.disks.contains(disks))
            .dedup()
            .collect()
    }

    fn generate(&self, dice: &mut Dice) -> usize {
        dice.size(self.disks.clone())
    }

    fn shrink(&self, &disks: &usize) -> Vec<usize> {
        smaller(disks, 1).collect()
    }
}

pub(super) struct KthMove;

const KTH_DISKS: RangeInclusive<usize> = 1..=60;

fn moves(disks: usize) -> BigUint {
    (BigUint::ONE << disks) - 1u32
}

impl Format for KthMove {
    type Input = (usize, BigUint);

    fn example(&self) -> Self::Input {
        (3, 5u32.into())
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Self::Input, InputError> {
        let (disks, number): Self::Input =
            (tokens.number(DISKS_WORD)?, tokens.number("the number of a move")?);
        if !(1..=disks as u64).contains(&number.bits()) {
            return Err(tokens.error(ErrorKind::NoSuchMove { disks }));
        }
        Ok((disks, number))
    }

    fn write(&self, (disks, number): &Self::Input) -> String {
        format!("{disks} {number}\n")
    }

    fn is_within_limits(&self, (disks, _): &Self::Input) -> bool {
        KTH_DISKS.contains(disks)
    }

    fn answer(
        &self,
        (disks, number): &Self::Input,
        limits: &Limits,
        output: &mut dyn Write,
    ) -> Answered {
        let rest = Hanoi::tower(*disks)?.solve(limits)?.moves_from(&(number - 1u32), limits)?;
        Ok(rest.take(1).try_for_each(|step| writeln!(output, "{step}"))?)
    }

    fn searches(&self, (disks, _): Self::Input) -> impl Iterator<Item = Searched> {
        once(tower(disks, 3).map(CaseSearch::Moves))
    }

    fn edge_cases(&self) -> Vec<Self::Input> {
        let small = [(1, 1u64), (2, 1), (2, 2), (2, 3)];
        // The first moves whose numbers are too long for 32 bits, and for floating point.
        let long = [(33, 1 << 32), (54, (1 << 53) + 1)];
        small.into_iter().chain(long).map(|(disks, number)| (disks, number.into())).collect()
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<Self::Input> {
        let disks = *KTH_DISKS.end();
        [BigUint::ONE, moves(disks - 1), moves(disks - 1) + 1u32, moves(disks)]
            .map(|number| (disks, number))
            .to_vec()
    }

    fn generate(&self, dice: &mut Dice) -> Self::Input {
        let disks = dice.size(KTH_DISKS);
        (disks, dice.roll_big(&moves(disks)))
    }

    fn shrink(&self, (disks, number): &Self::Input) -> Vec<Self::Input> {
        let lower = smaller(*disks, 1).map(|disks| (disks, number & moves(disks)));
        let earlier = (0..number.bits())
            .rev()
            .filter(|&bit| number.bit(bit))
            .map(|bit| (*disks, number ^ (BigUint::ONE << bit)));
        lower.chain(earlier).collect()
    }
}

pub(super) struct FourPegTowers;

const FOUR_PEG_DISKS: RangeInclusive<usize> = 1..=1000;

impl Format for FourPegTowers {
    type Input = Vec<usize>;

    fn example(&self) -> Vec<usize> {
        vec![2, 4]
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Vec<usize>, InputError> {
        let mut towers = vec![tokens.number(DISKS_WORD)?];
        while !tokens.is_finished() {
            towers.push(tokens.number(DISKS_WORD)?);
        }
        Ok(towers)
    }

    fn write(&self, towers: &Vec<usize>) -> String {
        towers.iter().map(|disks| line([disks])).collect()
    }

    fn is_within_limits(&self, towers: &Vec<usize>) -> bool {
        towers.iter().all(|disks| FOUR_PEG_DISKS.contains(disks))
    }

    fn answer(&self, towers: &Vec<usize>, limits: &Limits, output: &mut dyn Write) -> Answered {
        towers.iter().zip(1..).try_for_each(|(&disks, case)| {
            Ok(writeln!(output, "Case {case}: {}", tower(disks, 4)?.solve(limits)?.count())?)
        })
    }

    fn searches(&self, towers: Vec<usize>) -> impl Iterator<Item = Searched> {
        towers.into_iter().map(|disks| tower(disks, 4).map(CaseSearch::Moves))
    }

    fn edge_cases(&self) -> Vec<Vec<usize>> {
        // From 64 disks on, moving all but a few with three pegs takes more moves than 64 bits hold.
        vec![vec![1], vec![3, 1, 3], vec![65, 64]]
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<Vec<usize>> {
        vec![FOUR_PEG_DISKS.collect()]
    }

    fn generate(&self, dice: &mut Dice) -> Vec<usize> {
        (0..dice.size(1..=30)).map(|_| dice.size(FOUR_PEG_DISKS)).collect()
    }

    fn shrink(&self, towers: &Vec<usize>) -> Vec<Vec<usize>> {
        let lower = (towers.len() <= 4).then(|| one_simpler(towers, |&disks| smaller(disks, 1)));
        shorter(towers).chain(lower.into_iter().flatten()).collect()
    }
}
