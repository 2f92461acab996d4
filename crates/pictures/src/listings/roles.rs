//! Which lines each kind of step marks. They are found from the comments and the indentation,
//! which the languages share, so no line number is kept by hand.

use std::ops::Range;

use super::{Problem, sources};

/// What a line does in the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Role {
    /// The signature.
    Enter,
    Choose,
    Recurse,
    Undo,
    /// What the base case does, up to its return.
    Solution,
    /// Where a call that found nothing ends.
    DeadEnd,
    /// Hanoi's first call.
    Aside,
    /// Hanoi's move of the largest disk.
    Move,
    /// Hanoi's second call.
    Back,
}

/// The lines of each role in a listing whose recursive function is `name`.
pub(super) fn find(problem: Problem, lines: &[&str], name: &str) -> Vec<(Role, Range<usize>)> {
    let signature = sources::signature(lines, name);
    let body = next(lines, signature, |line| line.ends_with(['{', ':'])) + 1;
    let enter = (Role::Enter, signature..body);
    let is_call = |line: &str| line.contains(&format!("{name}("));
    let call = next(lines, body, is_call);
    let base_case = base_case(lines);
    if problem == Problem::Hanoi {
        let back = next(lines, call + 1, is_call);
        let (aside, back_on_top) = ((Role::Aside, only(call)), (Role::Back, only(back)));
        let (single, largest) = ((Role::Solution, base_case), (Role::Move, call + 1..back));
        return vec![enter, single, aside, largest, back_on_top];
    }
    let dead_end = match problem {
        // Wrong clocks show only once every switch is decided.
        Problem::ClockSync => base_case.clone(),
        _ => only(last_statement(lines, body)),
    };
    vec![
        enter,
        (Role::Choose, statements_under(lines, "Choose:")),
        (Role::Recurse, only(call)),
        (Role::Undo, statements_under(lines, "Undo:")),
        (Role::Solution, base_case),
        (Role::DeadEnd, dead_end),
    ]
}

/// The block that the base case's test guards, up to its return.
fn base_case(lines: &[&str]) -> Range<usize> {
    let test = code_under(lines, "Base case:");
    let start = next(lines, test, |line| indentation(line) > indentation(lines[test]));
    start..next(lines, start, |line| line.trim_start().starts_with("return")) + 1
}

/// The code under a comment, until a gap, the next comment, a test, or the end of its block.
fn statements_under(lines: &[&str], heading: &str) -> Range<usize> {
    let start = code_under(lines, heading);
    let belongs = |line: &&&str| {
        indentation(line) >= indentation(lines[start])
            && !is_comment(line)
            && !line.trim_start().starts_with("if ")
    };
    start..start + lines[start..].iter().take_while(belongs).count()
}

/// Where the function's last statement starts: its return, or else the loop that has run out.
fn last_statement(lines: &[&str], body: usize) -> usize {
    let is_inside = |&index: &usize| lines[index].is_empty() || indentation(lines[index]) > 0;
    let starts_statement = |&index: &usize| {
        indentation(lines[index]) == indentation(lines[body])
            && lines[index].trim_start().starts_with(char::is_alphabetic)
    };
    (body..lines.len()).take_while(is_inside).filter(starts_statement).last().unwrap_or(body)
}

fn code_under(lines: &[&str], heading: &str) -> usize {
    let comment = next(lines, 0, |line| line.contains(heading));
    next(lines, comment, |line| !is_comment(line))
}

fn next(lines: &[&str], from: usize, is_wanted: impl Fn(&str) -> bool) -> usize {
    let found = (from..lines.len()).find(|&index| is_wanted(lines[index]));
    found.expect("each listing has every step of the recursion")
}

fn only(line: usize) -> Range<usize> {
    line..line + 1
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(['/', '#'])
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
