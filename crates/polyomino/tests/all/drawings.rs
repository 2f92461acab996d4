//! Boards in outline, and in other signs.

use itertools::Itertools;
use polyomino::*;
use proptest::prelude::*;

fn read(text: &str, free: Option<&str>) -> Result<(String, Vec<Warning>), InputError> {
    let mut options = ReadOptions::default();
    options.free = free.map(str::to_owned);
    Board::read(text, &options).map(|(board, warnings)| (board.to_string(), warnings))
}

#[test]
fn what_an_outline_leaves_out_is_blocked() {
    for (text, board) in [
        ("....\n ....\n  ....", "....##\n#....#\n##....\n"),
        ("    ..\n   ....\n    ..", "#..#\n....\n#..#\n"),
        ("  . .\n. . . .\n  . .", "#..#\n....\n#..#\n"),
        ("....\n.  .\n....", "....\n.##.\n....\n"),
        (". ..\n.. .\n...", ".#..\n..#.\n...#\n"),
        (" ###\n##.#\n#..#", "####\n##.#\n#..#\n"),
        ("2 3\n\u{a0}..\n...", "#..\n...\n"),
        ("+---+\n| ..|\n|...|\n+---+", "#..\n...\n"),
        ("    | . |\n| . | . |", "#.\n..\n"),
    ] {
        let (read, notes) = read(text, None).unwrap();
        assert_eq!(read, board, "{text}");
        assert!(matches!(notes[0].kind.get(), Some(InputWarningKind::Outline { .. })), "{text}");
        assert_eq!(text.parse::<Board>().unwrap().to_string(), board);
    }
}

#[test]
fn spaces_that_outline_nothing_are_passed_over() {
    for text in
        ["  ..\n  .#", "\t..\n\t.#", "\u{feff}..\n.#", "\"..\"\n.#", "2 2\n..\n .#", " 0, 0\n0, 1"]
    {
        assert_eq!(read(text, None), Ok(("..\n.#\n".to_owned(), vec![])), "{text}");
    }
}

#[test]
fn an_outline_that_is_not_clear_is_refused() {
    for (text, line) in [
        ("...\n ...\n...", 2),
        ("#..\n #..\n  #..", 2),
        (" . .\n. . .", 1),
        ("..\n\t..\n\t\t..", 2),
    ] {
        let error = read(text, None).unwrap_err();
        assert_eq!(error.kind(), Some(&InputErrorKind::IndentedRow), "{text}");
        assert_eq!(error.place().unwrap().line, line, "{text}");
    }
    let short = read("  ...\n  ..", None).unwrap_err();
    assert!(matches!(short.kind(), Some(InputErrorKind::RaggedRow { .. })));
}

#[test]
fn rows_far_to_the_right_of_the_first_are_an_outline_or_refused() {
    let error = read("..\n    ..\n    ..", None).unwrap_err();
    assert_eq!(error.kind(), Some(&InputErrorKind::IndentedRow));
    assert_eq!(read("..\n    ...", None).unwrap().0, "..#####\n####...\n");
}

#[test]
fn labels_are_named_before_the_faults_that_they_cause() {
    for text in [
        "1 . .\n2 . #\n3 . .",
        "1 2 3\n. . .\n. # .",
        "  A B C\n1 . . .\n2 . # .",
        ",0,1,2\n0,.,.,.\n1,.,#,.\n2,.,.,.",
        ". . 3\n. # 2\n. . 1",
    ] {
        for free in [None, Some(".")] {
            let error = read(text, free).unwrap_err();
            assert_eq!(error.kind(), Some(&InputWarningKind::Labels), "{text}");
        }
    }
}

#[test]
fn named_signs_are_covered_and_all_others_are_blocked() {
    for (text, free) in [
        (".##\n###", "#"),
        (" ##\n###", "#"),
        ("0,1,1\n1,1,1", "1"),
        ("-ab\nbbb", "ab"),
        ("⬛⬜\u{fe0f}⬜\n⬜⬜⬜", "⬜"),
        ("  🟩🟩\n🟩🟩🟩", "🟩"),
    ] {
        assert_eq!(read(text, Some(free)).unwrap().0, "#..\n...\n", "{text}");
    }
}

#[test]
fn two_signs_that_are_both_free_are_refused() {
    assert_eq!(read("0.\n..", None).unwrap_err().kind(), Some(&WarningKind::BothFree));
}

proptest! {
    #[test]
    fn a_board_drawn_with_spaces_is_read_right_or_refused(
        drawn in prop::collection::vec(r"[.#]{2}\.\.|[.#]\.\.[.#]|\.\.[.#]{2}", 2..5),
        is_spaced: bool,
    ) {
        // Spaces cannot show a blocked row, or tell a blocked column from a margin or a gap.
        let has_free = |column| drawn.iter().any(|row| row.as_bytes()[column] == b'.');
        prop_assume!((0..4).all(has_free));
        let between = if is_spaced { " " } else { "" };
        let text = drawn.iter().map(|row| row.replace('#', " ").chars().join(between)).join("\n");
        if let Ok((board, _notes)) = read(&text, None) {
            prop_assert_eq!(board, drawn.join("\n") + "\n", "{}", text);
        }
    }
}
