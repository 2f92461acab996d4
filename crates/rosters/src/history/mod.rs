//! Reads a history by the names of a group's *members*. Anyone else in it is a *stranger*.
//!
//! What the `picnic` crate prints is read exactly, since its form is known: see `printed.rs` and
//! `json.rs`. Every other row is searched for the members by `scan.rs`, and cut up by `items.rs`. Then `typed.rs` works out
//! who in it has met whom.

mod items;
mod json;
mod meetings;
mod printed;
mod scan;
mod typed;

use backtracking_core::LimitError;
use puzzle_input::{InputError, Span, lines};
use rustc_hash::FxHashSet;

use crate::matrix::Matrix;
use crate::people::without_colours;
use crate::{Friends, ReadOptions, Weight};
use meetings::Meetings;
use printed::Printed;

/// A spreadsheet may save a table of rounds with another of these, and the next is added with commas.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Who among some members has met whom. A member's number is their place in the list of names.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct History {
    /// Each two who have met, other than by a gift, and when. A round further down has a later time.
    pub pairs: Vec<((usize, usize), usize)>,
    /// Each giver and receiver, and when.
    pub gifts: Vec<((usize, usize), usize)>,
    /// Whoever has sat a round out, once for each time.
    pub byes: Vec<usize>,
    /// Whoever has been in a group of three, once for each time.
    pub trios: Vec<usize>,
    /// The names that are no member's, each once.
    pub strangers: Vec<String>,
}

impl History {
    /// Reads printed pairings and gifts, tables of rounds, and any other rows that name `members`.
    /// If it is taken `as_written`, such a row is a person and then those whom they have met.
    ///
    /// # Errors
    /// If a row holds members but does not show who has met whom, or there are too many pairs.
    pub fn read(text: &str, members: &[String], as_written: bool) -> Result<Self, InputError> {
        let (text, mut meetings) = (&*without_colours(text), Meetings::new(members));
        // A printed line is read at once. The others are tables, so each kind gathers in a text of its
        // own. All those get every line break, so that an error keeps its line number.
        let (mut others, mut rounds) = (String::new(), SEPARATORS.map(|_| String::new()));
        let drawn = printed::drawn(text, &meetings);
        let mut before = Before::Other;
        for line in lines(text) {
            meetings.line = line.place().line;
            let printed = Printed::read(line.text(), &meetings);
            before = match before {
                _ if json::add(line.text(), &mut meetings)? => Before::Other,
                Before::None if line.is_empty() => Before::PartialPairing(FxHashSet::default()),
                _ if line.is_blank() => before,
                _ if line.fields().take(3).map(Span::text).eq(["Round", "Person", "1"]) => {
                    Before::Round
                }
                Before::Round if let Some(separator) = after_round_number(line) => {
                    rounds[separator] += line.text();
                    Before::Round
                }
                Before::PartialPairing(paired) if printed.is_left_over(&paired) => Before::Printed,
                Before::Printed if Weight::read(line.text(), false).is_some() => Before::Other,
                _ if line.text() == "none" => Before::None,
                // A name alone on a line has met nobody, and must not be split at its spaces.
                _ if as_written && meetings.member(line.text()).is_some() => Before::Other,
                _ => {
                    let is_sure = printed.is_sure(&drawn);
                    if is_sure || (as_written && printed.has_groups) {
                        printed.add_to(&mut meetings)?;
                    } else {
                        others += line.whole_line().text();
                    }
                    match before {
                        _ if !printed.has_groups => Before::Other,
                        Before::None => Before::PartialPairing(printed.members()),
                        _ => Before::Printed,
                    }
                }
            };
            others.push('\n');
            rounds.iter_mut().for_each(|text| text.push('\n'));
        }
        let literal = ReadOptions { as_written: true, ..ReadOptions::default() };
        for text in &rounds {
            printed::add_rounds(&literal.table(text, true)?.0, as_written, &mut meetings)?;
        }

        let is_matrix =
            || literal.table(&others, false).is_ok_and(|it| Matrix::find(&it.0, false).is_some());
        if !as_written && !is_matrix() {
            typed::read(&literal.table(&others, true)?.0, &mut meetings)?;
        } else if lines(&others).any(|line| !line.is_blank() && !line.text().starts_with("# ")) {
            let (listed, _notes) = Friends::read(&others, &ReadOptions { as_written, ..literal })?;
            meetings.add_friendships(&listed)?;
        }
        Ok(meetings.finish())
    }

    /// Adds a `later` history of the same members.
    pub fn append(&mut self, later: &Self) {
        let now = self.pairs.iter().chain(&self.gifts).map(|(_, time)| time + 1).max().unwrap_or(0);
        let from_now = |&(pair, time): &(_, usize)| (pair, now + time);
        self.pairs.extend(later.pairs.iter().map(from_now));
        self.gifts.extend(later.gifts.iter().map(from_now));
        self.byes.extend(&later.byes);
        self.trios.extend(&later.trios);
    }

    /// The history of some `groups` that are given by name. If they `are_gifts`, each person gave
    /// one to the next.
    ///
    /// # Errors
    /// If there are too many pairs.
    pub fn of_named<'a>(
        groups: impl IntoIterator<Item: AsRef<[&'a str]>>,
        members: &[String],
        are_gifts: bool,
    ) -> Result<Self, LimitError> {
        let mut meetings = Meetings::new(members);
        for (line, names) in groups.into_iter().enumerate() {
            meetings.line = line;
            meetings.add_named(names.as_ref(), are_gifts)?;
        }
        Ok(meetings.finish())
    }
}

/// What the line before was, as far as that bears on the next.
enum Before {
    /// The word `none`, which may have a partial pairing below it.
    None,
    /// Those pairs, with their members. The next line may be the people who were left over.
    PartialPairing(FxHashSet<usize>),
    /// Any other printed line. The next may be its total weight.
    Printed,
    /// A row of a table of rounds, or its header.
    Round,
    Other,
}

/// Which of the `SEPARATORS` follows the number with which a row of a table of rounds starts.
fn after_round_number(line: Span<'_>) -> Option<usize> {
    let end = line.text().find(SEPARATORS)?;
    line.slice(0..end).bare().whole_number()?;
    SEPARATORS.iter().position(|&separator| line.text()[end..].starts_with(separator))
}
