//! The ways in which the rows of a board are written.

use word_grid::{Board, LayoutKind, ReadOptions, WarningKind};

use crate::as_written;

const BOARD: &str = "P E R S\nL A T G\nS I N E\nT E R S\n";

fn read(text: &str) -> (Board, Vec<LayoutKind>) {
    let (board, warnings) = Board::read(text, &ReadOptions::default()).unwrap();
    (board, warnings.iter().filter_map(|warning| warning.kind.get().cloned()).collect())
}

#[test]
fn boxes_and_bars_are_passed_over() {
    let barred: Vec<String> = BOARD.lines().map(|row| row.replace(' ', " | ")).collect();
    let framed: Vec<String> = barred.iter().map(|row| format!("| {row} |\n")).collect();
    for text in [
        barred.join("\n--+---+---+--\n"),
        framed.concat(),
        framed.join("+---+---+---+---+\n"),
        framed.join("-----------------\n"),
        framed.join("├───┼───┼───┼───┤\n").replace('|', "│"),
        format!("| | | | |\n|-|-|-|-|\n{}", framed.concat()),
        "+----+\n|pers|\n|latg|\n|sine|\n|ters|\n+----+".to_owned(),
    ] {
        let (board, kinds) = read(&text);
        assert_eq!((board.to_string(), kinds), (BOARD.to_owned(), vec![]), "{text}");
    }
}

#[test]
fn a_games_tiles_on_one_line_are_its_square() {
    for text in ["perslatgsineters", "p,e,r,s,l,a,t,g,s,i,n,e,t,e,r,s\n"] {
        let (board, kinds) = read(text);
        assert_eq!(board.to_string(), BOARD);
        assert!(matches!(kinds[..], [LayoutKind::Square { side: 4, .. }]));
    }
    for (tiles, rows) in [(4, 1), (17, 1), (25, 5), (36, 6)] {
        assert_eq!(
            read(&("qu".to_owned() + &" a".repeat(tiles - 1))).0.grid().rows(),
            rows,
            "{tiles}"
        );
    }
    for text in ["catdoghen", "perslatgquineters"] {
        let error = text.parse::<Board>().unwrap_err();
        assert!(matches!(error.kind(), Some(LayoutKind::OneRow { .. })), "{text}");
    }
}

#[test]
fn one_row_stays_one_below_its_size() {
    let (board, kinds) = read("1 16\nperslatgsineters");
    assert_eq!((board.grid().rows(), kinds), (1, vec![]));
    assert_eq!("perslatgsineters".parse::<Board>(), BOARD.parse());
}

#[test]
fn long_words_on_one_line_are_rows() {
    for text in ["pers latg sine ters", "pers,latg,sine,ters", "pers|latg|sine|ters"] {
        let (board, kinds) = read(text);
        assert_eq!(board.to_string(), BOARD);
        assert!(matches!(kinds[..], [LayoutKind::WordsAsRows { rows: 4, .. }]));
        assert_eq!(Board::parse_line(text), Ok(board));
    }
    let uneven = Board::read("pers latg quine ters", &ReadOptions::default()).unwrap_err();
    assert_eq!(uneven.kind(), Some(&LayoutKind::UnevenRows));
}

#[test]
fn words_that_could_be_rows_or_tiles_are_refused() {
    for text in ["ca ts", "pers latg\nsine ters"] {
        assert_eq!(text.parse::<Board>().unwrap_err().kind(), Some(&LayoutKind::WordsAsTiles));
    }
    assert_eq!(Board::read("ca ts", &as_written()).unwrap().0.to_string(), "Ca Ts\n");
    assert_eq!(read("qu i t").1, []);
    assert_eq!(read("Qu Qu\nQu Th").1, []);
}

#[test]
fn a_tile_that_is_no_letter_is_refused() {
    let error = |board| Board::read(board, &ReadOptions::default()).err();
    let words = "1:3: the tile `re-` can match nothing, unless a word has `-` in it";
    assert_eq!(Board::read("a re-/b c", &ReadOptions::default()).unwrap().1[0].to_string(), words);
    assert!(matches!(
        error("a#/0b").unwrap().kind(),
        Some(WarningKind::NotALetter { more: 1, .. })
    ));
    for board in ["qu ?/. é", "123/456", "कि क्/ｶﾞ ｰ", "l·l a"] {
        assert_eq!(error(board), None, "{board}");
    }
}
