//! Reads a history by the names of a group's *members*. Anyone else in it is a *stranger*.
//!
//! What this crate prints is read exactly, since its form is known: see `printed.rs`. Every other
//! row is searched for the members by `scan.rs`, and cut up by `items.rs`. Then `typed.rs` works out
//! who in it has met whom.

mod items;
mod meetings;
mod printed;
mod scan;
mod typed;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{InputError, Span, lines};
use rustc_hash::FxHashSet;

use super::matrix::Matrix;
use super::options::ReadOptions;
use crate::{History, Picnic, Weight};
use meetings::Meetings;
use printed::Printed;

/// The first line of a table of rounds.
#[doc(hidden)]
pub const ROUNDS_HEADER: &str = "Round,Person 1,Person 2,Person 3";

/// A spreadsheet may save a table of rounds with another of these, and the next is added with commas.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

impl History {
    /// Reads what `group` has been through: printed pairings and gifts, tables of rounds, and any
    /// other rows that name its members. Whoever gave a gift has met the receiver.
    ///
    /// # Errors
    /// If a row holds members but does not show who has met whom, or there are too many pairs.
    ///
    /// # Examples
    /// ```
    /// use picnic::{History, Picnic};
    ///
    /// let club = Picnic::everyone(["Ann", "Bo", "Cy"])?;
    /// let history = History::read("Week 1: Ann and Bo\n2026-03-09,Cy,Zed", &club)?;
    /// assert_eq!(history.strangers(), ["Zed"]);
    /// assert!(club.except(&history).friendships().eq([(0, 2), (1, 2)]));
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn read(text: &str, group: &Picnic) -> Result<Self, InputError> {
        read(text, group, false)
    }

    /// Like [`read`](Self::read), but a row that is not in a printed form is a person and then those
    /// whom they have met, with each cell a name as it stands.
    ///
    /// # Errors
    /// As [`Picnic::read`], for those rows.
    pub fn read_as_written(text: &str, group: &Picnic) -> Result<Self, InputError> {
        read(text, group, true)
    }

    /// The history of some groups that are given by name: pairs, trios, and people with a bye.
    ///
    /// # Errors
    /// If there are too many pairs.
    pub fn of_groups<'a>(
        groups: impl IntoIterator<Item = Vec<&'a str>>,
        group: &Picnic,
    ) -> Result<Self, LimitError> {
        let mut meetings = Meetings::new(group)?;
        groups.into_iter().try_for_each(|names| meetings.add_named(&names, false))?;
        Ok(meetings.finish())
    }

    /// The history of some gifts, each as the names of its giver and its receiver.
    ///
    /// # Errors
    /// If there are too many.
    pub fn of_gifts<'a>(
        gifts: impl IntoIterator<Item = [&'a str; 2]>,
        group: &Picnic,
    ) -> Result<Self, LimitError> {
        let mut meetings = Meetings::new(group)?;
        gifts.into_iter().try_for_each(|names| meetings.add_named(&names, true))?;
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

fn read(text: &str, group: &Picnic, as_written: bool) -> Result<History, InputError> {
    let mut meetings = Meetings::new(group)?;
    // A printed line is read at once. The others are tables, so each kind gathers in a text of its
    // own. All those get every line break, so that an error keeps its line number.
    let (mut others, mut rounds) = (String::new(), SEPARATORS.map(|it| (it, String::new())));
    let drawn = printed::drawn(text, &meetings);
    let mut before = Before::Other;
    for line in lines(text) {
        let printed = Printed::read(line.text(), &meetings);
        before = match before {
            Before::None if line.is_empty() => Before::PartialPairing(FxHashSet::default()),
            _ if line.is_blank() => before,
            _ if line.fields().take(3).map(Span::text).eq(["Round", "Person", "1"]) => {
                Before::Round
            }
            Before::Round if let Some(separator) = after_round_number(line) => {
                rounds.iter_mut().filter(|it| it.0 == separator).for_each(|it| it.1 += line.text());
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
        rounds.iter_mut().for_each(|(_, text)| text.push('\n'));
    }
    let literal = ReadOptions { as_written: true, ..ReadOptions::default() };
    for (_, text) in &rounds {
        for row in literal.table(text, true)?.0.rows() {
            let names = row.cells().skip(1).map(|cell| cell.text()).collect_vec();
            printed::add_round(&names, &mut meetings)?;
        }
    }

    let is_matrix =
        || literal.table(&others, false).is_ok_and(|it| Matrix::find(&it.0, false).is_some());
    if !as_written && !is_matrix() {
        typed::read(&literal.table(&others, true)?.0, &mut meetings)?;
    } else if lines(&others).any(|line| !line.is_blank() && !line.text().starts_with("# ")) {
        let (listed, _notes) = Picnic::read(&others, &ReadOptions { as_written, ..literal })?;
        meetings.add_friendships(&listed)?;
    }
    Ok(meetings.finish())
}

/// The separator after the number with which a row of a table of rounds starts.
fn after_round_number(line: Span<'_>) -> Option<char> {
    let end = line.text().find(SEPARATORS)?;
    line.slice(0..end).bare().whole_number()?;
    line.text()[end..].chars().next()
}
