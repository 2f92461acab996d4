//! Simpler versions of an input whose format is unknown. They are guesses, for a validator to sift.
//!
//! What makes a guess likely to be valid is that inputs state their sizes. So each cut of k lines,
//! words or letters is also tried with an earlier number lowered to match: from `3\n7 8 9`, cutting
//! one word gives `2\n8 9`.

use std::ops::Range;

use itertools::Itertools;

use crate::problems::shrink::{smaller, stretches};

/// The numbers that may state a size are the first few of a line.
const MOST_SIZES_IN_A_LINE: usize = 4;
/// Words are made simpler one by one only near the start of an input.
const MOST_WORDS_TO_SIMPLIFY: usize = 200;
/// A guess costs as much as its input is long, so a long input gets only the boldest few.
const MOST_BYTES_OF_GUESSES: usize = 16 << 20;
const FEWEST_GUESSES: usize = 8;

/// A line and a word of that line.
type Place = (usize, usize);

/// Something to take out of an input.
#[derive(Clone)]
enum Cut {
    Lines(Range<usize>),
    /// The same columns of a block of lines. Those are words, or the letters of one-word lines.
    Columns {
        block: Range<usize>,
        columns: Range<usize>,
    },
    /// The same rows and columns of a square block.
    Square {
        block: Range<usize>,
        both: Range<usize>,
    },
    /// One word gives way to another.
    Word(Place, String),
}

/// A cut, and a number that is lowered with it.
type Guess = (Cut, Option<(Place, usize)>);

/// Guesses at simpler inputs, the boldest first.
pub(super) fn simpler(input: &str) -> impl Iterator<Item = String> {
    let lines = input.lines().map(|line| line.split(' ').collect_vec()).collect_vec();
    let cuts = cuts(&lines).into_iter();
    let most = FEWEST_GUESSES.max(MOST_BYTES_OF_GUESSES / input.len().max(1));
    let guesses = cuts.flat_map(|cut| with_sizes(&lines, cut)).take(most).collect_vec();
    guesses.into_iter().map(move |guess| apply(&lines, guess))
}

/// The words of a line, or the letters of its only word.
fn width(line: &[&str]) -> usize {
    if let [word] = line { word.chars().count() } else { line.len() }
}

fn cuts(lines: &[Vec<&str>]) -> Vec<Cut> {
    // The first line is apart from the rest, since it usually holds the sizes.
    let after_first = stretches(lines.len().saturating_sub(1));
    let mut cuts = after_first.map(|cut| Cut::Lines(cut.start + 1..cut.end + 1)).collect_vec();
    for block in blocks(lines).into_iter().take(MOST_WORDS_TO_SIMPLIFY) {
        let width = width(&lines[block.start]);
        for columns in stretches(width).filter(|columns| columns.len() < width) {
            if block.len() == width {
                cuts.push(Cut::Square { block: block.clone(), both: columns.clone() });
            }
            cuts.push(Cut::Columns { block: block.clone(), columns });
        }
    }
    cuts.sort_by_cached_key(|cut| std::cmp::Reverse(cells_cut(lines, cut)));
    let places = lines.iter().enumerate().flat_map(|(row, line)| {
        line.iter().enumerate().map(move |(column, word)| ((row, column), word))
    });
    for (place, word) in places.take(MOST_WORDS_TO_SIMPLIFY) {
        cuts.extend(nearer_to_zero(word).into_iter().map(|number| Cut::Word(place, number)));
    }
    cuts
}

/// Runs of lines that are equally wide. The first line is a block of its own.
fn blocks(lines: &[Vec<&str>]) -> Vec<Range<usize>> {
    let shape = |row: usize| (row == 0, lines[row].len(), width(&lines[row]));
    let starts = (0..lines.len()).filter(|&row| row == 0 || shape(row) != shape(row - 1));
    starts.chain([lines.len()]).tuple_windows().map(|(start, end)| start..end).collect()
}

/// About how much a cut removes.
fn cells_cut(lines: &[Vec<&str>], cut: &Cut) -> usize {
    match cut {
        Cut::Lines(rows) => rows.len() * width(&lines[rows.start]),
        Cut::Columns { block, columns } => block.len() * columns.len(),
        Cut::Square { block, both } => 2 * block.len() * both.len(),
        Cut::Word(..) => 0,
    }
}

/// A few numbers that are smaller than `word`, if it is one: 0, 1, half of it, and one less.
fn nearer_to_zero(word: &str) -> Vec<String> {
    let (sign, digits) = word.strip_prefix('-').map_or(("", word), |digits| ("-", digits));
    let Ok(number) = digits.parse::<usize>() else { return Vec::new() };
    let steps = [0, 1].into_iter().chain(smaller(number, 0).skip(1).take(2));
    let steps = steps.chain([number.saturating_sub(1)]).filter(|&step| step < number).unique();
    steps.map(|step| if step == 0 { "0".to_owned() } else { format!("{sign}{step}") }).collect()
}

/// The cut with each nearby size lowered to match, and then the cut alone.
fn with_sizes(lines: &[Vec<&str>], cut: Cut) -> Vec<Guess> {
    // Several lines may be one case, so a count of cases falls by one.
    let (start, amounts) = match &cut {
        Cut::Lines(rows) => (rows.start, vec![rows.len(), 1]),
        Cut::Columns { block, columns: cut } | Cut::Square { block, both: cut } => {
            (block.start, vec![cut.len()])
        }
        Cut::Word(..) => return vec![(cut, None)],
    };
    // A size stands in the first line, or in the last line above that is of another shape.
    let heading = (0..start).rev().find(|&row| lines[row].len() != lines[start].len());
    let rows = [0, heading.unwrap_or(0), start.saturating_sub(1)].into_iter().unique();
    let mut guesses = Vec::new();
    for row in rows.filter(|&row| row < start && lines[row].len() <= MOST_SIZES_IN_A_LINE) {
        for (column, word) in lines[row].iter().enumerate() {
            let lowered = |amount: &usize| word.parse::<usize>().ok()?.checked_sub(*amount);
            for size in amounts.iter().unique().filter_map(lowered) {
                guesses.push((cut.clone(), Some(((row, column), size))));
            }
        }
    }
    guesses.push((cut, None));
    guesses
}

fn apply(lines: &[Vec<&str>], (cut, size): Guess) -> String {
    let mut lines: Vec<Vec<String>> =
        lines.iter().map(|line| line.iter().map(|&word| word.to_owned()).collect()).collect();
    if let Some(((row, column), size)) = size {
        lines[row][column] = size.to_string();
    }
    match cut {
        Cut::Lines(rows) => drop(lines.drain(rows)),
        Cut::Columns { block, columns } => cut_columns(&mut lines[block], &columns),
        Cut::Square { block, both } => {
            cut_columns(&mut lines[block.clone()], &both);
            lines.drain(block.start + both.start..block.start + both.end);
        }
        Cut::Word((row, column), word) => lines[row][column] = word,
    }
    lines.iter().map(|line| line.join(" ") + "\n").collect()
}

fn cut_columns(block: &mut [Vec<String>], columns: &Range<usize>) {
    for line in block {
        if let [word] = &mut line[..] {
            let kept = word.chars().enumerate().filter(|(column, _)| !columns.contains(column));
            *word = kept.map(|(_, letter)| letter).collect();
        } else {
            line.drain(columns.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::simpler;

    #[test]
    fn sizes_fall_with_what_they_count() {
        for (input, wanted) in [
            ("3\n7 8 9\n", "2\n8 9\n"),
            ("5 3\n1 2\n2 3\n4 5\n", "5 1\n4 5\n"),
            ("2 3\n#.#\n..#\n", "2 1\n#\n#\n"),
            ("3\n0 1 2\n3 0 4\n5 6 0\n", "2\n0 2\n5 0\n"),
            ("2\n1\n5\n2\n6 7\n", "1\n2\n6 7\n"),
            ("-40 7\n", "-20 7\n"),
        ] {
            assert!(simpler(input).any(|guess| guess == wanted), "{input}");
        }
    }

    #[test]
    fn a_long_input_gets_a_few_bold_guesses() {
        let line = "7".repeat(3000) + "\n";
        let guesses: Vec<String> = simpler(&format!("1000\n{}", line.repeat(1000))).collect();
        assert_eq!(guesses.len(), super::FEWEST_GUESSES);
        assert!(guesses.contains(&format!("500\n{}", line.repeat(500))));
    }

    proptest! {
        #[test]
        fn no_guess_is_longer(input in "([0-9한. -]{0,6}\n){0,5}") {
            prop_assert!(simpler(&input).all(|guess| guess.len() <= input.len()));
        }
    }
}
