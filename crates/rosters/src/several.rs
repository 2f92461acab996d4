//! Tells a cell that lists several friends from a name that holds a comma.
//!
//! 1. A text that is the first of some row is one name, wherever else it stands.
//! 2. Otherwise line breaks and semicolons cut it into *items*.
//! 3. Commas cut an item into *parts* if all those are *known*: each stands without a comma somewhere.
//! 4. If not, the item is one name where rows start with such names, and a list where other cells
//!    surely are. Otherwise it is in doubt.
//!
//! So `Bo, Cy` is two friends if Bo and Cy have rows, and `Lee, Ann` is one beside `Kim, Bo`'s row.

use puzzle_input::Warning;
use puzzle_input::table::Cell;
use rustc_hash::FxHashSet;

use crate::WarningKind;
use crate::people::key;
use crate::sign::number;

/// What the whole table shows about its cells, gathered before any of them is split.
#[derive(Default)]
pub(crate) struct Several {
    /// The keys of the first texts.
    row_starts: FxHashSet<String>,
    /// Those, and the keys of all items that hold no comma.
    known: FxHashSet<String>,
    /// Whether a first text holds a comma.
    has_comma_names: bool,
    /// Whether some item has two known parts.
    has_comma_lists: bool,
    /// The first cell that lists several friends.
    note: Option<Warning>,
    doubt: Option<Warning>,
}

impl Several {
    pub(crate) fn new<'a, Row>(rows: impl Iterator<Item = Row> + Clone) -> Self
    where
        Row: Iterator<Item = (Cell<'a>, &'a str)> + Clone,
    {
        let mut several = Self::default();
        let friends = rows.clone().flat_map(|row| row.skip(1)).map(|(_, text)| text);
        // Most files have one name in every cell, and need none of the rest.
        if !friends.clone().any(|text| text.contains([',', ';', '\n'])) {
            return several;
        }
        several.row_starts = rows.filter_map(|mut row| Some(key(row.next()?.1))).collect();
        several.has_comma_names = several.row_starts.iter().any(|name| name.contains(','));
        let all_items: FxHashSet<&str> = friends.flat_map(items).collect();
        several.known = all_items.iter().filter(|it| !it.contains(',')).map(|it| key(it)).collect();
        several.known.extend(several.row_starts.iter().cloned());
        several.has_comma_lists = all_items.iter().any(|item| several.known_parts(item) > 1);
        several
    }

    /// The names in a text that is not the first of its row.
    pub(crate) fn names<'t>(&mut self, cell: Cell<'_>, text: &'t str) -> Vec<&'t str> {
        // After the two people of a pair, `0,5` is a weight and not the people 0 and 5.
        let is_weight = || cell.column() > 1 && number(text).is_some();
        if !text.contains([',', ';', '\n']) || self.row_starts.contains(&key(text)) || is_weight() {
            return vec![text];
        }
        let mut names = Vec::new();
        for item in items(text) {
            let is_one_name = !item.contains(',') || self.row_starts.contains(&key(item));
            let is_known = self.known_parts(item) == parts(item).count();
            if !is_one_name && (is_known || self.has_comma_lists && !self.has_comma_names) {
                names.extend(parts(item));
                continue;
            }
            if !is_one_name && (!self.has_comma_names || self.has_comma_lists) {
                let kind = WarningKind::OneName { name: item.to_owned() };
                self.doubt.get_or_insert_with(|| cell.start().warning_of(kind));
            }
            names.push(item);
        }
        if names.len() > 1 {
            self.note.get_or_insert_with(|| cell.start().note_of(WarningKind::SeveralFriends));
        }
        names
    }

    pub(crate) fn into_warnings(self) -> impl Iterator<Item = Warning> {
        self.note.into_iter().chain(self.doubt)
    }

    /// None count if the item starts a row, for then it is one name.
    fn known_parts(&self, item: &str) -> usize {
        if self.row_starts.contains(&key(item)) {
            return 0;
        }
        parts(item).filter(|part| self.known.contains(&key(part))).count()
    }
}

/// What stands between line breaks and semicolons.
fn items(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', ';']).map(str::trim).filter(|item| !item.is_empty())
}

/// What stands between commas.
fn parts(item: &str) -> impl Iterator<Item = &str> {
    item.split(',').map(str::trim).filter(|part| !part.is_empty())
}
