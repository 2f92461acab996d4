//! boj-2798.

use backtracking_core::Shard;
use combination::Combinations;

use super::prelude::*;

const HAND: usize = 3;
const AMOUNT: RangeInclusive<usize> = HAND..=100;
const LIMIT: RangeInclusive<usize> = 10..=300_000;
const CARD: RangeInclusive<usize> = 1..=100_000;
/// This many cards make 20 million hands.
const MOST_ANSWERED: usize = 500;
/// Three such cards add up without overflow.
const ANSWERED_CARD: RangeInclusive<usize> = 0..=1_000_000_000;

#[derive(Debug, Clone)]
pub(super) struct Task {
    limit: usize,
    cards: Vec<usize>,
}

impl Task {
    fn new(limit: usize, cards: &[usize]) -> Self {
        Self { limit, cards: cards.to_vec() }
    }

    /// Cards up to `most`, and a limit that some hand meets or just fits under.
    fn random(dice: &mut Dice, amount: usize, most: usize) -> Self {
        let cards = (0..amount).map(|_| dice.roll(1..=most)).collect_vec();
        let hand: usize = dice.shuffled(&cards)[..HAND].iter().sum();
        let room = if dice.chance(30) { 0 } else { dice.roll(0..=most / 2) };
        Self { limit: (hand + room).clamp(*LIMIT.start(), *LIMIT.end()), cards }
    }

    fn sum(&self, picked: &[usize]) -> usize {
        picked.iter().map(|&card| self.cards[card]).sum()
    }
}

pub(super) const BLACKJACK: Format<Task> = Format {
    example: || Task::new(25, &[12, 3, 9, 7, 14]),
    read: |tokens| {
        let amount = tokens.number_in(HAND..=usize::MAX, "the number of cards")?;
        LimitError::check_size(amount, MOST_ANSWERED, "cards")?;
        let limit = tokens.number("M, the largest sum allowed")?;
        let cards = tokens.repeat(amount, |tokens| tokens.number_in(ANSWERED_CARD, "a card"))?;
        let least = cards.iter().k_smallest(HAND).sum();
        if least > limit {
            return Err(InputError::of(ErrorKind::NoHandFits { least, limit }));
        }
        Ok(Task { limit, cards })
    },
    write: |task| line([task.cards.len(), task.limit]) + &line(&task.cards),
    is_within_limits: |Task { limit, cards }| {
        AMOUNT.contains(&cards.len())
            && LIMIT.contains(limit)
            && cards.iter().all(|card| CARD.contains(card))
    },
    answer: |task, limits, output| {
        let mut best = 0;
        let hands = Combinations::new(task.cards.iter().copied(), HAND)?;
        let fitting = hands.with_sum_in(0..=task.limit as i128, |&card| card as i64);
        let _ = fitting.visit(Shard::WHOLE, limits, |hand| {
            best = best.max(hand.iter().sum());
            // No hand can beat one that meets the limit.
            if best == task.limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        write_line(output, best)
    },
    searches: filling,
    edge_cases: || {
        vec![
            Task::new(10, &[1, 1, 1]),
            Task::new(10, &[2, 3, 5]),
            // One card twice, two cards, or four would come closer.
            Task::new(10, &[1, 2, 4]),
            Task::new(10, &[1, 1, 1, 9]),
            Task::new(10, &[1, 2, 3, 4]),
            // The nearest sum is above the limit.
            Task::new(10, &[9, 1, 1, 2]),
            // The best hand is the last, and lacks the largest card that fits.
            Task::new(12, &[7, 1, 4, 4, 4]),
            Task::new(13, &[7, 1, 3, 5, 4]),
            // The best hand is as far from the limit as can be.
            Task::new(*LIMIT.end(), &[1, 1, 1]),
        ]
    },
    worst_cases: |dice| {
        let (amount, most) = (*AMOUNT.end(), *CARD.end());
        // Even cards never meet an odd limit, so no solution can stop early.
        let even = (0..amount).map(|_| 2 * dice.roll(1..=most / 2)).collect_vec();
        vec![
            Task::new(*LIMIT.end(), &vec![most; amount]),
            Task::new(LIMIT.end() - 1, &even),
            Task::random(dice, amount, most),
        ]
    },
    generate: |dice| {
        let amount = dice.size(AMOUNT);
        let most = dice.size(9..=*CARD.end());
        Task::random(dice, amount, most)
    },
    shrink: |&Task { limit, ref cards }| {
        let halved = cards.iter().map(|card| card.div_ceil(2)).collect_vec();
        let with_cards = |cards| Task { limit, cards };
        let lower_limit = smaller(limit, *LIMIT.start()).map(|limit| Task::new(limit, cards));
        let lower_card = one_simpler(cards, |&card| smaller(card, 1)).into_iter().map(with_cards);
        let bolder = shorter(cards).map(with_cards).chain([Task::new(limit.div_ceil(2), &halved)]);
        bolder.chain(lower_limit).chain(lower_card).collect()
    },
};

/// Each place of the hand takes a later card.
impl Filling for Task {
    fn outline(&self) -> Outline {
        Outline {
            title: format!("Choose {HAND} cards whose sum is at most {}", self.limit),
            rules: "The order of the cards does not matter, so each place takes a later card than the one \
                before. The largest sum is best.",
            items: self.cards.iter().map(usize::to_string).collect(),
            places: HAND,
        }
    }

    fn allows(&self, picked: &[usize], card: usize) -> bool {
        ascends(picked, card) && self.sum(picked) + self.cards[card] <= self.limit
    }

    fn describe(&self, picked: &[usize], card: usize) -> String {
        format!("take {}, which makes {}", self.cards[card], self.sum(picked))
    }

    fn why_stuck(&self, _picked: &[usize]) -> String {
        format!("no later card keeps the sum within {}", self.limit)
    }

    fn outcome(&self, picked: &[usize]) -> Result<String, String> {
        let cards = picked.iter().map(|&card| self.cards[card]).join(" + ");
        Ok(format!("{} = {cards}", self.sum(picked)))
    }
}
