//! A dictionary: the list and the score against the textbook and the plain search.

use boggle::{Accents, Dictionary, Limits, Rules, Solver};
use itertools::Itertools;
use proptest::prelude::*;

use crate::cases::*;

fn dictionary(words: &[String]) -> Dictionary {
    Dictionary::new(words.iter().map(String::as_str), Accents::Kept).unwrap()
}

proptest! {
    #[test]
    fn the_list_and_the_score_agree_with_the_textbook(
        boards in prop::collection::vec(boards(6, &["a", "b", "c", "d", "."]), 3),
        words in prop::collection::btree_set("[a-d]{1,7}", 1..40),
        reuse in prop::bool::weighted(0.2),
    ) {
        let limits = Limits::default();
        let words = Vec::from_iter(words);
        let dictionary = dictionary(&words);
        // One solver serves boards of different shapes.
        let mut solver = Solver::new(&dictionary, classic(reuse));
        for board in boards {
            let counts = |word: &&String| word.len() >= 3 && textbook_finds(&board, word, reuse);
            let expected = words.iter().filter(counts).collect_vec();
            let found = solver.list(&board, &limits)?;
            prop_assert_eq!(&found.iter().map(|found| &found.word).collect_vec(), &expected);

            let points = expected.iter().map(|word| [1, 1, 2, 3, 5][word.len() - 3]).sum();
            let score = solver.score(&board, &limits)?;
            prop_assert_eq!((score.words, score.points), (expected.len() as u64, points));
        }
    }

    #[test]
    fn every_engine_finds_the_same_words(
        board in mixed_boards(),
        words in prop::collection::vec("[aquя]{1,6}", 1..60),
        rules in rules(),
    ) {
        let limits = Limits::default();
        let counts = |word: &&String| {
            let is_long_enough = word.chars().count() >= rules.min_length;
            is_long_enough && !plain_paths(&boggle(&board, word, &rules)).is_empty()
        };
        let expected = words.iter().sorted().dedup().filter(counts).collect_vec();
        let dictionary = dictionary(&words);
        let mut solver = Solver::new(&dictionary, rules.clone());
        let found = solver.list(&board, &limits)?;
        prop_assert_eq!(found.iter().map(|found| &found.word).collect_vec(), expected);
        prop_assert!(found.iter().all(|found| spells(&board, &found.path, &found.word, &rules)));

        // Scoring twice shows that the first board leaves nothing behind.
        let points = found.iter().map(|found| u64::from(found.points)).sum();
        for _ in 0..2 {
            let score = solver.score(&board, &limits)?;
            prop_assert_eq!((score.words, score.points), (found.len() as u64, points));
        }
    }
}

#[test]
fn flat_boards_are_no_trap() {
    let dictionary = dictionary(&["a".repeat(24), "a".repeat(23) + "b"]);
    let mut solver = Solver::new(&dictionary, Rules::default());
    for side in [5, 100] {
        assert_eq!(solver.score(&flat(side), &Limits::default()).unwrap().words, 1);
    }
}
