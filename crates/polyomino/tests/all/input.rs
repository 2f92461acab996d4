//! Reading boards and pieces, and the kinds of their faults.

use std::str::FromStr;

use polyomino::*;
use proptest::prelude::*;

use crate::support::{count, rectangle};

proptest! {
    #[test]
    fn no_text_panics_a_reader(text in "[#.01 ,\tTx3\r\n]{0,30}") {
        if let Ok(board) = Board::from_str(&text) {
            prop_assert_eq!(Board::from_str(&board.to_string()), Ok(board));
        }
        if let Ok(cover) = Pieces::from_str(&text).and_then(|pieces| Puzzle::new(Board::rectangle(2, 3)?, pieces)) {
            prop_assert!(cover.pack(&Limits::default())?.pieces() <= 6);
        }
    }
}

#[test]
fn a_heading_is_a_name_or_a_supply_or_refused() {
    let tilings = |heading: &str| {
        Some(
            count(&rectangle(2, 3, Pieces::from_str(&format!("{heading}\n##\n\n#")).ok()?))
                .to_string(),
        )
    };
    for heading in ["D x2", "domino,X2", "Dx2", "x 2", "1x2 ×2", "My set 1\n\nD x2"] {
        assert_eq!(tilings(heading).as_deref(), Some("11"), "{heading}");
    }
    for heading in ["D", "1x2", "Box2", "Piece 2"] {
        assert_eq!(tilings(heading).as_deref(), Some("22"), "{heading}");
    }
    for heading in ["D 2", "domino,2", "domino (x2)", "domino x2 (red)", "2x D", "D x-2"] {
        assert_eq!(tilings(heading), None, "{heading}");
    }
}

#[test]
fn pieces_are_read_with_spaces_and_in_letters() {
    let with_gaps = |text: &str| {
        let pieces = text.parse::<Pieces>().expect(text).flipping(false);
        count(&Puzzle::new("#..#\n..##\n####\n...#\n#.##".parse().unwrap(), pieces).unwrap())
    };
    for text in [
        ".##\n##.\n\n###\n.#.",
        " ##\n##\n\n###\n #",
        "  # #\n# #\n\n# # #\n  #",
        ".SS\nSS.\n\nTTT\n.T.",
        "S\n ss\nss\n\nT\nttt\n t",
        ",#,#\n#,#,\n,,\n#,#,#\n,#,",
    ] {
        assert_eq!(with_gaps(text), 1u8.into(), "{text}");
    }
    assert_eq!(with_gaps("##\n ##\n\n###\n #"), 0u8.into(), "a Z is no S");
    let error = "L\nL\nLL\n\nI\nI\nI".parse::<Pieces>().unwrap_err();
    assert_eq!(error.kind(), Some(&ErrorKind::NameOrCell));
}

#[test]
fn a_fault_in_a_piece_file_has_a_kind_and_a_line() {
    let fault = |text: &str| {
        let error = Pieces::from_str(text).unwrap_err();
        (error.kind::<ErrorKind>().unwrap().clone(), error.place().map(|place| place.line))
    };
    assert_eq!(fault("\n"), (ErrorKind::NoPieces, None));
    assert_eq!(fault("#\n\nT\n.."), (ErrorKind::EmptyPiece, Some(4)));
    assert_eq!(fault("#.#"), (ErrorKind::DisconnectedPiece, Some(1)));
    assert_eq!(fault("#.\n ##"), (ErrorKind::UnevenIndent, Some(2)));
    assert!(
        matches!(fault("#o"), (ErrorKind::UnknownPieceSymbol { found, .. }, Some(1)) if found == "o")
    );
    assert!(
        matches!(fault("##\nT"), (ErrorKind::StrayLine { found, .. }, Some(2)) if found == "T")
    );
    assert!(
        matches!(fault("o#\n##"), (ErrorKind::MistypedRow { found, .. }, Some(1)) if found == "o#")
    );
    assert!(
        matches!(fault("T 3\n##"), (ErrorKind::UnclearSupply { found, .. }, Some(1)) if found == "T 3")
    );
}

#[test]
fn a_fault_in_a_board_has_this_crates_kind_or_a_general_one() {
    let error = Board::from_str("..\n.!").unwrap_err();
    assert!(
        matches!(error.kind(), Some(ErrorKind::UnknownBoardSymbol { found, .. }) if found == "!")
    );
    assert_eq!(Board::from_str("").unwrap_err().kind(), Some(&InputErrorKind::NoRows));
}

#[test]
fn pictures_of_one_piece_merge_unless_their_supplies_clash() {
    let new = |pieces: &str| Puzzle::new(Board::example(), pieces.parse().unwrap());
    let names = [PieceName::Given("D".into()), PieceName::Numbered(2)];
    assert!(new("D\n##\n\n#\n#\n\n#").unwrap().kinds()[0].names.iter().eq(&names));

    let error = new("D\n##\n\n#\n#\n\nx1\n##").unwrap_err();
    assert!(matches!(
        error.kind(),
        Some(ErrorKind::MixedSupply { earlier, later: PieceName::Numbered(3), .. }) if *earlier == names
    ));
    assert_eq!(
        error.to_string(),
        "D/piece 2 and piece 3 are the same piece, but only one has a fixed supply"
    );
}
