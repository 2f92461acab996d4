//! Made boards against their dice, their words, and trying every board.

use std::ops::ControlFlow::{Break, Continue};

use backtracking_core::StepKind;
use itertools::{Itertools, repeat_n};
use proptest::prelude::*;
use word_grid::*;

fn dictionary(words: &str) -> Dictionary {
    Dictionary::new(words.split(' '), Accents::Kept).unwrap()
}

fn samples(maker: &BoardMaker<'_>, least: Score, amount: usize) -> Vec<Board> {
    let mut boards = Vec::new();
    let keep = |board| {
        boards.push(board);
        if boards.len() == amount { Break(()) } else { Continue(()) }
    };
    maker.samples(least, &mut Random::new(1), &Limits::default(), keep).unwrap();
    boards
}

fn every_board(letters: &str, rows: usize, columns: usize) -> impl Iterator<Item = Board> {
    let fillings = repeat_n(letters.chars(), rows * columns).multi_cartesian_product();
    fillings
        .map(move |cells| cells.chunks(columns).map(String::from_iter).join("/").parse().unwrap())
}

proptest! {
    #[test]
    fn a_board_is_made_exactly_if_there_is_one(
        texts in prop::collection::vec("[abc]{1,5}", 1..5),
        (rows, columns) in prop::sample::select(vec![(1, 5), (4, 1), (2, 2), (2, 3), (3, 2)]),
        [reuse, has_corners] in any::<[bool; 2]>(),
    ) {
        let mut rules = Rules::default();
        rules.reuse = reuse;
        rules.neighbours = if has_corners { Neighbours::Eight } else { Neighbours::Four };
        let (words, limits) = (texts.iter().map(|text| text.parse().unwrap()).collect_vec(), Limits::default());
        let holds_all = |board: &Board| words.iter().all(|word| board.find(word, &rules, &limits).unwrap().is_some());
        let exists = every_board("abc", rows, columns).any(|board| holds_all(&board));

        let dictionary = dictionary("xyz");
        let maker = BoardMaker::new(&dictionary, rules.clone(), rows, columns)?;
        let made = maker.make(&words, &mut Random::new(1), &limits)?;
        prop_assert_eq!(made.as_ref().map(holds_all), exists.then_some(true));
        let trace = maker.explain(&words, 5000, &limits)?;
        prop_assert!(trace.is_cut() || (trace.count(StepKind::Solution) > 0) == exists);
    }

    #[test]
    fn a_line_reads_back_as_its_board(
        tiles in prop::collection::vec(prop::sample::select(vec!["a", "x", "qu", "ß", "가", "ㄱ", "क", "ि", "?", "."]), 16),
        columns in prop::sample::select(vec![2, 4, 16]),
    ) {
        let board: Board = tiles.chunks(columns).map(|row| row.join(" ")).join("\n").parse()?;
        prop_assert_eq!(&Board::parse_line(&board.to_line())?, &board);
        prop_assert_eq!(&Board::read(&board.to_line(), &ReadOptions::default())?.0, &board);
    }
}

#[test]
fn words_fit_a_corner_of_a_large_board_and_q_may_hold_its_u() {
    let (dictionary, limits) = (dictionary("xyz"), Limits::default());
    let mut rules = Rules::default();
    rules.qu = true;
    let make = |text: &str, rows, columns| {
        let maker = BoardMaker::new(&dictionary, rules.clone(), rows, columns).unwrap();
        let word = text.parse().unwrap();
        let board = maker.make(std::slice::from_ref(&word), &mut Random::new(1), &limits)?;
        Ok::<_, InputError>(
            board.map(|board| board.find(&word, &rules, &limits).unwrap().is_some()),
        )
    };
    for (rows, columns) in [(2, 2), (40, 30), (1, 200), (200, 1)] {
        assert_eq!(make("quick", rows, columns), Ok(Some(true)));
        assert_eq!(make("qat", rows, columns), Ok(None));
    }
    assert!(matches!(make(&"a".repeat(150), 20, 20), Err(InputError::Limit(_))));
    assert!(matches!(
        make("it's", 4, 4).unwrap_err().kind(),
        Some(ErrorKind::NotAllLetters { sign: '\'', .. })
    ));
}

#[test]
fn each_die_lands_once_and_fairly() {
    let dictionary = dictionary("xyz");
    let maker = BoardMaker::new(&dictionary, Rules::default(), 1, 2).unwrap();
    let error = maker.clone().with_dice(Dice::classic()).unwrap_err();
    assert_eq!(error.to_string(), "1 by 2 takes 2 dice, but there are 16");
    let maker = maker.with_dice("My two dice\nAB\n\nqu, c, d\n".parse().unwrap()).unwrap();
    let counts =
        samples(&maker, Score::default(), 6000).into_iter().counts_by(|board| board.to_line());
    assert_eq!(counts.len(), 12, "{counts:?}");
    assert!(
        counts.contains_key("Qu A/") && counts.values().all(|times| times.abs_diff(500) < 90),
        "{counts:?}"
    );
}

#[test]
fn english_gets_the_real_dice_and_other_words_their_own_letters() {
    let letters = |words, side| {
        let dictionary = dictionary(words);
        let maker = BoardMaker::new(&dictionary, Rules::default(), side, side).unwrap();
        let boards = samples(&maker, Score::default(), 200);
        boards.iter().flat_map(|board| board.grid().cells()).counts_by(Tile::to_string)
    };
    for side in [4, 5] {
        assert_eq!(letters("the and with which", side).len(), 26);
    }
    assert_eq!(letters("the and with which", 3).len(), 9);
    let korean = letters("가가가 나 it's", 4);
    assert_eq!(korean.keys().sorted().join(""), "IST가나");
    assert!((2.5..3.5).contains(&(korean["가"] as f64 / korean["나"] as f64)), "{korean:?}");
}

#[test]
fn kept_boards_are_rich_enough_and_a_hopeless_demand_ends_at_a_limit() {
    let dictionary = dictionary("cat act tact cast cats scat");
    let maker = BoardMaker::new(&dictionary, Rules::default(), 2, 3).unwrap();
    let mut solver = Solver::new(&dictionary, Rules::default());
    for board in samples(&maker, Score::new(0, 5), 20) {
        assert!(solver.score(&board, &Limits::default()).unwrap().words >= 5);
    }
    let limits = Limits::default().with_timeout(std::time::Duration::from_millis(50));
    assert_eq!(maker.sample(Score::new(7, 0), &mut Random::new(1), &limits), Err(LimitError::Time));
}

#[test]
fn the_search_finds_the_best_of_all_small_boards() {
    let dictionary = dictionary("tea eat ate teat tet tat eta tete taata attatt");
    let limits = Limits::default();
    let mut solver = Solver::new(&dictionary, Rules::default());
    let scores =
        every_board("aet", 2, 3).map(|board| solver.score(&board, &limits).unwrap()).collect_vec();
    let maker = BoardMaker::new(&dictionary, Rules::default(), 2, 3).unwrap();
    let best = |by| maker.best(by, Some(3000), &mut Random::new(1), &limits).unwrap();
    let (board, by_points) = best(Richness::Points);
    assert_eq!(Some(by_points.points), scores.iter().map(|score| score.points).max());
    assert_eq!(Some(best(Richness::Words).1.words), scores.iter().map(|score| score.words).max());
    assert_eq!(solver.score(&board, &limits), Ok(by_points));
}
