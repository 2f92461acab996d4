//! Reads a table whose first row and first column hold the same names, in any order.
//!
//! ```text
//!    , Ann, Bo, Cy
//! Ann,    ,  x,  x
//! Bo ,    ,   ,
//! Cy ,    ,   ,
//! ```
//!
//! A mark in either direction makes two people friends, so one triangle is enough. The cells where a
//! person meets themselves are not read.

use itertools::Itertools;
use puzzle_input::table::{Cell, Row, Table};
use puzzle_input::{InputError, Span, Warning, table};
use rustc_hash::FxHashMap;

use crate::people::People;
use crate::sign::{Sign, number};
use crate::{ErrorKind, Friends, WarningKind, Weight};

/// How many rows may stand above a matrix without being declared.
const MOST_TITLES: usize = 3;

pub(crate) struct Matrix<'a> {
    titles: Vec<Row<'a>>,
    top: Row<'a>,
    /// In the order of the top row.
    people: People,
    /// The person of each column that has one.
    columns: FxHashMap<usize, usize>,
    /// The rows below the top one, each with its person.
    rows: Vec<(usize, Row<'a>)>,
}

/// What stands in the top row above the first column.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Corner {
    Empty,
    Label,
    /// Not even an empty cell, as between spaces. Each name stands one column too far left.
    Missing,
}

impl<'a> Matrix<'a> {
    /// The matrix that `table` is, if it is one. Its top row may have been declared a header. With
    /// `holds_weights`, its cells are expected to be numbers and not marks.
    pub(crate) fn find(table: &'a Table<'_>, holds_weights: bool) -> Option<Self> {
        // Try the header and each of the first rows as the top one. Those above it must be short
        // enough for titles.
        let titles = table.rows().take(MOST_TITLES).take_while(|row| row.cells().len() <= 2);
        (0..=titles.count() + 1).find_map(|skipped| Self::below(table, skipped, holds_weights))
    }

    /// The matrix whose top row is the last of the `skipped` ones or, with none skipped, the header.
    fn below(table: &'a Table<'_>, skipped: usize, holds_weights: bool) -> Option<Self> {
        let top = if skipped == 0 { table.header() } else { table.rows().nth(skipped - 1) }?;
        let rows = table.rows().skip(skipped);
        let size = rows.len();
        let first_column = rows.clone().next()?.first().column();
        // A top row that starts in the first column has one cell for each row, or a label as well.
        let corner = if top.first().column() > first_column {
            Corner::Empty
        } else if top.cells().len() == size {
            Corner::Missing
        } else {
            Corner::Label
        };
        let names = top.cells().skip(usize::from(corner == Corner::Label));
        if size < 2 || names.len() != size {
            return None;
        }

        // The first row and the first column must hold the same names, each once.
        let mut people = People::default();
        let mut columns = FxHashMap::default();
        for name in names {
            let column = name.column() + usize::from(corner == Corner::Missing);
            columns.insert(column, people.add(name.text()).ok()?);
        }
        let with_person = |row: Row<'a>| Some((people.find(row.first().text())?, row));
        let rows: Vec<_> = rows.map(with_person).collect::<Option<_>>()?;
        let has_each_once = rows.iter().map(|&(person, _)| person).all_unique();

        // Every other cell must lie below a name. Between spaces an empty cell leaves no trace, so
        // there, and where the corner is missing, only a full row shows which column a cell is in.
        let must_be_full = table.separator() == ' ' || corner == Corner::Missing;
        let fits = |row: Row<'_>| {
            row.cells().skip(1).all(|cell| columns.contains_key(&cell.column()))
                && (row.cells().len() == size + 1 || !must_be_full)
        };
        if !has_each_once || !rows.iter().all(|&(_, row)| fits(row)) {
            return None;
        }
        let titles = table.rows().take(skipped.saturating_sub(1)).collect();
        let matrix = Self { titles, top, people, columns, rows };
        // A list can have this shape by chance. One of weighted pairs has three cells in each row,
        // as a matrix of two people has, and gives itself away by a number at the end of its top
        // row.
        let is_a_list = if holds_weights {
            size == 2 && corner == Corner::Label && Weight::is_amount(top.cells().last()?.text())
        } else {
            matrix.could_be_a_list(corner)
        };
        if is_a_list { None } else { Some(matrix) }
    }

    /// A list has the shape of a matrix too, if its first person is a friend of all the others.
    fn could_be_a_list(&self, corner: Corner) -> bool {
        let inner = self.rows.iter().flat_map(|(_, row)| row.cells().skip(1)).map(Cell::text);
        // A list has no reason to leave a gap in a row, or to name a friend twice.
        let has_gap_or_repeat = self.rows.iter().any(|(_, row)| {
            let columns = row.cells().map(Cell::column);
            columns.tuple_windows().any(|(one, next)| one + 1 < next)
                || !row.cells().map(Cell::text).all_unique()
        });
        // An empty corner speaks for a matrix, so it takes a cell that is no sign to make a list.
        if corner == Corner::Empty {
            return !has_gap_or_repeat && inner.clone().any(|text| Sign::of(text).is_none());
        }
        // Otherwise it is a list unless most of the inner cells say yes or no.
        let signs = inner.clone().filter(|text| Sign::is_yes_or_no(text)).count();
        let is_mostly_signs = 2 * signs > inner.count();
        // Among people called `2` or `a`, the signs `1` and `x` may be people too.
        let is_short = |name: &String| number(name).is_some() || name.len() == 1;
        let signs_may_be_names = self.people.names().iter().any(is_short);
        !is_mostly_signs || (signs_may_be_names && !has_gap_or_repeat)
    }

    pub(crate) fn names(&self) -> &[String] {
        self.people.names()
    }

    /// What there is to say of any matrix.
    pub(crate) fn notes(&self) -> impl Iterator<Item = Warning> {
        let titles =
            self.titles.iter().map(|title| title.line().note_of(table::WarningKind::Title));
        titles.chain([self.top.line().note_of(WarningKind::Matrix { people: self.rows.len() })])
    }

    pub(crate) fn read(&self, warnings: &mut Vec<Warning>) -> Result<Friends, InputError> {
        warnings.extend(self.notes());

        // The first cell with each sign.
        let mut firsts = FxHashMap::default();
        for (_, cell) in self.meetings() {
            let unknown = || cell.start().error_of(ErrorKind::NotAMark { found: cell.excerpt() });
            firsts.entry(Sign::of(cell.text()).ok_or_else(unknown)?).or_insert(cell);
        }
        if let Some(cell) = firsts.get(&Sign::Weight) {
            let kind = WarningKind::WeightAsMark { found: cell.excerpt() };
            warnings.push(cell.start().warning_of(kind));
        }
        // Where O and x are the only signs and every pair has one, x is there to say no.
        let mut cross_is_mark = true;
        if let Some((cross, other)) = firsts.get(&Sign::Cross).zip(firsts.get(&Sign::CircleOrTick))
        {
            cross_is_mark = firsts.len() > 2 || !self.has_every_pair();
            let kind = WarningKind::TwoMarks { other: other.excerpt(), cross_is_mark };
            let remark = if cross_is_mark { Span::warning_of } else { Span::note_of };
            warnings.push(remark(cross.start(), kind));
        }

        let is_mark = |cell: Cell<'_>| match Sign::of(cell.text()) {
            Some(Sign::Cross) => cross_is_mark,
            sign => sign != Some(Sign::No),
        };
        let marked = self.meetings().filter(|&(_, cell)| is_mark(cell));
        Friends::new(self.names(), marked.map(|(pair, _)| pair))
    }

    /// Each filled cell where two different people meet, with the lower-numbered of them first.
    pub(crate) fn meetings(&self) -> impl Iterator<Item = ((usize, usize), Cell<'a>)> {
        self.rows.iter().flat_map(move |&(person, row)| {
            row.cells().skip(1).filter_map(move |cell| {
                let other = self.columns[&cell.column()];
                (person != other).then_some(((person.min(other), person.max(other)), cell))
            })
        })
    }

    fn has_every_pair(&self) -> bool {
        let people = self.rows.len();
        self.meetings().map(|(pair, _)| pair).unique().count() == people * (people - 1) / 2
    }
}
