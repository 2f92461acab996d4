//! What the example prints and what each verb gives, against the files in `snapshots/hanoi`.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../examples/hanoi.rs"]
mod example;

use std::fmt::Display;
use std::ops::ControlFlow;

use hanoi::{Hanoi, Limits, Position, Rule, Shard, Want};
use itertools::Itertools;

type Checked = Result<(), Box<dyn std::error::Error>>;

/// Compares the lines with `snapshots/hanoi/NAME.snap`.
fn check(name: &str, lines: impl IntoIterator<Item: Display>) -> Checked {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../../snapshots/hanoi");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, lines.into_iter().join("\n")));
    Ok(())
}

#[test]
fn example() -> Checked {
    check("example", example::answer()?)
}

#[test]
fn count() -> Checked {
    check("count", [Hanoi::example().count(&Limits::default())?])
}

#[test]
fn iter() -> Checked {
    let (example, limits) = (Hanoi::example(), Limits::default());
    let results = example.iter(&limits).collect::<Result<Vec<_>, _>>()?;
    check("iter", results)
}

/// The visitor stops after three results.
#[test]
fn visit() -> Checked {
    let mut results = Vec::new();
    let _ = Hanoi::example().visit(Shard::WHOLE, &Limits::default(), |result| {
        results.push(result);
        if results.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    check("visit", results)
}

/// The disks start and end spread over two pegs.
#[test]
fn solve() -> Checked {
    let puzzle = Hanoi::new(3, Rule::Free, Position::parse("221", 3)?, Position::parse("112", 3)?)?;
    check("solve", puzzle.solve(&Limits::default())?.moves())
}

#[test]
fn explain() -> Checked {
    let trace = Hanoi::tower(2)?.explain(20, &Limits::default())?;
    check(
        "explain",
        trace.steps().iter().map(|step| format!("{}: {}", step.kind.name(), step.text)),
    )
}

#[test]
fn steps() -> Checked {
    let part = Hanoi::example().steps().part(Want::From(6), 5, &Limits::default())?;
    let steps = part.steps.iter().map(|it| (it.number, it.step.kind.name(), &it.step.text));
    check("steps", steps.map(|(number, kind, text)| format!("{number}. {kind}: {text}")))
}

#[test]
fn messages() -> Checked {
    let error = |text| format!("{text}: {}", Position::parse(text, 3).unwrap_err());
    check("messages", ["12", "1x1", "102"].map(error))
}
