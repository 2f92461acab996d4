//! algospot-boggle and boj-9202.

use itertools::{Itertools, iproduct};

use crate::tests::reader::Reader;

/// A row and a column.
type Cell = (usize, usize);

fn cells_with(board: &[Vec<char>], letter: char) -> impl Iterator<Item = Cell> {
    iproduct!(0..board.len(), 0..board.len())
        .filter(move |&(row, column)| board[row][column] == letter)
}

fn are_neighbours(one: Cell, other: Cell) -> bool {
    one != other && one.0.abs_diff(other.0) <= 1 && one.1.abs_diff(other.1) <= 1
}

/// With reuse a path's past does not matter, so it is enough to know where paths can end.
pub(crate) fn has_word_with_reuse(board: &[Vec<char>], word: &[char]) -> bool {
    let mut ends = cells_with(board, word[0]).collect_vec();
    for &letter in &word[1..] {
        let is_reached = |&cell: &Cell| ends.iter().any(|&end| are_neighbours(end, cell));
        ends = cells_with(board, letter).filter(is_reached).collect();
    }
    !ends.is_empty()
}

pub(crate) fn has_word_without_reuse(board: &[Vec<char>], word: &[char]) -> bool {
    can_continue(board, word, &mut Vec::new())
}

fn can_continue(board: &[Vec<char>], word: &[char], path: &mut Vec<Cell>) -> bool {
    let Some(&letter) = word.get(path.len()) else {
        return true;
    };
    for cell in cells_with(board, letter) {
        if path.last().is_none_or(|&last| are_neighbours(last, cell)) && !path.contains(&cell) {
            path.push(cell);
            if can_continue(board, word, path) {
                return true;
            }
            path.pop();
        }
    }
    false
}

/// algospot-boggle.
pub(crate) fn with_reuse(input: &mut Reader<'_>) -> String {
    yes_or_no(input, has_word_with_reuse)
}

/// Says of each word whether `has_word` finds it.
pub(crate) fn yes_or_no(
    input: &mut Reader<'_>,
    has_word: fn(&[Vec<char>], &[char]) -> bool,
) -> String {
    input.cases(|case| {
        let board = case.rows(5);
        let amount = case.number();
        let mut lines = Vec::new();
        for word in case.rows(amount) {
            let answer = if has_word(&board, &word) { "YES" } else { "NO" };
            lines.push(format!("{} {answer}", String::from_iter(word)));
        }
        lines.join("\n")
    })
}

/// boj-9202.
pub(crate) fn scores(input: &mut Reader<'_>) -> String {
    scores_with(input, |length, longest_so_far| length > longest_so_far)
}

/// Goes through the words alphabetically. `is_better` says by their lengths which is the longest.
pub(crate) fn scores_with(input: &mut Reader<'_>, is_better: fn(usize, usize) -> bool) -> String {
    const POINTS_BY_LENGTH: [usize; 9] = [0, 0, 0, 1, 1, 2, 3, 5, 11];
    let amount = input.number();
    let mut words = input.rows(amount);
    words.sort();
    input.cases(|case| {
        let board = case.rows(4);
        let found = words.iter().filter(|word| has_word_without_reuse(&board, word)).collect_vec();
        let mut points = 0;
        let mut longest = found[0];
        for &word in &found {
            points += POINTS_BY_LENGTH[word.len()];
            if is_better(word.len(), longest.len()) {
                longest = word;
            }
        }
        format!("{points} {} {}", String::from_iter(longest), found.len())
    })
}
