//! Word lists as they are published.

use boggle::{Accents, Dictionary, ErrorKind, Limits, Rules, Solver, WarningKind};

/// The words of `list` that are on a board of C, A, T and S, and the kinds of its warnings.
fn read(list: &str) -> (String, Vec<WarningKind>) {
    let (dictionary, warnings) = Dictionary::parse(list, Accents::Kept).unwrap();
    let solver = Solver::new(&dictionary, Rules::default());
    let found = solver.list(&"ca/ts".parse().unwrap(), &Limits::default()).unwrap();
    let words: Vec<_> = found.iter().map(|found| found.word.to_lowercase()).collect();
    let kinds = warnings.iter().map(|warning| warning.kind.get::<WarningKind>().unwrap().clone());
    (words.join(" "), kinds.collect())
}

#[test]
fn hunspell_gives_its_stems() {
    for list in [
        "3\nact/SM\ncast\ncat/SM\n",
        "act/SM\ncast\ncat/12,7\n",
        "3\n\tscat is a comment\n# and so is this\nact/S po:verb\ncast\tst:cast\ncat po:noun\n",
    ] {
        assert_eq!(read(list), ("act cast cat".to_owned(), vec![WarningKind::StemsOnly]), "{list}");
    }
}

#[test]
fn a_number_or_a_definition_beside_each_word_is_passed_over() {
    for line in [
        "WORD 900",
        "WORD,0.5%,noun",
        "\"WORD\";1,5",
        "12. WORD",
        "7\tWORD\t1e-6",
        "WORD\tscat",
        "WORD\tscat, and so on [n -S]",
        "WORD,\"scat and more\"",
        "WORD: scat",
        "WORD - scat",
    ] {
        let list = ["act", "cat"].map(|word| line.replace("WORD", word)).join("\n");
        assert_eq!(read(&list), ("act cat".to_owned(), vec![WarningKind::Annotated]), "{list}");
    }
    assert_eq!(read("ACT to do [v]\nCAT a scat [n]").0, "act cat");
}

#[test]
fn an_odd_line_does_not_change_how_a_bare_list_is_read() {
    let (words, warnings) = read("act\ncat/h\ncast 22\nscat\nzoo");
    assert_eq!(words, "act scat");
    assert!(matches!(warnings[..], [WarningKind::LinesLeftOut { more: 0, .. }]));
}

#[test]
fn rows_of_words_are_refused_and_not_cut_to_their_first() {
    for list in ["act cast cat\nscat sat", "act,cast,cat", "act\tcast\tcat", "act, cast, cat"] {
        let error = Dictionary::parse(list, Accents::Kept).unwrap_err();
        assert!(matches!(error.kind(), Some(ErrorKind::SeveralWords { .. })), "{list}");
    }
}
