//! The deprecated names give what their successors give.

#![allow(deprecated)]

use boggle::{Boggle, Dictionary, Limits, Rules, Solver};
use itertools::Itertools;

#[test]
fn a_board_explains_as_its_problem_does() {
    let boggle = Boggle::example();
    let limits = Limits::default();
    let trace = boggle.board().explain(boggle.word(), boggle.rules(), 9, &limits).unwrap();
    assert_eq!(trace.steps(), boggle.explain(9, &limits).unwrap().steps());
}

#[test]
fn borrowed_words_are_the_listed_ones() {
    let dictionary: Dictionary = "Cats\nact".parse().unwrap();
    let solver = Solver::new(&dictionary, Rules::default());
    let found = solver.words(&"ca/ts".parse().unwrap(), &Limits::default()).unwrap();
    let found = found.into_iter().map(|found| (found.word, found.points, found.path)).collect_vec();
    let act = ("act", 1, vec![(0, 1), (0, 0), (1, 0)]);
    let cats = ("Cats", 1, vec![(0, 0), (0, 1), (1, 0), (1, 1)]);
    assert_eq!(found, [act, cats]);
}
