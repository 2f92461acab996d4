//! algospot-boggle, and the boards and words that it shares with boj-9202.

use std::io::Write;
use std::ops::RangeInclusive;

use backtracking_core::Limits;
use boggle::{Accents, Board, Rules, Word};
use itertools::Itertools;
use puzzle_input::InputError;

use super::{grid_of, line, picture, span};
use crate::engine::dice::Dice;
use crate::engine::format::{Answered, Format};
use crate::engine::shrink::{blanked, one_simpler, shorter};
use crate::engine::tokens::Tokens;

const SIDE: usize = 5;
const WORDS: RangeInclusive<usize> = 1..=10;
const LETTERS: RangeInclusive<usize> = 1..=10;

pub(super) type Letters = Vec<Vec<char>>;

pub(super) fn read_board(tokens: &mut Tokens<'_>, side: usize) -> Result<Letters, InputError> {
    tokens.grid((side, side), "a letter", |letter| {
        letter.is_alphabetic().then(|| letter.to_ascii_uppercase())
    })
}

pub(super) fn read_words(tokens: &mut Tokens<'_>) -> Result<Vec<String>, InputError> {
    let words = tokens.number("the number of words")?;
    tokens.repeat(words, |tokens| {
        let word = tokens.word("a word")?;
        if word.text().chars().all(char::is_alphabetic) {
            Ok(word.text().to_ascii_uppercase())
        } else {
            Err(word.expected("a word"))
        }
    })
}

pub(super) fn write_words(words: &[String]) -> String {
    line([words.len()]) + &words.iter().flat_map(|word| [word, "\n"]).collect::<String>()
}

pub(super) fn board(letters: &Letters) -> Result<Board, InputError> {
    Board::parse(&picture(letters, |&letter| letter))
}

/// A letter from the start of the alphabet. The fewer there are, the more paths a word has.
pub(super) fn random_letter(dice: &mut Dice, alphabet: usize) -> char {
    char::from(b'A' + dice.roll(0..=alphabet - 1) as u8)
}

/// A word that is on the board if cells may be reused, or one that nearly is: it has a wrong letter,
/// stays on a cell, or wraps around an edge.
pub(super) fn random_word(dice: &mut Dice, letters: &Letters, length: usize) -> String {
    let side = letters.len();
    let mut cell = [dice.roll(0..=side - 1), dice.roll(0..=side - 1)];
    let slip = dice.roll(0..=2 * length);
    let mut letter = |place: usize| {
        let letter = if place == slip && dice.chance(40) {
            random_letter(dice, 26)
        } else {
            letters[cell[0]][cell[1]]
        };
        let steps =
            std::iter::repeat_with(|| cell.map(|at| (at + side + dice.roll(0..=2) - 1) % side));
        let is_legal = |next: &[usize; 2]| {
            *next != cell && next[0].abs_diff(cell[0]) <= 1 && next[1].abs_diff(cell[1]) <= 1
        };
        cell = { steps }.find(|next| place + 1 == slip || is_legal(next)).unwrap_or(cell);
        letter
    };
    (0..length).map(&mut letter).collect()
}

pub(super) fn simpler_words(words: &[String]) -> Vec<Vec<String>> {
    const FEW: usize = 4;
    let clipped = |word: &String| {
        shorter(&word.chars().collect_vec())
            .map(String::from_iter)
            .filter(|word| !word.is_empty())
            .collect_vec()
    };
    shorter(words)
        .chain((words.len() <= FEW).then(|| one_simpler(words, clipped)).into_iter().flatten())
        .collect()
}

pub(super) struct Words;

type Case = (Letters, Vec<String>);

fn case(rows: &str, words: &str) -> Case {
    (grid_of(rows, |letter| letter), words.split(' ').map(str::to_owned).collect())
}

impl Format for Words {
    type Input = Case;

    fn statement(&self) -> String {
        format!(
            "A case is {SIDE} rows of {SIDE} capitals, a number N from {}, and N words of {} capitals.\n\
             A word moves between the eight neighbours. It may use a cell again, but not twice in a row.\n\
             For each word print the word and YES or NO.",
            span(&WORDS),
            span(&LETTERS)
        )
    }

    fn example(&self) -> Case {
        case("BACKX/XXXTX/XXXRX/XKCAX/XXXXX", "BACK TRACK STACK")
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Case, InputError> {
        Ok((read_board(tokens, SIDE)?, read_words(tokens)?))
    }

    fn write(&self, (letters, words): &Case) -> String {
        picture(letters, |&letter| letter) + &write_words(words)
    }

    fn is_within_limits(&self, (_, words): &Case) -> bool {
        WORDS.contains(&words.len()) && words.iter().all(|word| LETTERS.contains(&word.len()))
    }

    fn answer(&self, (letters, words): &Case, limits: &Limits, output: &mut dyn Write) -> Answered {
        let (board, mut rules) = (board(letters)?, Rules::default());
        rules.reuse = true;
        words.iter().try_for_each(|word| {
            let found = board.find(&Word::new(word, Accents::Kept)?, &rules, limits)?.is_some();
            Ok(writeln!(output, "{word} {}", if found { "YES" } else { "NO" })?)
        })
    }

    fn edge_cases(&self) -> Vec<Case> {
        let alphabet = "ABCDE/FGHIJ/KLMNO/PQRST/UVWXY";
        ["A Y Z", "ABA AA", "EF AE AU", "MG MH MI ML MN MQ MR MS", "AFKPUVWXYT YTOJEDCBAF"]
            .map(|words| case(alphabet, words))
            .to_vec()
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<Case> {
        let word = "A".repeat(LETTERS.end() - 1) + "B";
        vec![case("AAAAA/AAAAA/AAAAA/AAACC/AAACB", &vec![word; *WORDS.end()].join(" "))]
    }

    fn generate(&self, dice: &mut Dice) -> Case {
        let alphabet = dice.pick(&[4, 8, 26]);
        let letters = dice.grid(SIDE, SIDE, |dice| random_letter(dice, alphabet));
        let word = |dice: &mut Dice| {
            let length = dice.size(2..=*LETTERS.end());
            random_word(dice, &letters, length)
        };
        let words = (0..dice.size(WORDS)).map(|_| word(dice)).collect();
        (letters, words)
    }

    fn shrink(&self, (letters, words): &Case) -> Vec<Case> {
        let fewer = simpler_words(words).into_iter().map(|words| (letters.clone(), words));
        fewer
            .chain(blanked(letters, 'X').into_iter().map(|letters| (letters, words.clone())))
            .collect()
    }
}
