//! Tells a cell that lists several friends from a name that holds a comma.
//!
//! 1. A cell that is the first of some row is one name, wherever else it stands.
//! 2. Otherwise line breaks separate names. So do semicolons, unless fewer than half the rows have
//!    one and nothing between them fills a cell of its own.
//! 3. Commas separate names if all the parts are *known*: each stands without a comma somewhere.
//! 4. If only some parts are known, commas separate them where the file lists friends in that way
//!    elsewhere, and no row starts with a name that holds a comma.
//!
//! So `Bo, Cy` is two friends if Bo and Cy have rows, and `Lee, Ann` is one if nobody is called
//! Lee. A cell is cut into *items* by rule 2, and an item into *parts* at its commas.

use backtracking_core::LimitError;
use puzzle_input::Warning;
use puzzle_input::table::{Cell, Row, Table};
use rustc_hash::FxHashSet;

use super::people::key;
use super::sign::number;
use crate::WarningKind;

/// What the whole table shows about its cells, gathered before any of them is split.
#[derive(Default)]
pub(super) struct Several<'a> {
    /// The cells that may hold several names, less those that rule 1 decides.
    undecided: FxHashSet<&'a str>,
    /// The keys of the first cells.
    row_starts: FxHashSet<String>,
    /// The keys of all names that hold no comma.
    known: FxHashSet<String>,
    /// Whether semicolons separate names.
    has_semicolon_lists: bool,
    /// Whether a first cell holds a comma.
    has_comma_names: bool,
    /// Whether some cell surely lists friends between commas.
    has_comma_lists: bool,
    /// The first remark of each sort.
    warnings: Vec<Warning>,
}

impl<'a> Several<'a> {
    pub(super) fn new(table: &'a Table<'_>) -> Self {
        let mut several = Self::default();
        let friends = table.rows().flat_map(|row| row.cells().skip(1));
        several.undecided =
            friends.clone().filter(|&cell| may_be_several(cell)).map(Cell::text).collect();
        // Most files have one name in every cell, and need none of the rest.
        if several.undecided.is_empty() {
            return several;
        }
        // Each spelling is folded only once, however many rows it starts.
        let firsts: FxHashSet<&str> = table.rows().map(Row::first).map(Cell::text).collect();
        several.row_starts = firsts.into_iter().map(key).collect();
        several.undecided.retain(|text| !several.row_starts.contains(&key(text)));
        several.has_comma_names = several.row_starts.iter().any(|name| name.contains(','));

        let has_semicolon_lists = semicolons_separate(table);
        several.has_semicolon_lists = has_semicolon_lists;

        // Gather the known names for rule 3.
        let all_items = friends.flat_map(|cell| items(cell.text(), has_semicolon_lists));
        several.known = all_items.filter(|item| !item.contains(',')).map(key).collect();
        several.known.extend(several.row_starts.iter().cloned());

        // For rule 4, an item with two known parts shows that the file lists friends between
        // commas.
        let undecided = several.undecided.iter();
        let mut undecided_items = undecided.flat_map(|text| items(text, has_semicolon_lists));
        several.has_comma_lists = undecided_items
            .any(|item| several.known_parts(item) > 1 && !several.row_starts.contains(&key(item)));
        several
    }

    /// Calls `visit` with each name in a cell that is not the first of its row.
    pub(super) fn for_each_name(
        &mut self,
        cell: Cell<'_>,
        mut visit: impl FnMut(&str) -> Result<(), LimitError>,
    ) -> Result<(), LimitError> {
        if !may_be_several(cell) || !self.undecided.contains(cell.text()) {
            return visit(cell.text());
        }
        let mut names = Vec::new();
        for item in items(cell.text(), self.has_semicolon_lists) {
            if item.contains(';') {
                self.remark(cell, WarningKind::OneName { name: item.to_owned() }, true);
                names.push(item);
            } else if item.contains(',') && self.commas_separate(item, cell) {
                names.extend(parts(item));
            } else {
                names.push(item);
            }
        }
        if names.len() > 1 {
            self.remark(cell, WarningKind::SeveralFriends, false);
        }
        names.into_iter().try_for_each(visit)
    }

    pub(super) fn into_warnings(self) -> Vec<Warning> {
        self.warnings
    }

    /// Rules 1, 3 and 4, for an item of `cell` that holds a comma.
    fn commas_separate(&mut self, item: &str, cell: Cell<'_>) -> bool {
        if self.row_starts.contains(&key(item)) {
            return false;
        }
        let all = parts(item).count();
        let known = self.known_parts(item);
        if known == all {
            return true;
        }
        if known > 0 && self.has_comma_lists && !self.has_comma_names {
            let unknown = parts(item).find(|part| !self.known.contains(&key(part)));
            let name = unknown.expect("not all parts are known").to_owned();
            self.remark(cell, WarningKind::OnlyInLists { name }, true);
            return true;
        }
        // It is one name. Warn if anything speaks for a list. Otherwise a note is enough, and even
        // that is left out where rows start with such names.
        let is_in_doubt = all > 2 || self.has_comma_lists || (known > 0 && !self.has_comma_names);
        if is_in_doubt || !self.has_comma_names {
            self.remark(cell, WarningKind::OneName { name: item.to_owned() }, is_in_doubt);
        }
        false
    }

    fn known_parts(&self, item: &str) -> usize {
        parts(item).filter(|part| self.known.contains(&key(part))).count()
    }

    /// Adds a warning if this `casts_doubt`, and otherwise a note, unless there is one like it.
    fn remark(&mut self, cell: Cell<'_>, kind: WarningKind, casts_doubt: bool) {
        // A discriminant tells which variant of an enum a value is, whatever its fields hold.
        let variant = std::mem::discriminant(&kind);
        let is_alike = |earlier: &Warning| {
            earlier.is_note != casts_doubt
                && earlier.kind.get::<WarningKind>().map(std::mem::discriminant) == Some(variant)
        };
        if !self.warnings.iter().any(is_alike) {
            let start = cell.start();
            self.warnings.push(if casts_doubt {
                start.warning_of(kind)
            } else {
                start.note_of(kind)
            });
        }
    }
}

/// After the two people of a pair, `0,5` is a weight and not the people 0 and 5.
fn may_be_several(cell: Cell<'_>) -> bool {
    cell.text().contains([',', ';', '\n']) && !(cell.column() > 1 && number(cell.text()).is_some())
}

/// Rule 2, for the whole table.
fn semicolons_separate(table: &Table<'_>) -> bool {
    let friends = table.rows().flat_map(|row| row.cells().skip(1));
    let lists: Vec<&str> = friends.map(Cell::text).filter(|text| text.contains(';')).collect();
    if lists.is_empty() || 2 * lists.len() >= table.rows().len() {
        return true;
    }
    let listed: FxHashSet<String> =
        lists.iter().flat_map(|list| items(list, true)).map(key).collect();
    // A form may end each name with a semicolon, even a single one.
    let mut cells = table.rows().flat_map(Row::cells);
    cells.any(|cell| listed.contains(&key(cell.text().trim_end_matches(';'))))
}

/// What stands between line breaks, and between semicolons if those count.
fn items(text: &str, at_semicolons: bool) -> impl Iterator<Item = &str> + Clone {
    let is_break = move |character| character == '\n' || (character == ';' && at_semicolons);
    text.split(is_break).map(str::trim).filter(|item| !item.is_empty())
}

/// What stands between commas.
fn parts(item: &str) -> impl Iterator<Item = &str> {
    item.split(',').map(str::trim).filter(|part| !part.is_empty())
}
