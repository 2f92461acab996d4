//! Reads rows that each name a person and then their friends.

use backtracking_core::LimitError;
use puzzle_input::table::{Row, Table};
use puzzle_input::{InputError, Warning};

use super::people::People;
use super::several::Several;
use crate::{ErrorKind, MAX_FRIENDSHIPS, Picnic};

/// A person's name in some row.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    pub(super) person: usize,
    pub(super) column: usize,
}

/// A row of the table, and who is in it.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) row: Row<'a>,
    /// The row's person, then their friends.
    pub(super) mentions: &'a [Mention],
}

impl Entry<'_> {
    pub(super) fn person(self) -> usize {
        self.mentions[0].person
    }

    pub(super) fn friends(self) -> impl Iterator<Item = usize> {
        self.everyone().skip(1)
    }

    pub(super) fn everyone(self) -> impl Iterator<Item = usize> {
        self.mentions.iter().map(|mention| mention.person)
    }
}

/// A table that was read as people. It has at least one row.
pub(super) struct List<'a> {
    pub(super) table: &'a Table<'a>,
    pub(super) people: People,
    /// The mentions of all rows, end to end. Those of row `r` lie from `bounds[r]` to `bounds[r + 1]`.
    mentions: Vec<Mention>,
    bounds: Vec<usize>,
}

impl<'a> List<'a> {
    pub(super) fn read(
        table: &'a Table<'a>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, InputError> {
        if table.rows().len() == 0 {
            return Err(InputError::of(ErrorKind::Nobody));
        }
        let mut several = Several::new(table);
        let mut people = People::default();
        let mut mentions = Vec::new();
        let mut bounds = vec![0];
        let mut friendships = 0;
        for row in table.rows() {
            // The first cell is one name, whatever it holds. Each later cell may hold several.
            let person = people.add(row.first().text())?;
            mentions.push(Mention { person, column: row.first().column() });
            for cell in row.cells().skip(1) {
                several.for_each_name(cell, |name| {
                    mentions.push(Mention { person: people.add(name)?, column: cell.column() });
                    friendships += 1;
                    LimitError::check_size(friendships, MAX_FRIENDSHIPS, "friendships")
                })?;
            }
            bounds.push(mentions.len());
        }
        warnings.extend(several.into_warnings());
        Ok(Self { table, people, mentions, bounds })
    }

    pub(super) fn name(&self, person: usize) -> &str {
        &self.people.names()[person]
    }

    pub(super) fn entries(&self) -> impl ExactSizeIterator<Item = Entry<'_>> + Clone {
        let mentions = self.bounds.windows(2).map(|bounds| &self.mentions[bounds[0]..bounds[1]]);
        self.table.rows().zip(mentions).map(|(row, mentions)| Entry { row, mentions })
    }

    pub(super) fn to_picnic(&self) -> Result<Picnic, InputError> {
        let friendships = self
            .entries()
            .flat_map(|entry| entry.friends().map(move |friend| (entry.person(), friend)));
        Picnic::new(self.people.names(), friendships)
    }
}

/// Between spaces, three words could be three people, or two of whom one has a surname.
pub(super) fn refuse_third_words(table: &Table<'_>) -> Result<(), InputError> {
    if table.separator() != ' ' {
        return Ok(());
    }
    for (index, row) in table.rows().enumerate() {
        if let Some(third) = row.cells().nth(2) {
            let is_table = table.rows().len() > 1 && table.rows().all(|row| row.cells().len() > 2);
            let kind = ErrorKind::TooManyWords { is_first: index == 0, is_table };
            return Err(third.start().error_of(kind));
        }
    }
    Ok(())
}
