//! algospot-boggle.

use boggle::{Accents, Rules, Word};

use super::letters::{
    Letters, board, first_word_search, random_letter, random_word, read_board, read_words,
    simpler_words, write_words,
};
use super::prelude::*;

const SIDE: usize = 5;
const WORDS: RangeInclusive<usize> = 1..=10;
const LETTERS: RangeInclusive<usize> = 1..=10;

pub(super) struct Words;

type Case = (Letters, Vec<String>);

fn case(rows: &str, words: &str) -> Case {
    (grid_of(rows, |letter| letter), words.split(' ').map(str::to_owned).collect())
}

fn rules() -> Rules {
    let mut rules = Rules::default();
    rules.reuse = true;
    rules
}

impl Format for Words {
    type Input = Case;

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
        let (board, rules) = (board(letters)?, rules());
        words.iter().try_for_each(|word| {
            let found = board.find(&Word::new(word, Accents::Kept)?, &rules, limits)?.is_some();
            Ok(writeln!(output, "{word} {}", if found { "YES" } else { "NO" })?)
        })
    }

    fn searches(&self, (letters, words): Case) -> impl Iterator<Item = Searched> {
        once(first_word_search(&letters, &words, rules()))
    }

    fn edge_cases(&self) -> Vec<Case> {
        let alphabet = "ABCDE/FGHIJ/KLMNO/PQRST/UVWXY";
        vec![
            case(alphabet, "A Y Z"),
            case(alphabet, "ABA AA"),
            case(alphabet, "EF AE AU"),
            case(alphabet, "MG MH MI ML MN MQ MR MS"),
            case(alphabet, "AFKPUVWXYT YTOJEDCBAF"),
            // The first A leads nowhere, and the word comes twice.
            case("AXXXX/XXXXX/XXXXX/XXXXX/XXXBA", "AB AB"),
        ]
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
