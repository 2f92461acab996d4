//! The guided search against the textbook, and the fast path against the guided search.

use boggle::*;
use itertools::Itertools;
use proptest::prelude::*;

fn boards(most_side: usize, tiles: &[&'static str]) -> impl Strategy<Value = Board> + use<> {
    let tiles = prop::collection::vec(prop::sample::select(tiles.to_vec()), most_side * most_side);
    (1..=most_side, 2..=most_side, tiles).prop_map(|(rows, columns, tiles)| {
        Board::parse(&tiles.chunks(columns).take(rows).map(|row| row.join(" ")).join("\n")).unwrap()
    })
}

fn rules() -> impl Strategy<Value = Rules> {
    (any::<[bool; 2]>(), prop::bool::weighted(0.2), 1..5usize).prop_map(
        |([four, qu], reuse, min_length)| {
            let mut rules = Rules::default();
            (rules.reuse, rules.qu, rules.min_length) = (reuse, qu, min_length);
            rules.neighbours = if four { Neighbours::Four } else { Neighbours::Eight };
            rules
        },
    )
}

fn find(board: &Board, word: &str, rules: &Rules) -> Option<Vec<(usize, usize)>> {
    board.find(&Word::new(word, Accents::Kept).unwrap(), rules, &Limits::default()).unwrap()
}

fn spells(board: &Board, path: &[(usize, usize)], word: &str, rules: &Rules) -> bool {
    let text = |&(row, column): &(usize, usize)| match board.grid()
        [row * board.grid().columns() + column]
        .to_string()
        .to_lowercase()
    {
        bare if bare == "q" && rules.qu => "qu".to_owned(),
        text => text,
    };
    let spelled: String = path.iter().map(text).collect();
    let touch = |[a, b]: [&(usize, usize); 2]| match (a.0.abs_diff(b.0), a.1.abs_diff(b.1)) {
        (1, 1) => rules.neighbours == Neighbours::Eight,
        (down, across) => down + across == 1,
    };
    spelled.chars().zip_eq(word.chars()).all(|(tile, letter)| tile == letter || tile == '?')
        && path.iter().array_windows().all(touch)
        && (rules.reuse || path.iter().all_unique())
}

proptest! {
    #[test]
    fn finding_agrees_with_the_textbook(board in boards(12, &["a", "b", "c", "d", "e", "."]), word in "[a-e]{1,7}", reuse in any::<bool>()) {
        let letters = board.to_string().to_lowercase().lines().map(|row| row.chars().step_by(2).collect()).collect_vec();
        let mut rules = Rules::default();
        rules.reuse = reuse;
        prop_assert_eq!(find(&board, &word, &rules).is_some(), textbook::has_word(&letters, &word.chars().collect_vec(), reuse));
    }

    #[test]
    fn every_engine_finds_the_same_words(
        board in prop_oneof![boards(5, &["a", "u", "q", "qu", "я", "aя", "."]), boards(3, &["a", "u", "я", "?", "uau", "x"])],
        words in prop::collection::vec("[aquя]{1,6}", 1..60),
        rules in rules(),
    ) {
        let limits = Limits::default();
        let plainly_found = |word: &&String| {
            let trace = board.explain(&Word::new(word, Accents::Kept).unwrap(), &rules, usize::MAX, &limits).unwrap();
            let found = trace.steps().iter().any(|step| step.kind.name() == "solution");
            assert_eq!(find(&board, word, &rules).map(|path| spells(&board, &path, word, &rules)), found.then_some(true));
            found && word.chars().count() >= rules.min_length
        };
        let expected = words.iter().sorted().dedup().filter(plainly_found).collect_vec();
        let dictionary = Dictionary::new(words.iter().map(String::as_str), Accents::Kept)?;
        let mut solver = Solver::new(&dictionary, rules.clone());
        let found = solver.words(&board, &limits)?;
        prop_assert_eq!(found.iter().map(|found| found.word).collect_vec(), expected);
        prop_assert!(found.iter().all(|found| spells(&board, &found.path, found.word, &rules)));
        for _ in 0..2 {
            let score = solver.score(&board, &limits)?;
            prop_assert_eq!((score.words, score.points), (found.len() as u64, found.iter().map(|found| u64::from(found.points)).sum()));
        }
    }

    #[test]
    fn no_text_panics_a_reader_and_boards_read_back(text in "[aQß2İ.?/ ,\t\r\n\u{301}\u{a8}]{0,24}") {
        let dictionary = Dictionary::parse(&text, Accents::Folded);
        for board in [Board::parse(&text), Board::parse_line(&text)].into_iter().flatten() {
            if let Ok((dictionary, _)) = &dictionary {
                Solver::new(dictionary, Rules::default()).score(&board, &Limits::default())?;
            }
            if board.grid().columns() > 1 && !text.contains('2') {
                prop_assert!(Board::parse(&board.to_string()).ok().is_none_or(|again| again == board));
            }
        }
    }
}

#[test]
fn flat_boards_are_no_trap() {
    let flat = |side: usize| Board::parse(&vec!["a".repeat(side); side].join("/")).unwrap();
    let far_apart = Board::parse("baaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaac").unwrap();
    assert_eq!(find(&flat(6), &"a".repeat(37), &Rules::default()), None);
    assert_eq!(find(&far_apart, &format!("{}bc", "a".repeat(25)), &Rules::default()), None);
    let words = ["a".repeat(24), "a".repeat(23) + "b"];
    let dictionary = Dictionary::new(words.iter().map(String::as_str), Accents::Kept).unwrap();
    for side in [5, 100] {
        assert_eq!(
            Solver::new(&dictionary, Rules::default())
                .score(&flat(side), &Limits::default())
                .unwrap()
                .words,
            1
        );
    }
}

#[test]
fn words_keep_their_spelling_in_any_script() {
    let list = |words: &str, board: &str, accents| {
        let (dictionary, _) = Dictionary::parse(words, accents).unwrap();
        let found = Solver::new(&dictionary, Rules::default())
            .words(&Board::parse(board).unwrap(), &Limits::default())
            .unwrap();
        found.iter().map(|found| found.word).join(" ")
    };
    assert_eq!(list("Café\r\ncafe\r\nCAFÉ", "CA/FE", Accents::Folded), "cafe Café");
    assert_eq!(list("Café\ncafe", "CA/FE\u{301}", Accents::Kept), "Café");
    assert_eq!(list("사과나무\n과일", "사과\n나무", Accents::Kept), "사과나무");
}

#[test]
fn rare_letters_leave_the_fast_path() {
    let words = ('가'..).take(60).map(|letter| format!("{letter}ab")).collect_vec();
    let dictionary = Dictionary::new(words.iter().map(String::as_str), Accents::Kept).unwrap();
    let mut solver = Solver::new(&dictionary, Rules::default());
    assert!(
        words.iter().all(|word| solver
            .score(&Board::parse(word).unwrap(), &Limits::default())
            .unwrap()
            .words
            == 1)
    );
}
