//! What the example prints and what each verb gives, against the files in `snapshots/combination`.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../examples/combination.rs"]
mod example;

use std::fmt::Display;
use std::ops::ControlFlow;

use combination::{Combinations, Limits, Random, Want};
use itertools::Itertools;

type Checked = Result<(), Box<dyn std::error::Error>>;

/// Compares the lines with `snapshots/combination/NAME.snap`.
fn check(name: &str, lines: impl IntoIterator<Item: Display>) -> Checked {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../../snapshots/combination");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, lines.into_iter().join("\n")));
    Ok(())
}

fn spaced(result: Vec<impl Display>) -> String {
    result.iter().join(" ")
}

#[test]
fn example() -> Checked {
    check("example", example::answer()?)
}

#[test]
fn count() -> Checked {
    check("count", [Combinations::example().count(&Limits::default())?])
}

#[test]
fn iter() -> Checked {
    check("iter", Combinations::example().iter().map(spaced))
}

/// The visitor stops after three results.
#[test]
fn visit() -> Checked {
    let mut results = Vec::new();
    let _ = Combinations::example().visit(|result| {
        results.push(result.to_vec());
        if results.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    check("visit", results.into_iter().map(spaced))
}

#[test]
fn solve() -> Checked {
    check("solve", Combinations::example().solve(&Limits::default())?.map(spaced))
}

#[test]
fn sample() -> Checked {
    let drawn = Combinations::new(1..=45, 6)?.sample(&mut Random::new(1), &Limits::default())?;
    check("sample", drawn.map(spaced))
}

#[test]
fn rank() -> Checked {
    check("rank", Combinations::example().rank(&[2, 4, 5], &Limits::default())?)
}

#[test]
fn unrank() -> Checked {
    check("unrank", Combinations::example().unrank(&13u32.into(), &Limits::default())?.map(spaced))
}

#[test]
fn explain() -> Checked {
    let trace = Combinations::new(1..=4, 2)?.with_sum(6).explain(20, &Limits::default())?;
    check(
        "explain",
        trace.steps().iter().map(|step| format!("{}: {}", step.kind.name(), step.text)),
    )
}

#[test]
fn steps() -> Checked {
    let part = Combinations::example().steps().part(Want::Solution(1), 5, &Limits::default())?;
    let steps = part.steps.iter().map(|it| (it.number, it.step.kind.name(), &it.step.text));
    check("steps", steps.map(|(number, kind, text)| format!("{number}. {kind}: {text}")))
}

#[test]
fn messages() -> Checked {
    check("messages", [Combinations::new(0..3, usize::MAX)?.with_repetition().unwrap_err()])
}
