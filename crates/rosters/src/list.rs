//! Reads rows that each name a person and then their friends.

use backtracking_core::LimitError;
use puzzle_input::table::{Cell, Heading, Row, Table};
use puzzle_input::{InputError, Warning};

use crate::options::ReadOptions;
use crate::people::{People, is_nobody, without_bullet};
use crate::several::Several;
use crate::sign::shape;
use crate::{ErrorKind, Friends, MAX_FRIENDSHIPS};

/// A person's name in some row.
#[derive(Clone, Copy)]
pub(crate) struct Mention {
    pub(crate) person: usize,
    pub(crate) column: usize,
}

/// A row of the table, and who is in it.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(crate) row: Row<'a>,
    /// The row's person, then their friends.
    pub(crate) mentions: &'a [Mention],
}

impl Entry<'_> {
    pub(crate) fn person(self) -> usize {
        self.mentions[0].person
    }

    pub(crate) fn friends(self) -> impl Iterator<Item = usize> {
        self.everyone().skip(1)
    }

    pub(crate) fn everyone(self) -> impl Iterator<Item = usize> {
        self.mentions.iter().map(|mention| mention.person)
    }
}

/// A table that was read as people. It names at least one.
pub(crate) struct List<'a> {
    pub(crate) table: &'a Table<'a>,
    pub(crate) people: People,
    /// The mentions of all rows, end to end. Those of row `r` lie from `bounds[r]` to `bounds[r + 1]`.
    mentions: Vec<Mention>,
    bounds: Vec<usize>,
}

impl<'a> List<'a> {
    pub(crate) fn read(
        table: &'a Table<'a>,
        options: &ReadOptions,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, InputError> {
        let as_written = options.as_written;
        if table.separator() == ' ' && options.columns.is_empty() {
            refuse_third_words(table, as_written)?;
        }
        let mut several = Several::new(table.rows().map(|row| texts(row, as_written)));
        let mut people = People::default();
        let mut mentions = Vec::new();
        let mut bounds = vec![0];
        let mut friendships = 0;
        for row in table.rows() {
            // The first text is one name, whatever it holds. Each later one may hold several.
            for (index, (cell, text)) in texts(row, as_written).enumerate() {
                let names = if index == 0 { vec![text] } else { several.names(cell, text) };
                for name in names.into_iter().filter(|name| as_written || !is_nobody(name)) {
                    mentions.push(Mention { person: people.add(name)?, column: cell.column() });
                    friendships += usize::from(index > 0);
                    LimitError::check_size(friendships, MAX_FRIENDSHIPS, "friendships")?;
                }
            }
            bounds.push(mentions.len());
        }
        people.expect_somebody()?;
        warnings.extend(several.into_warnings());
        Ok(Self { table, people, mentions, bounds })
    }

    pub(crate) fn name(&self, person: usize) -> &str {
        &self.people.names()[person]
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry<'_>> + Clone {
        let mentions = self.bounds.windows(2).map(|bounds| &self.mentions[bounds[0]..bounds[1]]);
        let rows = self.table.rows().zip(mentions).filter(|(_, mentions)| !mentions.is_empty());
        rows.map(|(row, mentions)| Entry { row, mentions })
    }

    pub(crate) fn to_friends(&self) -> Result<Friends, InputError> {
        let friendships = self
            .entries()
            .flat_map(|entry| entry.friends().map(move |friend| (entry.person(), friend)));
        Friends::new(self.people.names(), friendships)
    }
}

/// The cells of a row that may hold names, and their texts. `1. Ann: Bo` gives Ann and Bo.
fn texts(row: Row<'_>, as_written: bool) -> impl Iterator<Item = (Cell<'_>, &str)> + Clone {
    let first = row.first();
    let (mut head, mut tail) = (first.text(), "");
    if !as_written {
        head = without_bullet(head);
        // A colon is part of a time, and of names such as `a:1` that stand in other columns too.
        let is_plain = |cell: Cell<'_>| !cell.text().contains(':');
        if shape(head).is_none() && row.cells().skip(1).all(is_plain) {
            (head, tail) = head.split_once(':').unwrap_or((head, ""));
        }
        if !tail.is_empty() && matches!(Heading::of(head), Some(Heading::Group | Heading::Time)) {
            head = "";
        }
    }
    let later = row.cells().skip(1).map(|cell| (cell, cell.text()));
    let all = [(first, head.trim()), (first, tail.trim())].into_iter().chain(later);
    all.filter(move |(_, text)| !text.is_empty() && (as_written || !is_nobody(text)))
}

/// Between spaces, three words could be three people, or two of whom one has a surname.
fn refuse_third_words(table: &Table<'_>, as_written: bool) -> Result<(), InputError> {
    for (index, row) in table.rows().enumerate() {
        if let Some((third, _)) = texts(row, as_written).nth(2) {
            let is_table = table.rows().len() > 1 && table.rows().all(|row| row.cells().len() > 2);
            let kind = ErrorKind::TooManyWords { is_first: index == 0, is_table };
            return Err(third.start().error_of(kind));
        }
    }
    Ok(())
}
