//! Reading text, and what is said about bad text.

use std::fmt::Debug;

use boggle::{
    Accents, Board, Boggle, Dictionary, ErrorKind, InputError, InputErrorKind, Limits, Rules,
    Solver, Word,
};
use proptest::prelude::*;

use crate::cases::{as_written, boards, boggle};

proptest! {
    #[test]
    fn boards_read_back(board in boards(4, &["a", "Qu", "ß", "İ", "ς", "e\u{301}", "가", ".", "?"])) {
        prop_assert_eq!(Board::read(&board.to_string(), &as_written())?.0, board);
    }

    #[test]
    fn no_text_panics_a_reader_and_its_boards_read_back(
        text in "[aQß2İ.?/ ,\t\r\n\u{301}\u{a8}]{0,24}",
    ) {
        let dictionary = Dictionary::parse(&text, Accents::Folded);
        let asked = format!("a in {text}").parse::<Boggle>().map(|boggle| boggle.board().clone());
        for board in [text.parse(), Board::parse_line(&text), asked].into_iter().flatten() {
            if let Ok((dictionary, _)) = &dictionary {
                Solver::new(dictionary, Rules::default()).score(&board, &Limits::default())?;
            }
            // One column has no spaces to keep Qu together. In the first row, digits may read as a
            // size, and a long tile as a title.
            let top = &board.grid().cells()[..board.grid().columns()];
            let has_long_tile = top.iter().any(|tile| tile.to_string().chars().count() > 3);
            if top.len() > 1 && !text.contains('2') && !has_long_tile {
                prop_assert_eq!(board.to_string().parse(), Ok(board));
            }
        }
    }
}

#[test]
fn a_word_and_a_board_are_read_together() {
    let expected = boggle(&"in/ni".parse().unwrap(), "in", &Rules::default());
    for text in ["in in in/ni", "\n IN\tin  i n / n i\n", "in in\r\n2 2\r\nin\r\nni"] {
        assert_eq!(text.parse().as_ref(), Ok(&expected), "{text}");
    }
    let error = "cats in ca/t".parse::<Boggle>().unwrap_err();
    assert_eq!(error.to_string(), "1:12: this row is 1 wide, but others are 2");
    let error = "cats in".parse::<Boggle>().unwrap_err();
    assert_eq!(error.kind(), Some(&InputErrorKind::NoRows));
}

fn kind<T: Debug>(read: Result<T, InputError>) -> ErrorKind {
    read.unwrap_err().kind::<ErrorKind>().unwrap().clone()
}

#[test]
fn a_program_can_match_on_errors() {
    use ErrorKind::*;
    assert_eq!(kind(" ".parse::<Word>()), EmptyWord);
    assert_eq!(kind("".parse::<Boggle>()), EmptyWord);
    assert_eq!(kind("my board/a b".parse::<Board>()), TitleRow);
    assert_eq!(kind("\n".parse::<Dictionary>()), NoWords);
    assert!(matches!(kind(Board::parse_line("abc")), NotSquare { tiles: 3, .. }));
    assert!(matches!(kind("a? b".parse::<Board>()), NotATile { found, .. } if found == "a?"));
    assert!(
        matches!(kind("a b".parse::<Dictionary>()), SeveralWords { found, .. } if found == "a b")
    );
    for text in ["cats", "cats on ca/ts", "cats inca/ts"] {
        assert!(
            matches!(kind(text.parse::<Boggle>()), NotWordInBoard { found, .. } if found == text)
        );
    }
}
