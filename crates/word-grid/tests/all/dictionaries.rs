//! Dictionaries and solvers: spellings, memory, and the quick score against the list.

use itertools::Itertools;
use word_grid::{
    Accents, Dictionary, LimitError, Limits, Random, ReadOptions, Rules, Score, Solver,
};

fn dictionary(words: &[String]) -> Dictionary {
    Dictionary::new(words.iter().map(String::as_str), Accents::Kept).unwrap()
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
    let mut solver = Solver::new(&dictionary, Rules::default());
    let mut random = Random::new(1);
    for round in 0..600 {
        let (rows, columns) = [(3, 3), (4, 8), (2, 2), (3, 11), (3, 4), (8, 8)][round % 6];
        let mut tile = || ["a", "b", "c", "d", "e", "f", "qu", "x", "."][random.below(9)];
        let text = (0..rows).map(|_| (0..columns).map(|_| tile()).join(" ")).join("/");
        let board = text.parse().unwrap();
        let found = solver.list(&board, &limits).unwrap();
        let points = found.iter().map(|found| u64::from(found.points)).sum();
        assert_eq!(
            solver.score(&board, &limits),
            Ok(Score::new(points, found.len() as u64)),
            "{text}"
        );
    }
}

#[test]
fn a_dictionary_for_one_board_has_all_its_words() {
    let words = "zoo\nwoo\nquit\nsuit\nquite\ncafe\nCafé\nface\nMASSE\nmasse\nMaße\nfine\nre-do";
    let (mut rules, limits) = (Rules::default(), Limits::default());
    rules.qu = true;
    for (board, found) in
        [("qi/et", 2), ("ca/fé", 3), ("ma/ße", 1), ("?o/o.", 2), ("ﬁn/e.", 1), ("xy/xy", 0)]
    {
        let mut options = ReadOptions::from(Accents::Folded);
        let board: word_grid::Board = board.parse().unwrap();
        let mut list = |only_for| {
            options.only_for = only_for;
            let (dictionary, _) = Dictionary::read(words, &options, &limits).unwrap();
            (
                dictionary.check(&board),
                Solver::new(&dictionary, rules.clone()).list(&board, &limits).unwrap(),
            )
        };
        let whole = list(None);
        assert_eq!((whole.1.len(), list(Some(board.clone()))), (found, whole));
    }
}
