//! Reads a roster: one person a line, or in the chosen columns.

use itertools::Itertools;
use puzzle_input::table::{Row, Table};
use puzzle_input::{InputError, Warning};

use super::doubts::is_heading;
use super::options::ReadOptions;
use super::people::People;
use crate::{ErrorKind, Picnic, WarningKind};

/// Some different people, in the order of their list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Roster(Vec<String>);

impl Roster {
    /// Reads one name a line, such as `Ann Lee` or `Lee, Ann`. Of a table it reads the columns that
    /// `options` choose, and joins several into one name.
    ///
    /// # Errors
    /// If a row has several cells and no column is chosen, there is nobody, or as [`Picnic::read`].
    ///
    /// # Examples
    /// ```
    /// use picnic::{ReadOptions, Roster};
    ///
    /// let (roster, _warnings) = Roster::read("Ann Kim\nLee, Bo", &ReadOptions::default())?;
    /// assert_eq!(roster.names(), ["Ann Kim", "Lee, Bo"]);
    /// assert_eq!(roster.everyone().friendship_count(), 1);
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        const MOST_REPEATS_TOLD: usize = 10;
        let mut table_options = options.for_table();
        table_options.keeps_spaces = true;
        let (table, mut warnings) = Table::read(text, &table_options)?;
        let mut people = People::default();
        let mut repeats = Vec::new();
        for row in table.rows() {
            let name = if options.columns.is_empty() { whole_name(row)? } else { joined(row, " ") };
            // A new name gets the number `known`, so a lower number shows a repeat.
            let known = people.names().len();
            if people.add(&name)? < known && repeats.len() < MOST_REPEATS_TOLD {
                repeats.push(row.first().start().warning_of(WarningKind::Repeated { name }));
            }
        }
        let Some(first) = table.rows().next() else {
            return Err(InputError::of(ErrorKind::Nobody));
        };
        if table.header().is_none() && is_heading(&people.names()[0]) {
            warnings.push(first.line().warning_of(WarningKind::Header { rows: first.number() }));
        }
        warnings.extend(repeats);
        Ok((Self(people.names().to_vec()), warnings))
    }

    /// The names.
    pub fn names(&self) -> &[String] {
        &self.0
    }

    /// These people, who may all pair with each other.
    pub fn everyone(&self) -> Picnic {
        Picnic::everyone(&self.0).expect("a roster is within the limit")
    }

    /// These people, each to pair with one of `second`.
    ///
    /// # Errors
    /// If someone is on both, or they are too many together.
    pub fn with(&self, second: &Self) -> Result<Picnic, InputError> {
        let mut people = People::default();
        for (number, name) in self.0.iter().chain(&second.0).enumerate() {
            // Each roster has a name only once, so a name that is not new is on both.
            if people.add(name)? != number {
                return Err(InputError::of(ErrorKind::OnBothRosters { name: name.clone() }));
            }
        }
        Ok(Picnic::across(&self.0, &second.0)?)
    }
}

fn joined(row: Row<'_>, between: &str) -> String {
    row.cells().map(|cell| cell.text()).join(between)
}

/// A row is one name if it has one cell, or if it is typed as `Lee, Ann` or `Lee, Ann, Jr.` is.
fn whole_name(row: Row<'_>) -> Result<String, InputError> {
    let Some(second) = row.cells().nth(1) else { return Ok(row.first().text().to_owned()) };
    let name = joined(row, ", ");
    let is_suffix =
        |text: &str| text.ends_with('.') || text.chars().all(|letter| "IVX".contains(letter));
    // People type a space after each comma, and a spreadsheet writes none.
    let is_typed_so = row.line().words().map(|word| word.text()).join(" ") == name;
    let is_a_name = !name.contains(|symbol: char| symbol == '@' || symbol.is_ascii_digit());
    if is_typed_so && is_a_name && row.cells().skip(2).all(|cell| is_suffix(cell.text())) {
        Ok(name)
    } else {
        Err(second.start().error_of(ErrorKind::SeveralColumns))
    }
}
