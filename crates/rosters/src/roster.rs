//! Reads a roster: one person a line, or in the chosen columns.

use itertools::Itertools;
use puzzle_input::table::{self, Cell, Heading, Row, Table};
use puzzle_input::{InputError, Warning, excerpt, settle};

use crate::options::ReadOptions;
use crate::people::{People, has_joint, is_nobody, key, without_bullet};
use crate::sign::shape;
use crate::{ColumnKind, ErrorKind, WarningKind, teams};

/// Some different people, in the order of their list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Roster {
    names: Vec<String>,
    /// For each column that keeps people apart, each person's team.
    teams: Vec<Vec<Option<String>>>,
    /// The row that was declared a header, if it could be a person as well.
    skipped: Option<String>,
}

impl Roster {
    /// Reads one name a line, such as `Ann Lee` or `Lee, Ann`. Of a table it reads the columns that
    /// `options` choose, and joins several into one name; or else the one whose heading says that it
    /// holds names. A header, bullets and a total are passed over.
    ///
    /// # Errors
    /// If the column of names is not clear, a name is there twice, a row may be no person, there is
    /// nobody, or as [`Friends::read`](crate::Friends::read).
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        // The chosen columns are those of the name, and then those of the teams.
        let options = &teams::with_their_columns(text, options)?;
        let of_name = options.columns.len() - options.apart.len();
        let (mut table, mut warnings) = options.table(text, true)?;
        warnings.extend(options.find_header(&mut table));
        let column = name_column(&table).filter(|_| options.columns.is_empty());
        let mut rows = Vec::new();
        for row in table.rows() {
            let name = match column {
                Some(column) => row.cell(column).map_or("", Cell::text).to_owned(),
                None if options.columns.is_empty() => whole_name(row, options.as_written)?,
                None => row.cells().filter(|it| it.column() < of_name).map(Cell::text).join(" "),
            };
            if options.as_written {
                rows.push((row, name));
            } else if let Some(warning) = total(row, &name) {
                warnings.push(warning);
            } else if !is_nobody(without_bullet(&name)) {
                rows.push((row, without_bullet(name.trim_matches(['|', ' '])).to_owned()));
            }
        }
        if !options.as_written {
            drop_numbers(&mut rows);
            warnings.extend(doubt(&rows, &table));
        }

        let (mut people, mut own_rows) = (People::default(), Vec::new());
        for (row, name) in rows.into_iter().filter(|(_, name)| !name.is_empty()) {
            // A new name gets the number `known`, so a lower number shows a repeat.
            let known = people.names().len();
            if people.add(&name)? < known {
                warnings.push(row.first().start().warning_of(WarningKind::Repeated { name }));
            } else {
                own_rows.push(row);
            }
        }
        people.expect_somebody()?;
        let is_plain = |cell: Cell<'_>| is_plainly_a_header(cell.text(), people.names());
        let is_sure = options.as_written || table.is_header_named();
        let skipped = table.header().filter(|row| !is_sure && !row.cells().any(is_plain));
        let skipped = skipped.map(|row| row.cells().map(Cell::text).join(" "));
        let mut teams = Vec::new();
        for column in of_name..options.columns.len() {
            let cells = own_rows.iter().map(|row| row.cell(column));
            teams.push(teams::read(cells, &people, options.as_written, &mut warnings));
        }
        let roster = Self { names: people.names().to_vec(), teams, skipped };
        Ok((roster, settle(warnings, options.as_written)?))
    }

    /// The names.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// For each column of [`ReadOptions::apart`], the team of each person who has one.
    pub fn teams(&self) -> &[Vec<Option<String>>] {
        &self.teams
    }

    /// Checks that these people can stand opposite those of `second`.
    ///
    /// # Errors
    /// If someone is on both, a row that was declared a header could be a person, or they are too
    /// many together.
    pub fn check_beside(&self, second: &Self) -> Result<(), InputError> {
        // One option skips a row of both, though only one may have a header. But nobody is on both
        // rosters, so a row that starts both is no person.
        let is_shared = self.skipped.as_deref().map(key) == second.skipped.as_deref().map(key);
        if !is_shared && let Some(row) = second.skipped.as_ref().or(self.skipped.as_ref()) {
            return Err(InputError::of(WarningKind::OneHeader { name: excerpt(row) }));
        }
        let mut people = People::default();
        for (number, name) in self.names.iter().chain(&second.names).enumerate() {
            // Each roster has a name only once, so a name that is not new is on both.
            if people.add(name)? != number {
                return Err(InputError::of(ErrorKind::OnBothRosters { name: name.clone() }));
            }
        }
        Ok(())
    }
}

/// Whether `text` is a known heading or a title, unlike the `names` below it. `Guest 1` above
/// `Guest 2` is no header, and neither is `Chess Club` above `Art Club`.
fn is_plainly_a_header(text: &str, names: &[String]) -> bool {
    match Heading::of(text) {
        // Day and Price are surnames.
        Some(Heading::Time | Heading::Amount) => false,
        Some(_) => !names.iter().any(|name| Heading::are_alike(text, name)),
        None => Heading::is_title(text) && !names.iter().any(|name| Heading::is_title(name)),
    }
}

/// A note on a row such as `Total enrolled: 12`. Without a figure it is a doubt: `Sum Lee` is a name.
fn total(row: Row<'_>, name: &str) -> Option<Warning> {
    let is_total = |text| Heading::of(text) == Some(Heading::Total);
    let (line, word) = (row.line(), row.line().fields().next()?.text());
    let has_figure = name.contains(|sign: char| sign.is_numeric() || sign == ':');
    if is_total(name) || is_total(word) && (has_figure || !name.starts_with(word)) {
        return Some(line.note_of(table::WarningKind::Total));
    }
    is_total(word).then(|| line.warning_of(WarningKind::NotAPerson { name: name.to_owned() }))
}

/// The one column of several whose heading says that it holds names, or any part of them.
fn name_column(table: &Table<'_>) -> Option<usize> {
    let header = table.header().filter(|header| header.cells().len() > 1)?;
    let headings =
        header.cells().filter_map(|cell| Some((cell.column(), Heading::of(cell.text())?)));
    let of_names =
        headings.filter(|(_, heading)| matches!(heading, Heading::Person | Heading::Part));
    let last = header.cells().last()?.column();
    // A cell past the header may be the second half of `Lee, Ann`.
    let fits = table.rows().all(|row| row.cells().all(|cell| cell.column() <= last));
    of_names.exactly_one().ok().filter(|_| fits).map(|(column, _)| column)
}

/// A row is one name if it has one cell, or if it is typed as `Lee, Ann` or `Lee, Ann, Jr.` is.
fn whole_name(row: Row<'_>, as_written: bool) -> Result<String, InputError> {
    let is_bullet = |cell: &Cell<'_>| !as_written && without_bullet(cell.text()).is_empty();
    let cells = row.cells().skip_while(is_bullet).collect_vec();
    let name = cells.iter().map(|cell| cell.text()).join(", ");
    let [_, second, rest @ ..] = &cells[..] else { return Ok(name) };
    let is_suffix =
        |text: &str| text.ends_with('.') || text.chars().all(|letter| "IVX".contains(letter));
    // People type a space after each comma, and a spreadsheet writes none.
    let is_typed_so = row.line().words().map(|word| word.text()).join(" ") == name;
    let bare = without_bullet(&name);
    let is_a_name = !bare.contains(|symbol: char| symbol == '@' || symbol.is_ascii_digit());
    let has_remark =
        bare.starts_with(char::is_uppercase) && second.text().starts_with(char::is_lowercase);
    let is_one_name = is_typed_so && is_a_name && rest.iter().all(|cell| is_suffix(cell.text()));
    if is_one_name && (as_written || !has_remark) {
        Ok(name)
    } else {
        Err(second.start().error_of(ErrorKind::SeveralColumns))
    }
}

/// Drops the numbers of `1 Ann` and `2 Bo`, if every row has one.
fn drop_numbers(rows: &mut [(Row<'_>, String)]) {
    let after_number = |name: &str| {
        let (number, rest) = name.split_once(' ')?;
        number.trim_end_matches(':').parse::<u64>().ok()?;
        Some(without_bullet(rest).to_owned())
    };
    let bare: Option<Vec<String>> = rows.iter().map(|(_, name)| after_number(name)).collect();
    rows.iter_mut().zip(bare.into_iter().flatten()).for_each(|((_, name), bare)| *name = bare);
}

/// The first row that may be no person: a title, a heading, or the only number among names.
fn doubt(rows: &[(Row<'_>, String)], table: &Table<'_>) -> Option<Warning> {
    let names = || rows.iter().map(|(_, name)| name.as_str());
    // `Lee, Ann` is one name, but `Ann Lee, Bo Kim` on every row, or `Ann & Bo`, is two.
    let is_full =
        |name: &str| name.contains(' ') || name.chars().filter(|it| *it >= '가').count() > 2;
    let is_two =
        |name: &str| has_joint(name) || name.contains(", ") && name.split(", ").all(is_full);
    let (row, first) = rows.first()?;
    if names().all(is_two)
        || rows.len() == 1 && (first.contains(", ") || first.split(' ').count() > 3)
    {
        return Some(row.line().warning_of(WarningKind::OneName { name: first.clone() }));
    }
    // `Ann, Red` is no name where every row ends like some other.
    let endings = names().map(|name| Some(name.split_once(", ")?.1)).counts();
    if endings.iter().all(|(ending, &times)| ending.is_some() && times > 1) {
        let cell = row.cells().nth(1)?;
        return Some(cell.start().warning_of(ErrorKind::SeveralColumns));
    }

    // Where all are `Team A` or `Chess Club`, those are the ones to pair.
    let is_label = |name: &str| match Heading::of(name) {
        Some(Heading::Person) => {
            !Heading::is_numbered(name) || name.ends_with(':') || name.starts_with(char::is_numeric)
        }
        Some(Heading::Time | Heading::Amount) => Heading::is_numbered(name),
        heading => heading.is_some() || Heading::is_title(name),
    };
    let is_number = |name: &str| shape(name).is_some_and(|it| it != ColumnKind::Addresses);
    let has_few_labels = 2 * names().filter(|name| is_label(name)).count() <= rows.len();
    let has_one_number = rows.len() > 2 && names().filter(|name| is_number(name)).count() == 1;
    let is_odd = |name| (has_few_labels && is_label(name)) || (has_one_number && is_number(name));
    let (index, name) = names().find_position(|name| is_odd(name))?;
    let row = rows[index].0;
    Some(row.line().warning_of(if index == 0 && table.header().is_none() {
        WarningKind::MayBeHeader { rows: row.number() }
    } else {
        WarningKind::NotAPerson { name: name.to_owned() }
    }))
}
