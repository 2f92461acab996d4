//! Reads rows of cells, as people type them and as spreadsheets and forms export them.
//!
//! 1. **Separator.** A first line `sep=;` names it. Otherwise it is the one of tab, semicolon and
//!    comma that most rows have outside quotes. If no row has any, spaces separate.
//! 2. **Quotes** are those of CSV, and are taken off once. Spaces may come before the opening one,
//!    and a quoted cell may hold separators and line breaks.
//! 3. **Spaces** at the ends of a cell do not count, and a run of them inside is one. Empty rows and
//!    empty cells are left out, but every cell keeps its column.
//! 4. **Comments** are lines that start with `#` or `%` and then a space, and Markdown's fences.
//!    They are left out too.
//! 5. **Header rows** are the first [`Options::header_rows`] rows, comments included.
//! 6. **Columns** can be chosen by header or by number: see [`Options::columns`].
//!
//! ```
//! use puzzle_input::table::{Options, Table};
//!
//! let mut options = Options::default();
//! options.columns = vec!["price".into(), "fruit".into()];
//! let (table, _warnings) = Table::read("Id;Fruit;Price\n1;\"fig; dried\";3", &options)?;
//! let row = table.rows().next().unwrap();
//! assert!(row.cells().map(|cell| cell.text()).eq(["3", "fig; dried"]));
//! assert_eq!(row.first().start().place().to_string(), "2:16");
//! # Ok::<(), puzzle_input::InputError>(())
//! ```
//!
//! The files read best in this order: `options.rs` and `kind.rs` for what goes in and what can go
//! wrong, `row.rs` for the result, and then the steps `split.rs`, `separator.rs`, `columns.rs` and
//! `heading.rs`.

mod columns;
mod heading;
mod kind;
mod options;
mod row;
mod separator;
mod split;
#[cfg(test)]
mod tests;

pub use heading::Heading;
pub use kind::{ErrorKind, WarningKind};
pub use options::Options;
pub use row::{Cell, Row};

use crate::{InputError, LimitError, Span, Warning, lines, settle};
use row::StoredRow;

/// The longest text of a table, in bytes.
pub const MAX_BYTES: usize = u32::MAX as usize;

/// The rows of a text. They may differ in length.
#[derive(Debug, Clone)]
pub struct Table<'a> {
    separator: char,
    /// The header rows, then the others.
    rows: Vec<StoredRow<'a>>,
    /// How many of `rows` are header rows.
    header_rows: usize,
    is_header_named: bool,
}

impl<'a> Table<'a> {
    /// Reads `text` by the [rules](self), in linear time. Each note has a [`WarningKind`].
    ///
    /// # Errors
    /// An [`ErrorKind`], a doubt among the [`WarningKind`]s, or a size limit past [`MAX_BYTES`].
    ///
    /// # Examples
    /// ```
    /// use puzzle_input::table::{Options, Table};
    ///
    /// let (table, _warnings) = Table::read("a;b\n;;\nc;d", &Options::default())?;
    /// assert_eq!((table.separator(), table.rows().len()), (';', 2));
    /// # Ok::<(), puzzle_input::InputError>(())
    /// ```
    pub fn read(text: &'a str, options: &Options) -> Result<(Self, Vec<Warning>), InputError> {
        LimitError::check_size(text.len(), MAX_BYTES, "bytes in a table")?;
        let mut warnings = Vec::new();
        let mut lines = lines(text);
        let separator = match separator::take_stated(&mut lines)? {
            Some(stated) => stated,
            None => separator::most_used(lines.clone(), options, &mut warnings),
        };
        let is_header_named = options.names_a_column();
        let mut table = Self { separator, rows: Vec::new(), header_rows: 0, is_header_named };
        table.read_rows(lines, options.header_rows, &mut warnings)?;
        if !options.columns.is_empty() && !table.rows.is_empty() {
            let columns = table.find_columns(options, &mut warnings)?;
            table.keep_columns(&columns);
        }
        Ok((table, settle(warnings, options.as_written)?))
    }

    /// What stands between the cells. A space stands for any run of white space.
    pub fn separator(&self) -> char {
        self.separator
    }

    /// The last of the header rows, if there is any.
    pub fn header(&self) -> Option<Row<'_>> {
        self.rows[..self.header_rows].last().map(Row)
    }

    /// Whether columns were chosen by name, so that the header is the row with those names.
    pub fn is_header_named(&self) -> bool {
        self.is_header_named
    }

    /// The rows below the header.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.rows[self.header_rows..].iter().map(Row)
    }

    fn read_rows(
        &mut self,
        mut lines: impl Iterator<Item = Span<'a>> + Clone,
        header_rows: usize,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), InputError> {
        let mut first_comment = None;
        let mut number = 1;
        while let Some(line) = lines.find(|line| !line.is_blank()) {
            let is_header = number <= header_rows;
            if split::is_comment(line) && !is_header {
                first_comment.get_or_insert(line);
                number += 1;
                continue;
            }
            let next_lines = lines.clone();
            match split::cells(line, &mut lines, self.separator) {
                Ok(cells) if cells.is_empty() => continue,
                Ok(cells) => {
                    self.rows.push(StoredRow { number, cells });
                    self.header_rows += usize::from(is_header);
                }
                // A title need not be CSV, so a stray quote in it reaches no further than its line.
                Err(_) if is_header => lines = next_lines,
                Err(error) => return Err(error),
            }
            number += 1;
        }
        warnings.extend(first_comment.map(|line| line.note_of(WarningKind::Comment)));
        Ok(())
    }
}
