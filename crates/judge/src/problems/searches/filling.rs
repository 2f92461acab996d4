//! The search of most course problems: fill places one after another, each with one of some items.

use std::fmt::Debug;

use backtracking_core::{Narrate, Search};

/// What stays the same throughout such a search.
#[doc(hidden)]
#[derive(Debug)]
pub struct Outline {
    /// What the search is to do.
    pub title: String,
    /// The rules, and the order in which the search goes.
    pub rules: &'static str,
    /// The names of the items.
    pub items: Vec<String>,
    /// The number of places.
    pub places: usize,
}

/// What is particular to one such problem. `picked` holds the item of each filled place.
#[doc(hidden)]
pub trait Filling: Debug {
    /// What is to be filled, and with what.
    fn outline(&self) -> Outline;

    /// How often each item may be taken, where no numbers mean once each, and `None` without end.
    fn copies(&self) -> Option<&[usize]> {
        Some(&[])
    }

    /// Whether `item` may go in the next place.
    fn allows(&self, _picked: &[usize], _item: usize) -> bool {
        true
    }

    /// Words for the latest pick, which is `item`.
    fn describe(&self, picked: &[usize], item: usize) -> String;

    /// Why no item may go in the next place.
    fn why_stuck(&self, _picked: &[usize]) -> String {
        "no item is left for the next place".to_owned()
    }

    /// With every place filled: the solution, or why this is none.
    fn outcome(&self, picked: &[usize]) -> Result<String, String>;

    /// If it is drawn on a square board, what each square shows at the start.
    fn squares(&self) -> Option<Vec<char>> {
        None
    }

    /// What to draw the latest pick from: the item or, on a board, a square and its new sign.
    fn marks(&self, _picked: &[usize], item: usize) -> Vec<usize> {
        vec![item]
    }
}

/// Whether `item` comes after every pick, so that no set is met in a second order.
pub(crate) fn ascends(picked: &[usize], item: usize) -> bool {
    picked.last().is_none_or(|&last| last < item)
}

pub(super) struct FillingSearch<'a> {
    problem: &'a dyn Filling,
    outline: Outline,
    picked: Vec<usize>,
}

impl<'a> FillingSearch<'a> {
    pub(super) fn new(problem: &'a dyn Filling) -> Self {
        Self { problem, outline: problem.outline(), picked: Vec::new() }
    }

    fn outcome(&self) -> Option<Result<String, String>> {
        (self.picked.len() == self.outline.places).then(|| self.problem.outcome(&self.picked))
    }
}

impl<'a> Search for FillingSearch<'a> {
    type Choice = usize;

    fn choices(&self) -> impl Iterator<Item = usize> + use<'a> {
        if self.picked.len() < self.outline.places { 0..self.outline.items.len() } else { 0..0 }
    }

    fn allows(&self, item: usize) -> bool {
        self.problem.allows(&self.picked, item)
    }

    fn apply(&mut self, item: usize) {
        self.picked.push(item);
    }

    fn undo(&mut self, _item: usize) {
        self.picked.pop();
    }

    fn is_solution(&self) -> bool {
        matches!(self.outcome(), Some(Ok(_)))
    }
}

impl Narrate for FillingSearch<'_> {
    fn describe(&self, item: usize) -> String {
        self.problem.describe(&self.picked, item)
    }

    fn marks(&self, item: usize) -> Vec<usize> {
        self.problem.marks(&self.picked, item)
    }

    fn dead_end(&self) -> String {
        self.outcome().and_then(Result::err).unwrap_or_else(|| self.problem.why_stuck(&self.picked))
    }

    fn solution(&self) -> String {
        self.outcome().and_then(Result::ok).unwrap_or_default()
    }
}
