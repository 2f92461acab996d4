//! Random boards and rules, and plain ways to work out what to expect of them.

use boggle::{Board, Boggle, Event, Limits, Neighbours, Rules};
use itertools::Itertools;
use proptest::prelude::*;

pub(crate) type Path = Vec<(usize, usize)>;

pub(crate) fn as_written() -> boggle::ReadOptions {
    let mut options = boggle::ReadOptions::default();
    options.as_written = true;
    options
}

/// Boards of these tiles. They have at least two columns, so that spaces tell the tiles apart.
pub(crate) fn boards(
    most_side: usize,
    tiles: &[&'static str],
) -> impl Strategy<Value = Board> + use<> {
    let tiles = prop::collection::vec(prop::sample::select(tiles.to_vec()), most_side * most_side);
    (1..=most_side, 2..=most_side, tiles).prop_map(|(rows, columns, tiles)| {
        let text = tiles.chunks(columns).take(rows).map(|row| row.join(" ")).join("\n");
        Board::read(&text, &as_written()).unwrap().0
    })
}

/// Small boards with every kind of tile, for words of A, Q, U and Я.
pub(crate) fn mixed_boards() -> impl Strategy<Value = Board> {
    prop_oneof![
        boards(5, &["a", "u", "q", "qu", "я", "aя", "."]),
        boards(3, &["a", "u", "я", "?", "uau", "x"]),
    ]
}

pub(crate) fn rules() -> impl Strategy<Value = Rules> {
    let options = (any::<[bool; 2]>(), prop::bool::weighted(0.2), 1..5usize);
    options.prop_map(|([four, qu], reuse, min_length)| {
        let mut rules = classic(reuse);
        rules.qu = qu;
        rules.min_length = min_length;
        rules.neighbours = if four { Neighbours::Four } else { Neighbours::Eight };
        rules
    })
}

/// The rules that the textbook knows.
pub(crate) fn classic(reuse: bool) -> Rules {
    let mut rules = Rules::default();
    rules.reuse = reuse;
    rules
}

pub(crate) fn boggle(board: &Board, word: &str, rules: &Rules) -> Boggle {
    Boggle::new(board.clone(), word.parse().unwrap(), rules.clone())
}

/// A board with an A in every cell.
pub(crate) fn flat(side: usize) -> Board {
    vec!["a".repeat(side); side].join("/").parse().unwrap()
}

/// The textbook's answer, for a board of single letters.
pub(crate) fn textbook_finds(board: &Board, word: &str, reuse: bool) -> bool {
    let text = board.to_string().to_lowercase();
    let letters = text.lines().map(|row| row.chars().step_by(2).collect()).collect_vec();
    boggle::textbook::has_word(&letters, &word.chars().collect_vec(), reuse)
}

/// The paths that the plain search meets.
pub(crate) fn plain_paths(boggle: &Boggle) -> Vec<Path> {
    let trace = boggle.explain(usize::MAX, &Limits::default()).unwrap();
    let paths = trace.steps().iter().filter_map(|step| match step.event.get() {
        Some(Event::Spelled { path, .. }) => Some(path.clone()),
        _ => None,
    });
    paths.collect()
}

/// Whether `path` spells `word` and keeps to the rules.
pub(crate) fn spells(board: &Board, path: &[(usize, usize)], word: &str, rules: &Rules) -> bool {
    let grid = board.grid();
    let text = |&(row, column): &(usize, usize)| {
        let text = grid[row * grid.columns() + column].to_string().to_lowercase();
        if text == "q" && rules.qu { "qu".to_owned() } else { text }
    };
    let spelled: String = path.iter().map(text).collect();
    let touch = |[a, b]: [&(usize, usize); 2]| match (a.0.abs_diff(b.0), a.1.abs_diff(b.1)) {
        (1, 1) => rules.neighbours == Neighbours::Eight,
        (down, across) => down + across == 1,
    };
    spelled.chars().zip_eq(word.chars()).all(|(tile, letter)| tile == letter || tile == '?')
        && path.iter().array_windows().all(touch)
        && (rules.reuse || path.iter().all_unique())
}
