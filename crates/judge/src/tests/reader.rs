//! Reads an input as a solution does, trusting it. It shares no code with the judge's own reader.

use std::str::SplitWhitespace;

use itertools::Itertools;

#[derive(Clone)]
pub(super) struct Reader<'a>(SplitWhitespace<'a>);

impl<'a> Reader<'a> {
    pub(super) fn new(input: &'a str) -> Self {
        Self(input.split_whitespace())
    }

    pub(super) fn is_finished(&self) -> bool {
        self.0.clone().next().is_none()
    }

    pub(super) fn word(&mut self) -> &'a str {
        self.0.next().unwrap()
    }

    pub(super) fn number(&mut self) -> usize {
        self.word().parse().unwrap()
    }

    pub(super) fn numbers(&mut self, amount: usize) -> Vec<usize> {
        (0..amount).map(|_| self.number()).collect()
    }

    /// The characters of each of the next words.
    pub(super) fn rows(&mut self, amount: usize) -> Vec<Vec<char>> {
        (0..amount).map(|_| self.word().chars().collect()).collect()
    }

    /// Reads the number of cases, and ends the answer to each with a line break.
    pub(super) fn cases<T: ToString>(&mut self, mut solve: impl FnMut(&mut Self) -> T) -> String {
        (0..self.number()).map(|_| solve(self).to_string() + "\n").join("")
    }
}
