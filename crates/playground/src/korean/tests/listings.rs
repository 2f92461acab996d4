//! The listings, with their comments in Korean.

use std::collections::BTreeSet;

use pictures::listings::{Code, Line, Problem};

use crate::korean::comments::{comments, translate};

/// Every line of every listing, in English and in Korean.
fn lines() -> impl Iterator<Item = (Line, Line)> {
    let lines_of = |code: Code| code.listings.into_values().flat_map(|listing| listing.lines);
    Problem::ALL.into_iter().flat_map(move |problem| {
        let english = Code::new(problem, true);
        let mut korean = english.clone();
        translate(&mut korean);
        lines_of(english).zip(lines_of(korean))
    })
}

#[test]
fn no_comment_is_left_in_english() {
    for (_, Line { code, comment, .. }) in lines() {
        if let Some(comment) = comment {
            assert!(comment.contains(|letter| ('가'..='힣').contains(&letter)), "{comment}");
        }
        // A comment after code is not translated, so it may only be a picture.
        let words = code.split_once("//").or(code.split_once('#')).map_or("", |(_, words)| words);
        assert!(!words.contains(char::is_alphabetic), "{code}");
        assert!(!code.contains("/*") && !code.contains("\"\"\""), "{code}");
    }
}

#[test]
fn the_code_and_its_roles_are_unchanged() {
    for (english, korean) in lines() {
        assert_eq!((english.code, english.roles), (korean.code, korean.roles.clone()));
        assert!(korean.roles.is_empty() || korean.comment.is_none());
    }
}

#[test]
fn every_translation_is_used() {
    let used: BTreeSet<String> = lines().filter_map(|(english, _)| english.comment).collect();
    for (english, _) in comments() {
        assert!(used.contains(english), "{english}");
    }
}
