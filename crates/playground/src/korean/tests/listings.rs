//! The listings, with their comments in Korean.

use std::collections::BTreeSet;

use pictures::listings::{Code, Line, Listing, Problem};

use crate::korean::comments::{COMMENTS, translate};

/// Every listing, in English and in Korean.
fn listings() -> impl Iterator<Item = (Listing, Listing)> {
    Problem::ALL.into_iter().flat_map(|problem| {
        let english = Code::new(problem, true);
        let mut korean = english.clone();
        translate(&mut korean);
        english.listings.into_values().zip(korean.listings.into_values())
    })
}

fn has_hangul(line: &Line) -> bool {
    line.text.contains(|letter| ('가'..='힣').contains(&letter))
}

/// The lines that are no comment, found without the help of `reword_comments`.
fn code_lines(listing: &Listing) -> Vec<&Line> {
    let mut quotes = 0;
    let is_code = |line: &&Line| {
        let was_in_docstring = quotes % 2 == 1;
        quotes += line.text.matches(r#"""""#).count();
        let text = line.text.trim_start();
        let is_frame = text == "/**" || text == "*/";
        is_frame || !(was_in_docstring || text.starts_with(['/', '#', '*', '"']))
    };
    listing.lines.iter().filter(is_code).collect()
}

#[test]
fn no_comment_is_left_in_english() {
    for (_, korean) in listings() {
        let code = code_lines(&korean);
        for line in &korean.lines {
            assert_ne!(has_hangul(line), code.contains(&line), "{}", line.text);
        }
        // A comment after code is not translated, so it may only be a picture.
        for line in code {
            let comment = line.text.split_once("//").or(line.text.split_once('#'));
            let words = comment.map_or("", |(_, words)| words);
            assert!(!words.contains(char::is_alphabetic), "{}", line.text);
        }
    }
}

#[test]
fn the_code_and_its_roles_are_unchanged() {
    for (english, korean) in listings() {
        assert_eq!(code_lines(&english), code_lines(&korean));
        assert!(korean.lines.iter().all(|line| line.roles.is_empty() || !has_hangul(line)));
    }
}

#[test]
fn every_translation_is_used() {
    let mut unused: BTreeSet<&str> = COMMENTS.iter().map(|(english, _)| *english).collect();
    for (mut english, _) in listings() {
        english.reword_comments(|comment| {
            unused.remove(comment);
            None
        });
    }
    assert_eq!(unused, BTreeSet::new());
}
