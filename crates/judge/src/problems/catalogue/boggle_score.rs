//! boj-9202.

use std::cmp::Reverse;

use boggle::{Accents, Dictionary, Rules, Solver};

use super::letters::*;
use super::prelude::*;

const SIDE: usize = 4;
const WORDS: RangeInclusive<usize> = 2..=299_999;
const LETTERS: RangeInclusive<usize> = 1..=8;
const BOARDS: RangeInclusive<usize> = 2..=29;

type Game = (Vec<String>, Vec<Letters>);

fn game(words: &str, boards: &[&str]) -> Game {
    let boards = boards.iter().map(|rows| grid_of(rows, |letter| letter)).collect();
    (words.split(' ').map(str::to_owned).collect(), boards)
}

fn rules() -> Rules {
    let mut rules = Rules::default();
    rules.min_length = 1;
    rules
}

/// The points, the longest word and the number of words of a board.
type Summary = (u32, String, usize);

fn results((words, boards): &Game, limits: &Limits) -> Result<Vec<Summary>, InputError> {
    let dictionary = Dictionary::new(words.iter().map(String::as_str), Accents::Kept)?;
    let solver = Solver::new(&dictionary, rules());
    let result = |letters| {
        let found = solver.list(&board(letters)?, limits)?;
        let words = found.iter().map(|found| found.word.as_str());
        let longest = words.min_by_key(|word| Reverse(word.chars().count())).unwrap_or("");
        Ok((found.iter().map(|found| found.points).sum(), longest.to_owned(), found.len()))
    };
    boards.iter().map(result).collect()
}

fn random_game(dice: &mut Dice, words: usize, boards: usize, alphabet: usize) -> Game {
    let boards = (0..boards).map(|_| random_board(dice, SIDE, alphabet)).collect_vec();
    // Every board must hold a word, so each gives the start of its first row.
    let start = |letters: &Letters| letters[0][..dice.roll(1..=SIDE)].iter().collect();
    let mut certain = boards.iter().map(start).collect_vec().into_iter();
    let word = || {
        let (letters, length) =
            (&boards[dice.roll(0..=boards.len() - 1)], dice.roll(LETTERS).max(dice.roll(LETTERS)));
        certain.next().unwrap_or_else(|| match words > 1000 && dice.chance(80) {
            true => (0..*LETTERS.end()).map(|_| random_letter(dice, alphabet.max(6))).collect(),
            false => random_word(dice, letters, length),
        })
    };
    let different = std::iter::repeat_with(word).take(2 * words + boards.len()).unique();
    let words = different.take(words.max(boards.len())).collect_vec();
    (dice.shuffled(&words), boards)
}

/// Gives a lone word or a lone board a second one. It rolls no dice, so a seed keeps its other games.
fn with_two_of_each((mut words, mut boards): Game) -> Game {
    if let [word] = &words[..] {
        // A lone word is the start of a row, so it has room for another letter.
        words.push(format!("{word}Z"));
    }
    if let [letters] = &boards[..] {
        // The first row stays, since it holds a word.
        let mut second = letters.clone();
        second[1..].reverse();
        boards.push(second);
    }
    (words, boards)
}

pub(super) const SCORES: Format<Game> = Format {
    example: || game("BACK TRACK STACK", &["BACK/XRXX/XTXX/XXXX", "STAC/XXXK/XXXX/XXXX"]),
    read: |tokens| {
        let (words, boards) = (read_words(tokens)?, tokens.number("the number of boards")?);
        Ok((words, tokens.repeat(boards, |tokens| read_board(tokens, SIDE))?))
    },
    write: |(words, boards)| {
        let pictures = boards.iter().map(|letters| picture(letters, |&letter| letter)).join("\n");
        format!("{}\n{}\n{pictures}", write_words(words), boards.len())
    },
    is_within_limits: |game @ (words, boards)| {
        WORDS.contains(&words.len())
            && words.iter().all(|word| LETTERS.contains(&word.len()))
            && words.iter().all_unique()
            && BOARDS.contains(&boards.len())
            && results(game, &Limits::default())
                .is_ok_and(|results| results.iter().all(|(_, _, words)| *words > 0))
    },
    answer: |game, limits, output| {
        Ok(results(game, limits)?.iter().try_for_each(|(points, longest, words)| {
            writeln!(output, "{points} {longest} {words}")
        })?)
    },
    searches: |(words, boards)| {
        let search = move |letters| first_word_search(&letters, &words, rules());
        Box::new(boards.into_iter().map(search))
    },
    edge_cases: || {
        let alphabet = "ABCD/EFGH/IJKL/MNOP";
        vec![
            game("A Z", &[alphabet, alphabet]),
            game("PON ABC ABA DE", &[alphabet, alphabet]),
            game("AAA B", &["AAAA/AAAA/AAAA/AAAA", alphabet]),
            game("AB ABC ABCD ABCDH ABCDHG ABCDHGF ABCDHGFE", &[alphabet, alphabet]),
            // On one board or the other, the B that is tried first must be given back.
            game("ABBC A", &["ABCX/BXXX/XXXX/XXXX", "ABXX/BXXX/CXXX/XXXX"]),
        ]
    },
    worst_cases: |dice| vec![random_game(dice, *WORDS.end(), *BOARDS.end(), 6)],
    generate: |dice| {
        // The full dictionary is left to the worst case, since it takes every solution seconds.
        let (words, boards, alphabet) =
            (dice.size(2..=WORDS.end() / 20), dice.size(1..=*BOARDS.end()), dice.pick(&[3, 8, 26]));
        with_two_of_each(random_game(dice, words, boards, alphabet))
    },
    shrink: |(words, boards)| {
        let on = |boards| (words.clone(), boards);
        let fewer_boards =
            shorter(boards).take(if words.len() > 1000 { 4 } else { usize::MAX }).map(on);
        let plainer = (words.len() + boards.len() <= 6)
            .then(|| one_simpler(boards, |letters| blanked(letters, 'X')));
        let fewer_words = simpler_words(words).into_iter().map(|words| (words, boards.clone()));
        fewer_boards.chain(fewer_words).chain(plainer.into_iter().flatten().map(on)).collect()
    },
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn even_the_smallest_games_have_two_words_and_two_boards() {
        let lone = game("ABCD", &["ABCD/EFGH/IJKL/MNOP"]);
        assert!(!(SCORES.is_within_limits)(&lone));
        assert!((SCORES.is_within_limits)(&with_two_of_each(lone)));
        for seed in 0..20 {
            assert!((SCORES.is_within_limits)(&(SCORES.generate)(&mut Dice::new(seed, 0))));
        }
    }
}
