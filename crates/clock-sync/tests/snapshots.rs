//! What the example prints and what each verb gives, against the files in `snapshots/clock-sync`.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../examples/clock-sync.rs"]
mod example;

use std::fmt::Display;
use std::ops::ControlFlow;

use clock_sync::{ClockSync, Dial, Lights, Limits, Outcome, Presses, Random, Shard, Want, Wiring};
use itertools::Itertools;

type Checked = Result<(), Box<dyn std::error::Error>>;

/// Compares the lines with `snapshots/clock-sync/NAME.snap`.
fn check(name: &str, lines: impl IntoIterator<Item: Display>) -> Checked {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../../snapshots/clock-sync");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, lines.into_iter().join("\n")));
    Ok(())
}

fn described(presses: Presses) -> String {
    format!("{} presses: {:?}", presses.total(), presses.per_switch())
}

/// One switch, which turns both of two clocks.
fn two_clocks(positions: [u32; 2]) -> ClockSync {
    ClockSync::new(Wiring::parse(Dial::HOURS, 2, "0 1").unwrap(), positions.to_vec()).unwrap()
}

#[test]
fn example() -> Checked {
    check("example", example::answer()?)
}

#[test]
fn count() -> Checked {
    check("count", [ClockSync::example().count(&Limits::default())?])
}

#[test]
fn iter() -> Checked {
    let (example, limits) = (ClockSync::example(), Limits::default());
    let results = example.iter(&limits).collect::<Result<Vec<_>, _>>()?;
    check("iter", results.into_iter().map(described))
}

/// The visitor stops after three results.
#[test]
fn visit() -> Checked {
    let mut results = Vec::new();
    let _ = ClockSync::example().visit(Shard::WHOLE, &Limits::default(), |result| {
        results.push(result);
        if results.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    check("visit", results.into_iter().map(described))
}

#[test]
fn solve() -> Checked {
    let limits = Limits::default();
    let outcomes = [
        ClockSync::example().solve(&limits)?,
        two_clocks([1, 2]).solve(&limits)?,
        "O.".parse::<Lights>()?.solve(&limits)?,
    ];
    let lines = outcomes.map(|outcome| match outcome {
        Outcome::Solved(presses) => described(presses),
        Outcome::Impossible(certificate) => certificate.to_string(),
    });
    check("solve", lines)
}

#[test]
fn sample() -> Checked {
    let drawn = ClockSync::example().sample(&mut Random::new(1), &Limits::default())?;
    check("sample", drawn.map(described))
}

#[test]
fn explain() -> Checked {
    let trace = two_clocks([3, 3]).explain(6, &Limits::default())?;
    check(
        "explain",
        trace.steps().iter().map(|step| format!("{}: {}", step.kind.name(), step.text)),
    )
}

#[test]
fn steps() -> Checked {
    let part = ClockSync::example().steps().part(Want::From(1), 5, &Limits::default())?;
    let steps = part.steps.iter().map(|it| (it.number, it.step.kind.name(), &it.step.text));
    check("steps", steps.map(|(number, kind, text)| format!("{number}. {kind}: {text}")))
}

#[test]
fn messages() -> Checked {
    check("messages", [Dial::HOURS.parse("12 5").unwrap_err()])
}
