//! Cuts permutations and combinations into the heads and endings of the line writer.

use std::io::Write;
use std::ops::ControlFlow;

use backtracking_core::Limits;
use itertools::Itertools;
use permutation::Permutations;
use rustc_hash::FxHashMap;
use selections::Selection;

use super::lines::{Lines, Snippet};
use super::stretch::Selections;
use crate::answer::{Plain, json};
use crate::options::{Flow, outcome};
use crate::{Answer, Result, Stretch};

impl<S: Selection> Stretch for Selections<'_, S> {
    fn for_each(&self, limits: &Limits, take: &mut dyn FnMut(&dyn Answer) -> Result) -> Result {
        outcome(self.visit(limits, |result, _| {
            let items = &result.iter().map(|&item| self.items[item as usize]).collect_vec();
            go_on(take(&Plain(items.join(self.separator), items)))
        })?)
    }

    fn write(&self, as_json: bool, limits: &Limits, out: &mut dyn Write) -> Result {
        let (opening, separator, closing) =
            if as_json { ("[", ",", "]\n") } else { ("", self.separator, "\n") };
        let shown = |&item: &&str| if as_json { json(&item).to_string() } else { item.to_owned() };
        let texts = Texts { items: self.items.iter().map(shown).collect(), separator, closing };
        let mut lines = Lines::new(opening, limits, out);
        match self.all_orders_of() {
            Some(items) if (ENDING + 1..=MOST_ORDERED).contains(&items.len()) => {
                by_last_four(self, items, &texts, &mut lines, limits)?;
            }
            _ => by_last_item(self, &texts, &mut lines, limits)?,
        }
        lines.flush()
    }
}

struct Texts<'a> {
    items: Vec<String>,
    separator: &'a str,
    closing: &'a str,
}

impl Texts<'_> {
    /// An item as a place of the head.
    fn inner(&self, item: u32) -> Snippet {
        Snippet::new(format!("{}{}", self.items[item as usize], self.separator))
    }

    fn ending(&self, items: &[u32]) -> Snippet {
        let mut items = items.iter().map(|&item| &self.items[item as usize]);
        Snippet::new(items.join(self.separator) + self.closing)
    }
}

#[inline(always)]
fn go_on(added: Result) -> Flow {
    match added {
        Ok(()) => ControlFlow::Continue(()),
        Err(error) => ControlFlow::Break(Err(error)),
    }
}

/// For any list: the ending is the last item.
fn by_last_item(
    stretch: &Selections<'_, impl Selection>,
    texts: &Texts<'_>,
    lines: &mut Lines<'_>,
    limits: &Limits,
) -> Result {
    let items = 0..texts.items.len() as u32;
    let inner = items.clone().map(|item| texts.inner(item)).collect_vec();
    let endings = items.map(|item| [texts.ending(&[item])]).collect_vec();
    let flow = stretch.visit(
        limits,
        #[inline(always)]
        |result, unchanged| {
            let Some((&last, head)) = result.split_last() else {
                return go_on(lines.add(&[texts.ending(&[])]));
            };
            if let Some(changed @ [_, ..]) = head.get(unchanged..) {
                lines.set_head(unchanged, changed.iter().map(|&item| &inner[item as usize]));
            }
            go_on(lines.add(&endings[last as usize]))
        },
    )?;
    outcome(flow)
}

const ENDING: usize = 4;
const ORDERS_OF_ENDING: usize = 24;
/// Up to here the sets of four are few, and a set of items fits a word.
const MOST_ORDERED: usize = 20;

/// For all orders of a few `items`: the ending is the last four. A head leaves four items, whose 24
/// orders are its endings, and all heads that leave the same four share them.
fn by_last_four(
    stretch: &Selections<'_, impl Selection>,
    items: &[u32],
    texts: &Texts<'_>,
    lines: &mut Lines<'_>,
    limits: &Limits,
) -> Result {
    let inner = items.iter().map(|&item| texts.inner(item)).collect_vec();
    let mut endings_by_used = FxHashMap::default();
    // The stretch may start and end among the endings of one head.
    let mut unwanted = usize::try_from(&stretch.start % ORDERS_OF_ENDING).unwrap_or(0);
    let mut left = stretch.most;

    let heads = Permutations::new(0..items.len(), items.len() - ENDING)?;
    let first_head = &stretch.start / ORDERS_OF_ENDING;
    outcome(heads.visit_from(&first_head, limits, |head, unchanged| {
        lines.set_head(unchanged, head[unchanged..].iter().map(|&place| &inner[place]));
        let used = head.iter().fold(0u32, |used, place| used | 1 << place);
        let endings = endings_by_used.entry(used).or_insert_with(|| {
            let unused = (0..items.len()).filter(|place| used >> place & 1 == 0);
            let orders = unused.map(|place| items[place]).permutations(ENDING);
            orders.map(|order| texts.ending(&order)).collect_vec()
        });
        let endings = &endings[std::mem::take(&mut unwanted)..];
        let wanted = left.min(endings.len() as u64);
        left -= wanted;
        go_on(lines.add(&endings[..wanted as usize]))?;
        if left == 0 { ControlFlow::Break(Ok(())) } else { ControlFlow::Continue(()) }
    })?)
}
