//! Letter case, accents, and letters that several tiles spell together.

use std::collections::BTreeSet;

use boggle::{
    Accents, Board, Boggle, Dictionary, Limits, ReadOptions, Rules, Solver, WarningKind, Word,
};
use itertools::Itertools;
use proptest::prelude::*;

use crate::cases::{Path, boards, boggle, classic, plain_paths};

/// The words of `list` that are on `board`, each with its length. Every verb has to agree.
fn found_with(options: &ReadOptions, board: &str, list: &str) -> String {
    let limits = Limits::default();
    let mut rules = Rules::default();
    rules.min_length = 1;
    rules.points = (1..20).collect();
    let (board, _) = Board::read(board, options).unwrap();
    let (dictionary, _) = Dictionary::read(&list.replace(' ', "\n"), options, &limits).unwrap();
    let mut solver = Solver::new(&dictionary, rules.clone());
    let found = solver.list(&board, &limits).unwrap();

    let score = solver.score(&board, &limits).unwrap();
    assert_eq!(score.words, found.len() as u64);
    assert_eq!(score.points, found.iter().map(|found| u64::from(found.points)).sum());
    for found in &found {
        let (word, _) = Word::read(&found.word, options).unwrap();
        let boggle = Boggle::new(board.clone(), word, rules.clone());
        assert!(plain_paths(&boggle).contains(&found.path), "{found:?}");
        assert!(boggle.solve(&limits).unwrap().is_some(), "{found:?}");
    }
    found.iter().map(|found| format!("{}{}", found.word, found.points)).join(" ")
}

fn found(board: &str, list: &str) -> String {
    found_with(&ReadOptions::default(), board, list)
}

fn turkic() -> ReadOptions {
    let mut options = ReadOptions::default();
    options.turkic = true;
    options
}

#[test]
fn two_tiles_spell_a_sharp_s_which_stays_one_letter() {
    assert_eq!(found("fu/ss", "Fuß Maß"), "Fuß3");
    assert_eq!(found("mas/.es", "Maße Masse"), "Masse5 Maße4");
    assert_eq!(found("m a s/b a st", "Maßstab Maßtab"), "Maßtab6");
    assert_eq!(found("f u ss", "Fuß"), "Fuß3");
    assert_eq!(found("s.s/fu.", "Fuß"), "");
}

#[test]
fn a_sharp_s_tile_spells_ss_only_in_capitals() {
    assert_eq!(found("ma/ße", "Maße Masse"), "Maße4");
    assert_eq!(found("MA/ẞE", "MASSE"), "MASSE5");
    assert_eq!(found("ma/ße", "MASSE Masse Maße"), "Maße4");
    assert_eq!(found("ma/ße", "MASSE EẞA"), "EẞA3 MASSE5");
}

#[test]
fn capitals_are_the_same_word_as_a_sharp_s() {
    assert_eq!(found("straußx", "Strauß STRAUSS"), "Strauß6");
    assert_eq!(found("straussx", "Strauß STRAUSS STRAUẞ"), "Strauß6");
    assert_eq!(found("straussx", "STRAUSS Strauß"), "STRAUSS6");
    assert_eq!(found("mas/.es", "MASSE Maße Masse"), "MASSE5 Maße4");
}

#[test]
fn a_blank_is_one_whole_letter() {
    assert_eq!(found("ma/?e", "Maße Masse MASSE"), "Maße4");
    assert_eq!(found("사?/..", "사과 삭 삭과 사과나무"), "사과2 삭1");
    assert_eq!(found("ㄱ?ㄴ", "간 관 밥 가나"), "간1 관1");
}

#[test]
fn jamo_spell_syllables() {
    assert_eq!(found("ㄱㅏ/ㄴㅣ", "간 밥 기나 가나 개"), "간1 기나2");
    assert_eq!(found("ﾡￂﾤ", "간"), "간1");
    assert_eq!(found("ㄱㅏㄴ", "\u{1100}\u{1161}\u{11ab}"), "\u{1100}\u{1161}\u{11ab}1");
    for board in ["ㄱㄱㅗㅏㄹㄱ", "ㄲㅘㄺ", "ㄲㅗㅏㄺ"] {
        assert_eq!(found(board, "꽑"), "꽑1", "{board}");
    }
}

#[test]
fn a_tile_is_never_split() {
    assert_eq!(found("ㅎㅏㄲㅛ", "학교 하꾜"), "하꾜2");
    assert_eq!(found("ㅎㅏㄱㄱㅛ", "학교 하꾜"), "하꾜2 학교2");
    assert_eq!(found("간ㅏ", "가나 간"), "간1");
    assert_eq!(found("가ㄴㅏ", "간 가나"), "가나2");
}

#[test]
fn half_width_kana_match() {
    assert_eq!(found("ｶﾞﾗ/ｽｰ", "ガラス カラス"), "ガラス3");
    assert_eq!(found("ガラ/スー", "ｶﾞﾗｽ"), "ｶﾞﾗｽ3");
    assert_eq!(found("ｶ ﾞ ﾗ ｽ", "ガラス カラス"), "ガラス3");

    // With no voicing mark to follow it, カ is no start for ガ.
    let trace = "ガ in カラ".parse::<Boggle>().unwrap().explain(9, &Limits::default()).unwrap();
    assert_eq!(trace.steps()[0].text, "no tile starts the word");
}

#[test]
fn the_turkic_rule_holds_for_boards_and_words() {
    assert_eq!(found_with(&turkic(), "İL/Kİ", "ilik kır İLİK"), "ilik4");
    assert_eq!(found_with(&turkic(), "KI/R.", "kir kır"), "kır3");
    assert_eq!(found_with(&turkic(), "ki/r.", "KIR KI\u{307}R"), "KI\u{307}R3");
    assert_eq!(found_with(&turkic(), "kı/ri", "KIR kır kir"), "kir3 kır3");

    let (board, _) = Board::read("KİI", &turkic()).unwrap();
    let (word, _) = Word::read("İİ", &turkic()).unwrap();
    let trace = Boggle::new(board, word, Rules::default()).explain(2, &Limits::default()).unwrap();
    assert_eq!(trace.steps()[0].text, "start at İ (1,2)");
    assert_eq!(trace.steps()[1].text, "no unused İ is next to 1,2");
}

#[test]
fn turkic_letters_are_refused_without_the_rule() {
    let errors = |text: &str, options: &ReadOptions| {
        let dictionary = Dictionary::read(text, options, &Limits::default());
        [Board::read(text, options).err(), Word::read(text, options).err(), dictionary.err()]
    };
    for text in ["kır", "KİR", "KI\u{307}R"] {
        for error in errors(text, &ReadOptions::default()).map(Option::unwrap) {
            assert_eq!(error.kind(), Some(&WarningKind::TurkicLetter));
            assert_eq!(error.place().unwrap().column, 2);
        }
        assert_eq!(errors(text, &turkic()), [None, None, None]);
    }
    assert_eq!(errors("KÏRIi", &ReadOptions::default()), [None, None, None]);
}

#[test]
fn kept_letters_keep_their_accents() {
    let keeping = |letters: &str| {
        let mut options = ReadOptions::from(Accents::Folded);
        options.keep = letters.to_owned();
        options
    };
    for keep in ["ñ", "Ñ", "n\u{303}", "ç, ñ"] {
        assert_eq!(found_with(&keeping(keep), "ca/no", "año cano caño cón"), "cano4 cón3");
        assert_eq!(found_with(&keeping(keep), "CÁ/ÑO", "año cano caño cón"), "año3 caño4");
    }
    assert_eq!(found_with(&keeping("â"), "cân", "cấn cận cán"), "cấn3 cận3");
}

/// Every text that the tiles of a path may show for `letter`, written out.
fn ways_to_spell(letter: char, board: &str) -> Vec<String> {
    let has_jamo = board.contains(|tile| ('ㄱ'..='ㅣ').contains(&tile));
    let is_blank_a_jamo = has_jamo && !board.contains(['고', '곡']);
    let parts = match letter {
        'ß' => "ss",
        'ㄲ' => "ㄱㄱ",
        '고' => "ㄱㅗ",
        '곡' => "ㄱㅗㄱ",
        '꼬' => "ㄲㅗ",
        _ => "",
    };
    let is_syllable = "고곡꼬".contains(letter);
    let mut ways = vec![letter.to_string()];
    if !(is_syllable && is_blank_a_jamo) {
        ways.push("?".to_owned());
    }
    if is_syllable {
        let in_jamo = spellings(parts, board).into_iter();
        ways.extend(in_jamo.filter(|way| is_blank_a_jamo || !way.contains('?')));
    } else if !parts.is_empty() {
        ways.push(parts.to_owned());
    }
    ways
}

fn spellings(word: &str, board: &str) -> BTreeSet<String> {
    let ways = word.chars().map(|letter| ways_to_spell(letter, board));
    ways.multi_cartesian_product().map(|ways| ways.concat()).collect()
}

/// The paths that spell `word`, from all paths on a board of two rows and three columns at most.
fn paths_by_trying_all(board: &Board, word: &str) -> Vec<Path> {
    let grid = board.grid();
    let spellings = spellings(word, &board.to_string());
    let cells = (0..grid.rows()).cartesian_product(0..grid.columns()).collect_vec();
    let paths = (1..=cells.len()).flat_map(|length| cells.iter().copied().permutations(length));
    let tiles = grid.cells().iter().map(|tile| tile.to_string().to_lowercase()).collect_vec();
    let spells = |path: &Path| {
        let text = path.iter().map(|(row, column)| &*tiles[row * grid.columns() + column]);
        path.windows(2).all(|step| step[0].1.abs_diff(step[1].1) < 2)
            && spellings.contains(&text.collect::<String>())
    };
    paths.filter(spells).sorted().collect()
}

fn game(tiles: &[&'static str], word: &'static str) -> BoxedStrategy<(Board, BTreeSet<String>)> {
    let small = boards(3, tiles).prop_filter("too many paths", |board| board.grid().rows() < 3);
    (small, prop::collection::btree_set(word, 1..5)).boxed()
}

proptest! {
    #[test]
    fn every_verb_finds_the_paths_that_spell_a_word_in_any_way(
        (board, words) in prop_oneof![
            game(&["s", "ß", "a", "?", "sa", "ss"], "[saß]{1,4}"),
            game(&["s", "a"], "[saß]{1,4}"),
            game(&["ㄱ", "ㅗ", "ㄲ", "?"], "[고곡꼬]{1,2}"),
            game(&["ㄱ", "ㅗ", "고", "곡", "?"], "[고곡꼬]{1,3}"),
        ],
    ) {
        let limits = Limits::default();
        let mut rules = classic(false);
        rules.min_length = 1;
        let mut expected = Vec::new();
        for word in &words {
            let paths = paths_by_trying_all(&board, word);
            let puzzle = boggle(&board, word, &rules);
            prop_assert_eq!(&plain_paths(&puzzle), &paths);
            prop_assert_eq!(&puzzle.iter(&limits).collect::<Result<Vec<_>, _>>()?, &paths);
            let reusing = boggle(&board, word, &classic(true));
            prop_assert_eq!(reusing.count(&limits)?, plain_paths(&reusing).len().into());
            if !paths.is_empty() {
                expected.push(word);
            }
        }
        let dictionary = Dictionary::new(words.iter().map(String::as_str), Accents::Kept)?;
        let mut solver = Solver::new(&dictionary, rules);
        let found = solver.list(&board, &limits)?;
        prop_assert_eq!(found.iter().map(|found| &found.word).collect_vec(), expected);
        prop_assert_eq!(solver.score(&board, &limits)?.words, found.len() as u64);
    }
}
