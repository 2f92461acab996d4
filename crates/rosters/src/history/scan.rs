//! Cuts a text into the members' names and whatever stands between them.
//!
//! `Week 3: Ann Lee and Zed` is a label, a colon, the member Ann Lee, a joint and the word Zed.

use puzzle_input::fold;
use puzzle_input::table::Heading;

use super::meetings::Meetings;
use crate::ColumnKind;
use crate::sign::shape;

/// Words that join two names. The first few may touch a name, as Korean's do.
const JOINING_WORDS: [&str; 13] =
    ["and", "이랑", "하고", "과", "와", "랑", "with", "vs", "to", "x", "und", "et", "그리고"];
const TOUCHING_WORDS: usize = 6;

/// The words of a date, less those that are first names too.
const DATE_WORDS: &str = "monday tuesday wednesday thursday friday saturday sunday mon tue wed thu \
    fri january february march july september october november december feb mar apr aug sep sept \
    oct nov dec am pm st nd rd th 년 월 일";

/// The most words and signs in a name that is sought in running text.
const MOST_PIECES: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Member(usize),
    /// Any other word. It may be part of a stranger's name.
    Word,
    /// A date, a number, an address, or a heading with its number, and whether that names a group.
    Label(bool),
    /// A sign or a word that stands between two who have met.
    Joint,
    /// What sets the items of a list apart.
    Break,
    Colon,
    Open,
    Close,
}

/// A piece of the text, from one byte to another.
#[derive(Debug, Clone, Copy)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) start: usize,
    pub(super) end: usize,
}

impl Token {
    pub(super) fn member(&self) -> Option<usize> {
        if let Kind::Member(member) = self.kind { Some(member) } else { None }
    }
}

/// The pieces of `text`, up to a remark that starts with `# `.
pub(super) fn scan(text: &str, meetings: &Meetings<'_>) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let after_member = tokens.last().copied().filter(|token| token.member().is_some());
        let (kind, length) = if let Some(length) = date_at(rest, meetings) {
            (Some(Kind::Label(false)), length)
        } else if let Some((member, length)) = member_at(rest, meetings) {
            (Some(Kind::Member(member)), length)
        } else if after_member.is_some_and(|token| token.end == start)
            && let Some(word) = touching_word(rest)
        {
            (Some(Kind::Joint), word.len())
        } else if let Some(member) = tokens.last_mut().filter(|it| it.member().is_some())
            && is_honorific(rest)
        {
            member.end = start + first.len_utf8();
            (None, first.len_utf8())
        } else if is_in_word(first) {
            let (kind, length) = word_at(rest, after_member.is_some());
            (Some(kind), length)
        } else {
            match first {
                '#' if !rest[1..].starts_with(char::is_alphanumeric) => break,
                ',' | ';' | '|' | '\t' | '\n' => (Some(Kind::Break), 1),
                ':' => (Some(Kind::Colon), 1),
                '(' | '[' | '{' => (Some(Kind::Open), 1),
                ')' | ']' | '}' => (Some(Kind::Close), 1),
                _ if first.is_whitespace() || "#.!*'\"`‘’“”".contains(first) => {
                    (None, first.len_utf8())
                }
                _ => (Some(Kind::Joint), first.len_utf8()),
            }
        };
        tokens.extend(kind.map(|kind| Token { kind, start, end: start + length }));
        start += length;
    }
    tokens
}

/// The members whose names stand in `text` as words of their own.
pub(super) fn members_in(text: &str, meetings: &Meetings<'_>) -> Vec<usize> {
    scan(text, meetings).iter().filter_map(Token::member).collect()
}

/// The member with whom `text` starts, if another line's start follows with no gap, as in `BoAnn`.
pub(super) fn run_together(text: &str, meetings: &Meetings<'_>) -> Option<usize> {
    let mut cuts = text.char_indices().take_while(|&(at, _)| at <= meetings.longest);
    cuts.find_map(|(at, _)| {
        let (first, rest) = (meetings.member(&text[..at])?, &text[at..]);
        let is_member = meetings.member(rest).is_some_and(|next| meetings.names[next] == rest);
        let is_word = rest.len() > 1 && rest.starts_with(char::is_alphabetic);
        let has_gap = text[..at].ends_with(' ');
        (is_word && !has_gap && (is_member || rest == "Round" || rest == "none")).then_some(first)
    })
}

/// Whether a character goes on with a word. An accent may be a character of its own.
fn is_in_word(symbol: char) -> bool {
    // Two Korean letters are typed as a dot and a dash.
    symbol.is_alphanumeric() && !"ㆍㅡ".contains(symbol)
        || ('\u{300}'..='\u{36f}').contains(&symbol)
}

/// Whether `text` starts with what Korean politely puts after a name.
fn is_honorific(text: &str) -> bool {
    text.starts_with(['님', '씨'])
}

fn touching_word(text: &str) -> Option<&'static str> {
    JOINING_WORDS[..TOUCHING_WORDS].iter().copied().find(|word| text.starts_with(word))
}

/// The member with the longest name at the start of `text`, and its length. It must end a word.
fn member_at(text: &str, meetings: &Meetings<'_>) -> Option<(usize, usize)> {
    let ends = text.char_indices().map(|(at, symbol)| (at + symbol.len_utf8(), symbol));
    let ends = ends.take_while(|&(end, _)| end <= meetings.longest).filter(|&(end, last)| {
        let rest = &text[end..];
        !last.is_whitespace()
            && (!is_in_word(last)
                || !rest.starts_with(is_in_word)
                || touching_word(rest).is_some()
                || is_honorific(rest))
    });
    let named =
        ends.take(MOST_PIECES).filter_map(|(end, _)| Some((meetings.member(&text[..end])?, end)));
    named.last().filter(|_| !text.starts_with(char::is_whitespace))
}

/// The length of the date, time or email address at the start of `text`, unless that is a member.
fn date_at(text: &str, meetings: &Meetings<'_>) -> Option<usize> {
    const LONGEST: usize = 100;
    let is_inside = |symbol: &char| symbol.is_ascii_alphanumeric() || "-/.:@_+".contains(*symbol);
    let length = text.chars().take(LONGEST).take_while(is_inside).count();
    let chunk = text[..length].trim_end_matches(':');
    let is_label = match shape(chunk)? {
        ColumnKind::Addresses => true,
        ColumnKind::Timestamps => chunk.matches(char::is_alphabetic).count() <= 2,
        _ => false,
    };
    (is_label && meetings.member(chunk).is_none()).then_some(chunk.len())
}

/// What the word at the start of `text` is, and its length. A heading takes its number along.
fn word_at(text: &str, follows_member: bool) -> (Kind, usize) {
    let length = text.find(|symbol| !is_in_word(symbol)).unwrap_or(text.len());
    let word = fold(&text[..length]);
    let letters = word.trim_matches(char::is_numeric);
    let number = text[length..].trim_start_matches([' ', '#']);
    let after_number = number.trim_start_matches(char::is_numeric);
    let is_numbered = after_number.len() < number.len();

    let is_date = DATE_WORDS.split_whitespace().any(|known| known == letters)
        || (is_numbered
            && ["jan", "april", "may", "june", "jun", "jul", "august"].contains(&letters));
    let heading = Heading::of(&word);
    if JOINING_WORDS.contains(&word.as_str()) {
        (Kind::Joint, length)
    } else if is_date || heading.is_some() && (is_numbered || !follows_member) {
        let length = if is_numbered { text.len() - after_number.len() } else { length };
        (Kind::Label(heading == Some(Heading::Group)), length)
    } else if letters.is_empty() && !(follows_member && length <= 2) {
        // A number is a label, but `Ann 2` is how a second Ann is told from the first.
        (Kind::Label(false), length)
    } else {
        (Kind::Word, length)
    }
}
