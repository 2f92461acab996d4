//! What the calls show, in words.

use std::collections::HashMap;

use itertools::Itertools;
use runner::Ending;

use crate::calls::{Calls, Change};
use crate::record::{Record, cut};
use crate::run::{IN_A_THREAD, Watched};

impl Watched {
    /// The paragraphs that follow the steps.
    pub fn remarks(&self) -> Vec<String> {
        let Calls { calls, deepest, functions, changes, .. } = &self.calls;
        let at_least = if self.is_whole() { "" } else { "At least " };
        let (plural, functions) = (if *calls == 1 { "" } else { "s" }, functions.join(", "));
        let mut tally =
            format!("{at_least}{calls} call{plural} of {functions}, at most {deepest} deep.");
        if self.calls.is_cut && !self.calls.events.is_empty() {
            tally += &format!(" The first {} steps are shown.", self.calls.events.len());
        }
        if self.lacks_detail {
            tally += "\nThis source did not compile with the whole recorder, so returned values are missing, as are globals in C and C++.";
        }
        let changes = changes.iter().map(Change::remark);
        let repeats = self.calls.on_repeats().filter(|_| self.ending != Ending::StackOverflow);
        [tally].into_iter().chain(self.on_the_ending()).chain(changes).chain(repeats).collect()
    }

    fn on_the_ending(&self) -> Option<String> {
        // A traceback ends with its cause, and Java indents all that follows its own.
        let said =
            self.errors.lines().rfind(|line| line.starts_with(|it: char| !it.is_whitespace()));
        // Python adds what it was doing, which was the recorder's work.
        let said = said.map(|line| line.split_inclusive("depth exceeded").next().unwrap_or(line));
        let said = said.map_or(String::new(), |line| format!("\n  {}", cut(line, 0, 200)));
        let what = match self.ending {
            Ending::Finished if self.errors.contains(IN_A_THREAD) => "A thread crashed.".to_owned(),
            Ending::Finished => return None,
            Ending::StackOverflow => "The recursion went too deep.".to_owned(),
            // In a browser, a program has no status.
            Ending::Crashed(status) if status.success() => "The program crashed.".to_owned(),
            Ending::Crashed(status) => format!("The program crashed ({status})."),
            Ending::TimedOut | Ending::Idled => {
                "The program was stopped at the time limit.".to_owned()
            }
            _ => "The program was stopped, as it took too much memory or room.".to_owned(),
        };
        Some(what + &said + &self.calls.on_the_open_calls())
    }
}

impl Calls {
    /// Where the calls that were open at the end went wrong, and those around that place.
    fn on_the_open_calls(&self) -> String {
        let open = self.open.iter().map(|open| Record(&open.record)).collect_vec();
        let Some(last) = open.len().checked_sub(1) else { return String::new() };
        let mut depths = HashMap::new();
        let circle = (0..=last).find_map(|at| Some((depths.insert(open[at].task(), at)?, at)));
        let circle = circle.filter(|_| open.len() >= LONG);
        let (why, focus) = match (circle, runaway(&open)) {
            (Some((first, again)), _) => {
                let (call, depth) = (open[first].call(), again + 1);
                let why = format!("{call} is inside itself, so it never returns.");
                (format!("At depth {depth} the calls begin to repeat: {why}"), again)
            }
            (None, Some(found)) => found,
            (None, None) => ("These calls were open:".to_owned(), last),
        };
        let shown =
            (0..=last).filter(|&at| at < 2 || at + 3 >= focus && at <= focus + 2 || at == last);
        let lines = shown.map(|at| format!("\n  {:>6}  {}", at + 1, open[at].call()));
        format!("\n{why}{}", lines.format(""))
    }

    fn on_repeats(&self) -> Option<String> {
        let Self { calls, compared, repeated, spared, .. } = *self;
        let mut sentences = Vec::new();
        if repeated > 0 {
            sentences.push(format!(
                "{repeated} of the calls had the arguments and the state of an earlier one."
            ));
        }
        if 4 * spared > compared {
            sentences.push(format!(
                "A memo, which looks up what such a call returned, would spare {spared} calls."
            ));
        }
        if compared < calls {
            let why = self.unknown.as_ref().map_or("there are so many".to_owned(), |name| {
                format!("`{name}` is too long or cannot be read")
            });
            sentences.push(format!(
                "{} of the calls could not be compared with earlier ones, since {why}.",
                calls - compared
            ));
        }
        (!sentences.is_empty()).then(|| sentences.join("\n"))
    }
}

/// Fewer open calls than this are no sign of a missing base case.
const LONG: usize = 200;

const UNSTOPPED: &str = "and no base case stops it.";
const NOT_YET: &str = "and has met no base case. If one lies\n\
    further on, the stack is too small; in Python, raise it with sys.setrecursionlimit.";

/// A whole number among the arguments that moves only one way, and the place where it passes 0.
fn runaway(open: &[Record<'_>]) -> Option<(String, usize)> {
    let last = open.last().filter(|_| open.len() >= LONG)?;
    last.variables("a").find_map(|(name, _)| {
        let value = |record: &Record<'_>| {
            record.variables("a").find(|it| it.0 == name)?.1.parse::<i128>().ok()
        };
        let places = open.iter().zip(0..);
        let values = places.filter_map(|(record, at)| Some((value(record)?, at))).collect_vec();
        let (first, end) = (values.first()?.0, values.last()?.0);
        if first < end && values.is_sorted() {
            let why = format!("`{name}` only grows, from {first} to {end}, {UNSTOPPED}");
            return Some((why, 3));
        }
        let falls = first > end && values.is_sorted_by(|one, other| one.0 >= other.0);
        let passed = values.iter().find(|(value, _)| *value < 0).filter(|_| first >= 0);
        falls.then(|| match passed {
            Some(&(value, at)) => {
                (format!("At depth {} `{name}` runs past 0, to {value}, {UNSTOPPED}", at + 1), at)
            }
            None => (format!("`{name}` only falls, from {first} to {end}, {NOT_YET}"), 3),
        })
    })
}

const LIKE_A_CHOICE: &str = "It is changed before a deeper call and not changed back. That looks like a missing undo,\n\
    unless the change is meant to last, as a mark on a visited cell may be.";
const LIKE_A_RESULT: &str = "That is fine only for a counter, a memo, a list of results, or places that are\n\
    overwritten before they are read again. Anything else must be changed back.";

impl Change {
    fn remark(&self) -> String {
        let Self { name, call, values: [before, after], .. } = self;
        let same =
            before.chars().zip(after.chars()).take_while(|(one, other)| one == other).count();
        let [before, after] =
            [before, after].map(|value| cut(value, if same < 60 { 0 } else { same - 30 }, 90));
        let meaning = if self.is_choice { LIKE_A_CHOICE } else { LIKE_A_RESULT };
        format!(
            "{call} is the first call that left `{name}` changed:\n  before  {before}\n  after   {after}\n{meaning}"
        )
    }
}
