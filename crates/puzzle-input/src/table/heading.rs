//! Knows a header by its words, which `headings.txt` lists in English and Korean.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;

use super::columns::ROWS_SEARCHED;
use super::{Row, Table};
use crate::fold;

/// What a column holds, by its heading.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heading {
    /// People: `Name`, `Student 2` or `Team members`.
    Person,
    /// A part of a name: `Surname`.
    Part,
    /// Whom the row's person names: `Friends`, or a form's question.
    Friend,
    /// Who gives a gift.
    Giver,
    /// Who gets it.
    Receiver,
    /// Which group someone is in: `Household`.
    Group,
    /// `Date` or `Week`.
    Time,
    /// `Price` or `Weight`.
    Amount,
    /// `Total`, which may also head a row.
    Total,
    /// `Email`, `ID` and the like.
    Other,
}

/// Each word, with the labels of its lines in `headings.txt`.
static WORDS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let lines = include_str!("headings.txt").lines().filter(|line| !line.starts_with('#'));
    let lists = lines.filter_map(|line| line.split_once(": "));
    lists
        .flat_map(|(label, words)| words.split(' ').map(move |word| (word, label)))
        .into_group_map()
});

/// `Name` of `Name (required)`.
fn without_remark(text: &str) -> &str {
    text.rsplit_once('(').filter(|it| !it.0.is_empty()).map_or(text, |it| it.0)
}

/// The words of `text`, without the numbers and the single letters that tell columns apart.
fn words(text: &str) -> Vec<String> {
    let folded = fold(without_remark(text));
    let words = folded.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| word.len() > 1);
    // Korean may be spaced out, as in `성 명`. Two words may run together: `학생이름`, `StudentName`.
    let joined: String = words.clone().collect();
    let is_known = |word: &str| word.chars().nth(1).is_some() && WORDS.contains_key(word);
    let mut halves = joined.char_indices().take(12).map(|(at, _)| joined.split_at(at));
    let is_compound = |&(first, second): &(&str, &str)| {
        is_known(first)
            && (["name", "명"].contains(&second) || !first.is_ascii() && is_known(second))
    };
    if WORDS.contains_key(&*joined) && !joined.is_ascii() {
        vec![joined]
    } else if let Some((first, second)) = halves.find(is_compound).filter(|_| !is_known(&joined)) {
        vec![first.to_owned(), second.to_owned()]
    } else {
        words.map(str::to_owned).collect()
    }
}

impl Heading {
    /// The heading that `text` is, if all its words are known.
    ///
    /// # Examples
    /// ```
    /// use puzzle_input::table::Heading;
    ///
    /// assert_eq!(Heading::of("Student name"), Some(Heading::Person));
    /// assert_eq!(Heading::of("Student ID"), Some(Heading::Other));
    /// assert_eq!(Heading::of("Ann Friend"), None);
    /// ```
    pub fn of(text: &str) -> Option<Self> {
        if text.ends_with('?') && text.contains(' ') {
            return Some(Self::Friend);
        }
        let labels: Vec<&str> =
            words(text).iter().map(|word| Some(WORDS.get(&**word)?[0])).collect::<Option<_>>()?;
        // The last word decides, but `Team name` is a team, and `Total points` a total.
        let last = labels.iter().rfind(|label| !["name", "filler"].contains(label));
        Some(match last.copied() {
            _ if labels.contains(&"total") => Self::Total,
            None if labels.contains(&"name") => Self::Person,
            Some("person") => Self::Person,
            Some("part") => Self::Part,
            Some("friend") => Self::Friend,
            Some("giver") => Self::Giver,
            Some("receiver") => Self::Receiver,
            Some("group") => Self::Group,
            Some("time") => Self::Time,
            Some("amount") => Self::Amount,
            Some("other") => Self::Other,
            _ => return None,
        })
    }

    /// Whether its column holds people.
    pub fn is_people(self) -> bool {
        matches!(self, Self::Person | Self::Friend | Self::Giver | Self::Receiver)
    }

    /// Whether `text` has a number or a single letter, as `Guest 2` and `Team B` do. It may then be
    /// a name as well as a heading.
    pub fn is_numbered(text: &str) -> bool {
        let text = without_remark(text);
        let is_letter = |word: &str| word.len() == 1 && word.starts_with(char::is_alphabetic);
        text.contains(char::is_numeric) || text.split([' ', '_']).any(is_letter)
    }

    /// Whether two headings differ at most in their numbers.
    pub fn are_alike(one: &str, other: &str) -> bool {
        words(one) == words(other)
    }

    /// Whether `text` reads like a title: `Class 3B`, `Spring 2026` or `Monday:`.
    pub fn is_title(text: &str) -> bool {
        let is_year = |word: &str| word.parse().is_ok_and(|year| (1990..2100).contains(&year));
        let is_title_word =
            |word: &String| WORDS.get(&**word).is_some_and(|it| it.contains(&"title"));
        let is_known =
            text.split([' ', '-', '/', '.']).any(is_year) || words(text).iter().any(is_title_word);
        text.contains(char::is_alphabetic)
            && (text.ends_with(':') || text.contains(' ') && is_known)
    }
}

impl Table<'_> {
    /// If one of the first rows is made of known headings, and only titles stand above it, makes it
    /// the [`header`](Self::header). Returns that row. A table whose columns were chosen by name
    /// has its header already, and no other is sought.
    ///
    /// # Examples
    /// ```
    /// use puzzle_input::table::{Options, Table};
    ///
    /// let (mut table, _) = Table::read("Class 3B\nName,Email\nAnn,a@b.c", &Options::default())?;
    /// assert!(table.find_header().is_some() && table.rows().len() == 1);
    /// # Ok::<(), puzzle_input::InputError>(())
    /// ```
    pub fn find_header(&mut self) -> Option<Row<'_>> {
        if self.is_header_named {
            return None;
        }
        let top = self.rows().take(ROWS_SEARCHED).collect_vec();
        let index = (0..top.len()).find(|&index| is_header(top[index], &top[index + 1..]))?;
        // One cell is too few for a row of a wider table. In one column, a blank line marks a title.
        let is_set_off = top[index].cells().len() > 1
            || (index == 1 && top[1].line().place().line > top[0].line().place().line + 1);
        let is_title = |row: &Row<'_>| {
            let text = if self.separator == ' ' { row.line().text() } else { row.first().text() };
            Heading::is_title(text) || (row.cells().len() == 1 && is_set_off)
        };
        if !top[..index].iter().all(is_title) {
            return None;
        }
        self.header_rows += index + 1;
        self.header()
    }
}

/// Whether all the cells of `row` are headings, or at least two are.
fn is_header(row: Row<'_>, below: &[Row<'_>]) -> bool {
    let texts_below = || below.iter().flat_map(|row| row.cells()).map(|cell| cell.text());
    let is_alone = row.cells().len() == 1;
    let is_heading = |text: &str| match Heading::of(text) {
        None => false,
        // `Person 1` is a person alone on its line, or above `Person 3`.
        Some(_) if Heading::is_numbered(text) => {
            !is_alone && !texts_below().any(|other| Heading::are_alike(text, other))
        }
        // Day and Price are surnames.
        Some(heading) => !is_alone || !matches!(heading, Heading::Time | Heading::Amount),
    };
    row.cells().filter(|cell| is_heading(cell.text())).count() >= row.cells().len().min(2)
}
