//! boj-14889.

use combination::Combinations;

use super::matrix::{self, Matrix};
use super::prelude::*;

const PLAYERS: RangeInclusive<usize> = 4..=20;
const STRENGTH: RangeInclusive<usize> = 1..=100;
/// This many players can be split in 20 million ways.
const MOST_ANSWERED: usize = 28;

/// Weak pairs, except those with the `star`. Among many random players, the answer is nearly
/// always 0, and a star prevents that.
fn with_star(dice: &mut Dice, players: usize, star: usize) -> Matrix {
    matrix::from_fn(players, |row, column| {
        dice.roll(if row == star || column == star { 90..=*STRENGTH.end() } else { 1..=9 })
    })
}

/// Four players, of whom the first is stronger with anyone but the `mate`.
fn with_one_even_split(mate: usize) -> Matrix {
    matrix::from_fn(4, |row, column| if row == 0 && column != mate { 5 } else { 1 })
}

pub(super) const TEAMS: Format<Matrix> = Format {
    example: || matrix::from_rows([[0, 3, 8, 2], [5, 0, 1, 9], [6, 4, 0, 7], [1, 2, 6, 0]]),
    read: |tokens| {
        let players = tokens.number_in(2..=usize::MAX, "the number of players")?;
        LimitError::check_size(players, MOST_ANSWERED, "players")?;
        if players % 2 == 1 {
            return Err(tokens.error(ErrorKind::OddPlayers { players }));
        }
        matrix::read(tokens, players, "a strength")
    },
    write: matrix::write,
    is_within_limits: |strengths| {
        PLAYERS.contains(&strengths.len()) && matrix::is_within(strengths, STRENGTH)
    },
    answer: |strengths, limits, output| {
        let players = strengths.len();
        // A player's share is their row and their column. A team's shares count its own pairs
        // twice and the mixed pairs once. Take away the whole table, and what is left is its own
        // pairs less those of the other team.
        let share = |player: usize| -> u64 {
            (0..players)
                .map(|other| (strengths[player][other] + strengths[other][player]) as u64)
                .sum()
        };
        let whole: u64 = strengths.iter().flatten().map(|&strength| strength as u64).sum();
        let first = share(0);

        // The first player is in one of the teams, so it is enough to choose their mates.
        let mut least = u64::MAX;
        let mut meter = limits.meter();
        let stopped = Combinations::new((1..players).map(share), players / 2 - 1)?.visit(|mates| {
            least = least.min(whole.abs_diff(first + mates.iter().sum::<u64>()));
            meter.tick().map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        finished(stopped)?;
        write_line(output, least)
    },
    searches: |strengths| filling(Team { strengths }),
    edge_cases: || {
        vec![
            matrix::from_fn(4, |_, _| 1),
            // Only one half of the table tells the players apart.
            matrix::from_fn(4, |row, _| if row == 0 { 5 } else { 1 }),
            matrix::from_fn(4, |row, _| if row == 3 { 5 } else { 1 }),
            // Teams of two and four would be closer than teams of three.
            matrix::from_fn(6, |row, column| if row == 0 || column == 0 { 6 } else { 1 }),
            // Each split of four players is once the only best one.
            with_one_even_split(1),
            with_one_even_split(2),
            with_one_even_split(3),
        ]
    },
    worst_cases: |dice| {
        let players = *PLAYERS.end();
        vec![
            matrix::from_fn(players, |_, _| dice.roll(STRENGTH)),
            with_star(dice, players, players - 1),
            // The largest answer that a star can give.
            matrix::from_fn(players, |row, column| {
                if row == 0 || column == 0 { *STRENGTH.end() } else { *STRENGTH.start() }
            }),
        ]
    },
    generate: |dice| {
        let players = 2 * dice.size(PLAYERS.start() / 2..=PLAYERS.end() / 2);
        if dice.chance(50) {
            let star = dice.roll(0..=players - 1);
            with_star(dice, players, star)
        } else {
            matrix::from_fn(players, |_, _| dice.roll(STRENGTH))
        }
    },
    shrink: |strengths| matrix::simpler(strengths, 2),
};

/// Each place of the first team takes a later player. The rest are the second team.
#[derive(Debug)]
struct Team {
    strengths: Matrix,
}

impl Team {
    fn strength(&self, team: &[usize]) -> u64 {
        iproduct!(team, team).map(|(&one, &other)| self.strengths[one][other] as u64).sum()
    }
}

impl Filling for Team {
    fn outline(&self) -> Outline {
        Outline {
            title: format!("Split {} players into two even teams", self.strengths.len()),
            rules: "The search chooses the first team, and the rest are the second. A team's strength is \
                the sum over its ordered pairs. The least difference is best.",
            items: (1..=self.strengths.len()).map(|player| player.to_string()).collect(),
            places: self.strengths.len() / 2,
        }
    }

    fn allows(&self, picked: &[usize], player: usize) -> bool {
        ascends(picked, player)
    }

    fn describe(&self, _picked: &[usize], player: usize) -> String {
        format!("player {} joins the first team", player + 1)
    }

    fn outcome(&self, first: &[usize]) -> Result<String, String> {
        let second = (0..self.strengths.len()).filter(|player| !first.contains(player));
        let (one, other) = (self.strength(first), self.strength(&second.collect_vec()));
        Ok(format!("{} apart, with strengths {one} and {other}", one.abs_diff(other)))
    }
}
