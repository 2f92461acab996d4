//! algospot-boggle.

use boggle::{Accents, Rules, Word};

use super::letters::*;
use super::prelude::*;

const SIDE: usize = 5;
const AMOUNT: RangeInclusive<usize> = 1..=10;
const LETTERS: RangeInclusive<usize> = 1..=10;

type Case = (Letters, Vec<String>);

fn case(rows: &str, words: &str) -> Case {
    (grid_of(rows, |letter| letter), words.split(' ').map(str::to_owned).collect())
}

fn rules() -> Rules {
    let mut rules = Rules::default();
    rules.reuse = true;
    rules
}

pub(super) const WORDS: Format<Case> = Format {
    example: || case("BACKX/XXXTX/XXXRX/XKCAX/XXXXX", "BACK TRACK STACK"),
    read: |tokens| Ok((read_board(tokens, SIDE)?, read_words(tokens)?)),
    write: |(letters, words)| picture(letters, |&letter| letter) + &write_words(words),
    is_within_limits: |(_, words)| {
        AMOUNT.contains(&words.len()) && words.iter().all(|word| LETTERS.contains(&word.len()))
    },
    answer: |(letters, words), limits, output| {
        let (board, rules) = (board(letters)?, rules());
        words.iter().try_for_each(|word| {
            let found = board.find(&Word::new(word, Accents::Kept)?, &rules, limits)?.is_some();
            Ok(writeln!(output, "{word} {}", if found { "YES" } else { "NO" })?)
        })
    },
    searches: |(letters, words)| one_search(first_word_search(&letters, &words, rules())),
    edge_cases: || {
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
    },
    worst_cases: |_| {
        let word = "A".repeat(LETTERS.end() - 1) + "B";
        vec![case("AAAAA/AAAAA/AAAAA/AAACC/AAACB", &vec![word; *AMOUNT.end()].join(" "))]
    },
    generate: |dice| {
        let alphabet = dice.pick(&[4, 8, 26]);
        let letters = random_board(dice, SIDE, alphabet);
        let word = |dice: &mut Dice| {
            let length = dice.size(2..=*LETTERS.end());
            random_word(dice, &letters, length)
        };
        let words = (0..dice.size(AMOUNT)).map(|_| word(dice)).collect();
        (letters, words)
    },
    shrink: |(letters, words)| {
        let fewer = simpler_words(words).into_iter().map(|words| (letters.clone(), words));
        let plainer = blanked(letters, 'X').into_iter().map(|letters| (letters, words.clone()));
        fewer.chain(plainer).collect()
    },
};
