//! Splits a printed result back into its items, which may themselves hold the separator.

use std::ops::{ControlFlow, RangeInclusive};

use backtracking_core::{Limits, Search, visit};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::ErrorKind;
use crate::{Error, Result};

/// Every way to read `text` as one of these `sizes` of `items`, by their indices.
pub(super) fn readings(
    text: &str,
    separator: &str,
    items: &[&str],
    sizes: RangeInclusive<usize>,
) -> Result<Vec<Vec<u32>>> {
    if text.is_empty() && sizes.contains(&0) {
        return Ok(vec![Vec::new()]);
    }
    let text = format!("{text}{separator}");
    let indices = items.iter().copied().zip(0..).collect();
    let lengths = items.iter().map(|item| item.len()).sorted().dedup().collect_vec();
    let mut reader = Reader {
        text: &text,
        separator,
        indices,
        lengths: &lengths,
        at: 0,
        read: 0,
        sizes,
        steps_left: 10_000 + 4 * text.len(),
    };
    let mut found = Vec::new();
    let _ = visit(&mut reader, &Limits::default(), |_, path| {
        found.push(path.iter().map(|&(index, _)| index).collect());
        ControlFlow::<()>::Continue(())
    })?;
    if reader.steps_left == 0 {
        return Err(Error::of(ErrorKind::TooManyReadings { separated: !separator.is_empty() }));
    }
    Ok(found)
}

struct Reader<'a> {
    /// With a separator after the last item too.
    text: &'a str,
    separator: &'a str,
    indices: FxHashMap<&'a str, u32>,
    lengths: &'a [usize],
    at: usize,
    /// The items read so far.
    read: usize,
    sizes: RangeInclusive<usize>,
    steps_left: usize,
}

impl<'a> Search for Reader<'a> {
    /// An item's index, and its bytes with the separator.
    type Choice = (u32, usize);

    fn choices(&self) -> impl Iterator<Item = (u32, usize)> + use<'a> {
        let item = |&length: &usize| {
            let (item, rest) = self.text[self.at..].split_at_checked(length)?;
            rest.starts_with(self.separator)
                .then_some((*self.indices.get(item)?, length + self.separator.len()))
        };
        self.lengths
            .iter()
            .filter(|_| self.read < *self.sizes.end() && self.steps_left > 0)
            .filter_map(item)
            .collect_vec()
            .into_iter()
    }

    fn apply(&mut self, (_, bytes): (u32, usize)) {
        self.at += bytes;
        self.read += 1;
        self.steps_left = self.steps_left.saturating_sub(1);
    }

    fn undo(&mut self, (_, bytes): (u32, usize)) {
        self.at -= bytes;
        self.read -= 1;
    }

    fn is_solution(&self) -> bool {
        self.sizes.contains(&self.read) && self.at == self.text.len()
    }
}
