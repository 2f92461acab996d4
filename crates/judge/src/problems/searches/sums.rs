//! Subsets with a sum, and the best hand of cards.

use itertools::Itertools;

use super::filling::{Filling, Outline, ascends};

/// Each number is taken or left out.
#[derive(Debug)]
pub(crate) struct TakeOrLeave {
    pub(crate) numbers: Vec<i64>,
    pub(crate) sum: i64,
}

const TAKE: usize = 0;

impl Filling for TakeOrLeave {
    fn outline(&self) -> Outline {
        Outline {
            title: format!(
                "Find the subsets of {} whose sum is {}",
                self.numbers.iter().join(" "),
                self.sum
            ),
            rules: "Each number in turn is taken or left out. Numbers may be negative, so the sum is \
                compared only at the end. The empty subset does not count.",
            items: vec!["take".to_owned(), "leave".to_owned()],
            places: self.numbers.len(),
        }
    }

    fn describe(&self, picked: &[usize], item: usize) -> String {
        let verb = if item == TAKE { "take" } else { "leave out" };
        format!("{verb} {}", self.numbers[picked.len() - 1])
    }

    fn outcome(&self, picked: &[usize]) -> Result<String, String> {
        let taken = picked.iter().positions(|&item| item == TAKE);
        let taken = taken.map(|place| i128::from(self.numbers[place])).collect_vec();
        match taken.iter().sum::<i128>() {
            _ if taken.is_empty() => Err("the empty subset does not count".to_owned()),
            sum if sum == self.sum.into() => Ok(taken.iter().join(" ")),
            sum => Err(format!("the sum is {sum}")),
        }
    }
}

/// Each place of the hand takes a later card.
#[derive(Debug)]
pub(crate) struct Hand {
    pub(crate) cards: Vec<usize>,
    pub(crate) size: usize,
    pub(crate) limit: usize,
}

impl Hand {
    fn sum(&self, picked: &[usize]) -> usize {
        picked.iter().map(|&card| self.cards[card]).sum()
    }
}

impl Filling for Hand {
    fn outline(&self) -> Outline {
        Outline {
            title: format!("Choose {} cards whose sum is at most {}", self.size, self.limit),
            rules: "The order of the cards does not matter, so each place takes a later card than the one \
                before. The largest sum is best.",
            items: self.cards.iter().map(usize::to_string).collect(),
            places: self.size,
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
