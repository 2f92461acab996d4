//! A dictionary: the list and the score against the textbook and the plain search.

use boggle::{Accents, Dictionary, LimitError, Limits, ReadOptions, Rules, Solver};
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

#[test]
fn words_keep_their_spelling_in_any_script() {
    let list = |words: &str, board: &str, accents| {
        let (dictionary, _) = Dictionary::parse(words, accents).unwrap();
        let solver = Solver::new(&dictionary, Rules::default());
        let found = solver.list(&board.parse().unwrap(), &Limits::default()).unwrap();
        found.into_iter().map(|found| found.word).join(" ")
    };
    assert_eq!(list("Café\r\ncafe\r\nCAFÉ", "CA/FE", Accents::Folded), "cafe Café");
    assert_eq!(list("Café\ncafe", "CA/FE\u{301}", Accents::Kept), "Café");
    assert_eq!(list("사과나무\n과일", "사과\n나무", Accents::Kept), "사과나무");
}

#[test]
fn rare_letters_leave_the_fast_path() {
    let words = ('가'..).take(60).map(|letter| format!("{letter}ab")).collect_vec();
    let dictionary = dictionary(&words);
    let mut solver = Solver::new(&dictionary, Rules::default());
    for word in words {
        assert_eq!(solver.score(&word.parse().unwrap(), &Limits::default()).unwrap().words, 1);
    }
}

#[test]
fn a_dictionary_holds_its_part_of_the_memory_budget() {
    // These words share little, so their trie has over 150,000 nodes of 16 bytes.
    let list = (0..10_000).map(|number| format!("{number}abcdefghijklmno")).join("\n");
    let read = |limits: &Limits| Dictionary::read(&list, &ReadOptions::default(), limits);
    let tight = Limits::default().with_memory(2 << 20);
    assert_eq!(read(&tight).unwrap_err(), LimitError::Memory.into());
    assert!(tight.reserve(2 << 20).is_ok());

    let ample = Limits::default().with_memory(4 << 20);
    let dictionary = read(&ample).unwrap();
    assert!(ample.reserve(2 << 20).is_err());
    drop(dictionary);
    assert!(ample.reserve(4 << 20).is_ok());
}

#[test]
fn a_solver_counts_its_tables_and_does_without_them_if_it_must() {
    let dictionary: Dictionary = "cat\nact\nscat".parse().unwrap();
    for (budget, has_tables) in [(1 << 20, true), (1 << 14, false)] {
        let limits = Limits::default().with_memory(budget);
        let mut solver = Solver::new(&dictionary, Rules::default());
        assert_eq!(solver.score(&"ca/ts".parse().unwrap(), &limits).unwrap().words, 3);
        assert_eq!(limits.reserve(budget / 2).is_err(), has_tables);
    }
}

#[test]
fn one_solver_scores_hundreds_of_boards_on_both_sides_of_32_cells() {
    let words =
        ["abc", "cab", "bad", "dab", "dead", "decade", "faced", "beef", "quad"].map(String::from);
    let (dictionary, limits) = (dictionary(&words), Limits::default());
    let mut solver = Solver::new(&dictionary, classic(false));
    let mut random = boggle::Random::new(1);
    for round in 0..600 {
        let (rows, columns) = [(3, 3), (4, 8), (2, 2), (3, 11), (3, 4), (8, 8)][round % 6];
        let mut tile = || ["a", "b", "c", "d", "e", "f", "qu", "x", "."][random.below(9)];
        let text = (0..rows).map(|_| (0..columns).map(|_| tile()).join(" ")).join("/");
        let board = text.parse().unwrap();
        let found = solver.list(&board, &limits).unwrap();
        let points = found.iter().map(|found| u64::from(found.points)).sum();
        assert_eq!(
            solver.score(&board, &limits),
            Ok(boggle::Score::new(points, found.len() as u64)),
            "{text}"
        );
    }
}
