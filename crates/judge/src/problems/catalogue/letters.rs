//! The boards and words of the two Boggle problems.

use boggle::{Board, Rules};

use super::prelude::*;
use crate::problems::searches::Searched;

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
    picture(letters, |&letter| letter).parse()
}

pub(super) fn first_word_search(letters: &Letters, words: &[String], rules: Rules) -> Searched {
    let word = words.first().cloned().unwrap_or_default();
    Ok(CaseSearch::Word { board: board(letters)?, rules, word })
}

/// A letter from the start of the alphabet. The fewer there are, the more paths a word has.
pub(super) fn random_letter(dice: &mut Dice, alphabet: usize) -> char {
    char::from(b'A' + dice.roll(0..=alphabet - 1) as u8)
}

pub(super) fn random_board(dice: &mut Dice, side: usize, alphabet: usize) -> Letters {
    dice.grid(side, side, |dice| random_letter(dice, alphabet))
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
    shorter_or_simpler(words, |word| {
        let letters = word.chars().collect_vec();
        shorter(&letters).map(String::from_iter).filter(|word| !word.is_empty()).collect()
    })
}
