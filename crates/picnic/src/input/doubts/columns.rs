//! Columns that may not hold people.
//!
//! Each name has a [`Shape`], and a column has the shape of more than half of its names. People are
//! also known by turning up in more than one column, while a weight or a row number keeps to its own.

use itertools::Itertools;
use puzzle_input::Warning;
use puzzle_input::table::Cell;
use rustc_hash::{FxHashMap, FxHashSet};

use super::shape::Shape;
use crate::input::list::{Entry, List};
use crate::{ColumnKind, WarningKind};

/// A warning for each of the first few such columns. The first `header_rows` rows are not judged.
pub(super) fn not_people(list: &List<'_>, header_rows: usize) -> Vec<Warning> {
    const MOST_WARNINGS: usize = 5;
    let survey = Survey::new(list, header_rows);
    let mut warnings = Vec::new();
    let mut people_to_the_left = 0;
    for column in &survey.columns {
        match survey.classify(column, people_to_the_left) {
            None => people_to_the_left += 1,
            Some(_) if warnings.len() == MOST_WARNINGS => break,
            Some(holds) => {
                let kind = WarningKind::NotPeople { column: column.top.column() + 1, holds };
                warnings.push(column.top.start().warning_of(kind));
            }
        }
    }
    warnings
}

struct Column<'a> {
    /// Its first filled cell.
    top: Cell<'a>,
    /// Whom it names, from the top.
    people: Vec<usize>,
    /// How many different people those are.
    distinct: usize,
    /// How many of those no other column names.
    own: usize,
    shape: Option<Shape>,
}

impl Column<'_> {
    /// Whether more than half of its people are in no other column.
    fn keeps_to_itself(&self) -> bool {
        2 * self.own > self.distinct
    }
}

/// What is known of a list's columns.
struct Survey<'a> {
    list: &'a List<'a>,
    /// From the left, without the empty ones.
    columns: Vec<Column<'a>>,
    /// For each person, how many columns name them.
    columns_naming: Vec<usize>,
    rows: usize,
    /// Whether a row starts with the same name twice, as when row 1 is about the person 1.
    has_doubled_start: bool,
    /// Whether some column holds words that vary, so that the people have names and not numbers.
    has_names: bool,
    /// Whether every column after the first repeats a few words, as when all choose among a few.
    all_friends_repeat: bool,
}

impl<'a> Survey<'a> {
    fn new(list: &'a List<'a>, header_rows: usize) -> Self {
        let entries = list.entries().skip(header_rows);
        let mut columns = gather(entries.clone());
        let shapes = list.people.names().iter().map(|name| Shape::of(name)).collect_vec();

        let different: Vec<FxHashSet<usize>> =
            columns.iter().map(|column| column.people.iter().copied().collect()).collect();
        let mut columns_naming = vec![0; shapes.len()];
        for &person in different.iter().flatten() {
            columns_naming[person] += 1;
        }
        for (column, different) in columns.iter_mut().zip(&different) {
            column.distinct = different.len();
            column.own = different.iter().filter(|&&person| columns_naming[person] == 1).count();
            column.shape = Shape::of_most(column.people.iter().map(|&person| shapes[person]));
        }

        let is_doubled = |entry: Entry<'_>| entry.friends().next() == Some(entry.person());
        let mut survey = Self {
            list,
            columns,
            columns_naming,
            rows: entries.len(),
            has_doubled_start: entries.clone().any(is_doubled),
            has_names: false,
            all_friends_repeat: false,
        };
        let holds_names = |column: &Column<'_>| {
            column.shape == Some(Shape::Word) && !survey.repeats_words(column)
        };
        survey.has_names = survey.columns.iter().any(holds_names);
        survey.all_friends_repeat =
            survey.columns.iter().skip(1).all(|column| survey.repeats_words(column));
        survey
    }

    /// What the column holds, unless that seems to be people.
    fn classify(&self, column: &Column<'_>, people_to_the_left: usize) -> Option<ColumnKind> {
        match column.shape {
            Some(Shape::Time) => Some(ColumnKind::Timestamps),
            Some(Shape::Address) if self.has_names => Some(ColumnKind::Addresses),
            Some(Shape::Number) if self.numbers_rows(column, people_to_the_left) => {
                Some(ColumnKind::RowNumbers)
            }
            Some(Shape::Number) if self.holds_weights(column, people_to_the_left) => {
                Some(ColumnKind::Numbers)
            }
            Some(Shape::Number) => None,
            _ if self.repeats_words(column) && !self.all_friends_repeat => {
                Some(ColumnKind::RepeatedWords)
            }
            _ => None,
        }
    }

    /// Row numbers count up by one. But so do numbered people who have a row each.
    fn numbers_rows(&self, column: &Column<'_>, people_to_the_left: usize) -> bool {
        let numbers =
            column.people.iter().map(|&person| self.list.name(person).parse::<u32>().ok());
        let counts_up = numbers.tuple_windows().all(|pair| match pair {
            (Some(one), Some(next)) => one.checked_add(1) == Some(next),
            _ => false,
        });
        if !counts_up || !self.is_full(column) || self.rows < 2 {
            return false;
        }
        if self.has_names {
            return column.keeps_to_itself();
        }
        // If these were people, the last would be named in another column too, and nobody would be
        // their own friend. Row numbers also stand on the left, with at least a pair after them.
        let last = column.people[column.people.len() - 1];
        let are_not_people = self.columns_naming[last] == 1 || self.has_doubled_start;
        people_to_the_left == 0 && self.is_wide_and_full() && are_not_people
    }

    /// Weights follow the two people of a pair. Other numbers stand out among names.
    fn holds_weights(&self, column: &Column<'_>, people_to_the_left: usize) -> bool {
        let follows_a_pair = people_to_the_left >= 2;
        if self.has_names && follows_a_pair {
            return column.own > 0 || self.is_full(column);
        }
        if self.has_names {
            return self.rows > 1 && column.keeps_to_itself();
        }
        // Among numbered people, only a last column that is unlike the others is suspect.
        let is_last = self.columns.last().is_some_and(|last| std::ptr::eq(last, column));
        let hardly_varies = 2 * column.distinct <= self.rows;
        let is_unlike = column.own > 0 || hardly_varies;
        follows_a_pair && is_last && self.is_nearly_full(column) && is_unlike
    }

    /// Whether every row has the same word here, or one of very few, and no other column has them.
    fn repeats_words(&self, column: &Column<'_>) -> bool {
        // Two rows may well share a friend, unless a header shows that this is a table.
        let fewest_rows = if self.list.table.header().is_some() { 2 } else { 3 };
        let is_few = column.distinct == 1 || 3 * column.distinct <= self.rows;
        let is_apart = column.own == column.distinct;
        self.columns.len() > 2
            && self.rows >= fewest_rows
            && self.is_full(column)
            && is_few
            && is_apart
    }

    /// Whether it has at least as many names as there are rows.
    fn is_full(&self, column: &Column<'_>) -> bool {
        column.people.len() >= self.rows
    }

    /// Whether nine rows in ten have a cell here.
    fn is_nearly_full(&self, column: &Column<'_>) -> bool {
        10 * column.people.len() >= 9 * self.rows
    }

    /// Whether there are three columns or more, and none has an empty cell.
    fn is_wide_and_full(&self) -> bool {
        self.columns.len() > 2 && self.columns.iter().all(|column| self.is_full(column))
    }
}

/// The columns from the left, with only their people filled in.
fn gather<'a>(entries: impl Iterator<Item = Entry<'a>>) -> Vec<Column<'a>> {
    let mut columns = FxHashMap::default();
    for entry in entries {
        for mention in entry.mentions {
            let column = columns.entry(mention.column).or_insert_with(|| {
                let top = entry.row.cell(mention.column).expect("the name came from this cell");
                Column { top, people: Vec::new(), distinct: 0, own: 0, shape: None }
            });
            column.people.push(mention.person);
        }
    }
    columns.into_values().sorted_by_key(|column| column.top.column()).collect()
}
