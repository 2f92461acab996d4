//! Follows a program's output as it comes, in memory that goes with its depth and its different calls.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use backtracking_core::StepKind;
use itertools::Itertools;

use crate::record::{Record, START, UNKNOWN, cut};

/// A call, a return, or some printed text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event {
    /// Which of those it is.
    pub kind: StepKind,
    /// How many calls enclose it.
    pub depth: usize,
    /// The line of the source, from 1, or 0 if that is not known.
    pub line: usize,
    /// The call, the value or the text.
    pub text: String,
}

/// A collection that some call did not leave as it found it.
#[derive(Debug, Clone)]
pub struct Change {
    /// Its name.
    pub name: String,
    /// The first such call, and the values at its start and at its return.
    pub(crate) call: String,
    pub(crate) values: [String; 2],
    /// Whether it looks like a choice that is not undone.
    pub(crate) is_choice: bool,
}

/// A call that has not returned.
#[derive(Debug)]
pub(crate) struct Open {
    pub(crate) record: String,
    is_repeat: bool,
    /// The collections that it changed before its first deeper call.
    chosen: Option<Vec<String>>,
    /// The counts of [`Calls`] when it began.
    calls: u64,
    spared: u64,
    effects: u64,
}

/// What a program's calls have been so far.
#[derive(Debug, Default)]
pub struct Calls {
    /// The first steps.
    pub events: Vec<Event>,
    /// Whether there were more.
    pub is_cut: bool,
    /// The number of calls.
    pub calls: u64,
    /// The most that were open at once.
    pub deepest: usize,
    /// The calls whose arguments and state were wholly known.
    pub compared: u64,
    /// Those of them whose arguments and state had been seen before.
    pub repeated: u64,
    /// What was left changed. Those that look like a missing undo come first.
    pub changes: Vec<Change>,
    pub(crate) functions: Vec<String>,
    /// The first variable that kept a call from being compared.
    pub(crate) unknown: Option<String>,
    /// The calls that a memo would have spared.
    pub(crate) spared: u64,
    pub(crate) open: Vec<Open>,
    /// The prints and changes so far. A call that has any cannot be replaced by a memo.
    effects: u64,
    most_steps: usize,
    seen: HashSet<u64>,
    /// For each array, the one value with which calls mark its places, or `None` if they write several.
    marks: HashMap<String, Option<String>>,
    unfinished_line: Vec<u8>,
}

impl Calls {
    /// Keeps the first `most_steps` steps.
    pub fn new(most_steps: usize) -> Self {
        Self { most_steps, ..Self::default() }
    }

    /// Takes the next bytes of the output.
    pub fn feed(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.unfinished_line.extend(piece);
            // No record is this long, so an endless line of text need not be kept.
            if piece.ends_with(b"\n") || self.unfinished_line.len() > 1 << 24 {
                self.end_line();
            }
        }
    }

    pub(crate) fn end_line(&mut self) {
        let mut bytes = std::mem::take(&mut self.unfinished_line);
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_end_matches(['\r', '\n']);
        let (printed, record) = line.rsplit_once(START).unwrap_or((line, ""));
        if !printed.is_empty() {
            self.effects += 1;
            self.step(StepKind::Print, self.open.len(), 0, || cut(printed, 0, 200));
        }
        // The program may have been stopped in the middle of a record.
        let record = Record(if bytes.ends_with(b"\n") { record } else { "" });
        match record.kind_and_depth() {
            Some((kind @ ("c" | "g"), depth @ 1..)) => self.enter(record, depth, kind == "c"),
            Some(("r", depth @ 1..)) => self.leave(record, depth),
            Some(("f", _)) => self.functions = record.fields().map(str::to_owned).collect(),
            _ => {}
        }
        bytes.clear();
        self.unfinished_line = bytes;
    }

    fn step(&mut self, kind: StepKind, depth: usize, line: usize, text: impl FnOnce() -> String) {
        self.is_cut |= self.events.len() == self.most_steps;
        if !self.is_cut {
            self.events.push(Event { kind, depth, line, text: text() });
        }
    }

    fn enter(&mut self, record: Record<'_>, depth: usize, is_new: bool) {
        // Any calls that are as deep have ended, by an exception if they have not returned.
        self.open.truncate(depth - 1);
        self.calls += u64::from(is_new);
        self.deepest = self.deepest.max(depth);
        let Some(task) = record.task() else { return self.is_cut = true };
        self.step(StepKind::Call, self.open.len(), record.line(), || {
            record.call_with_state() + if is_new { "" } else { " goes on" }
        });
        let mut is_repeat = false;
        if task.contains(UNKNOWN) {
            let find = || record.variables("aAGi").find(|it| it.1.contains(UNKNOWN));
            self.unknown = self.unknown.take().or_else(|| Some(find()?.0.to_owned()));
        } else if is_new {
            is_repeat =
                !self.seen.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(task));
            self.compared += 1;
            self.repeated += u64::from(is_repeat);
        }
        self.note_choices(record);
        let Self { calls, spared, effects, .. } = *self;
        let record = record.0.to_owned();
        self.open.push(Open { record, is_repeat, chosen: None, calls, spared, effects });
    }

    /// Notes what the innermost call has changed by the time that it calls `child`.
    fn note_choices(&mut self, child: Record<'_>) {
        let Some(Open { record, chosen, .. }) = self.open.last_mut() else { return };
        let mut changed = differences(Record(record), child).collect_vec();
        chosen.get_or_insert_with(|| changed.iter().map(|it| it.0.to_owned()).collect());
        changed.retain(|(name, _)| self.marks.get(*name) != Some(&None));
        for (name, values) in changed {
            let [before, after] = values.map(items);
            let places = before.iter().zip(&after).filter(|_| before.len() == after.len());
            for (_, &new) in places.filter(|(old, new)| old != new) {
                let mark = self.marks.entry(name.to_owned()).or_insert(Some(new.to_owned()));
                mark.take_if(|mark| mark != new);
            }
        }
    }

    fn leave(&mut self, record: Record<'_>, depth: usize) {
        self.open.truncate(depth);
        let Some(call) = self.open.pop() else { return };
        let (entry, value) = (Record(&call.record), record.subject());
        if !value.is_empty() {
            self.step(StepKind::Return, self.open.len(), record.line(), || cut(value, 0, 80));
        }
        for (name, [before, after]) in differences(entry, record) {
            self.effects += 1;
            let place = self.changes.iter().position(|change| change.name == name);
            let place = place.unwrap_or_else(|| {
                let (name, values) = (name.to_owned(), [before, after].map(str::to_owned));
                self.changes.push(Change { name, call: entry.call(), values, is_choice: false });
                self.changes.len() - 1
            });
            // A choice is made before the deeper calls. A counter is one number, and a list of
            // results gains whole lists.
            let looks_chosen = call.chosen.iter().flatten().any(|it| it == name)
                && before.trim_matches(['[', ']']).parse::<i128>().is_err()
                && after.matches('[').count() <= before.matches('[').count();
            // `row[depth] = column` needs no undo, as each choice overwrites the one before.
            let was_choice = self.changes[place].is_choice;
            let is_choice = (was_choice || looks_chosen) && self.marks.get(name) != Some(&None);
            if is_choice != was_choice {
                self.changes[place].is_choice = is_choice;
                self.changes.sort_by_key(|change| !change.is_choice);
            }
        }
        if call.is_repeat && !value.is_empty() && call.effects == self.effects {
            self.spared = call.spared + self.calls - call.calls;
        }
    }
}

/// The plain items of a collection, however deep.
fn items(value: &str) -> Vec<&str> {
    let pieces = value.split(|sign| "[](){}, ".contains(sign));
    pieces.filter(|it| !["", "set", "deque"].contains(it)).collect()
}

/// Each collection that both records have, but with different values.
fn differences<'a>(
    one: Record<'a>,
    other: Record<'a>,
) -> impl Iterator<Item = (&'a str, [&'a str; 2])> {
    one.variables("AG").filter_map(move |(name, before)| {
        let (_, after) = other.variables("AG").find(|it| it.0 == name)?;
        (before != after).then_some((name, [before, after]))
    })
}
