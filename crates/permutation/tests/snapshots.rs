//! What the example prints and what each verb gives, against the files in `snapshots/permutation`.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../examples/permutation.rs"]
mod example;

use std::fmt::Display;
use std::ops::ControlFlow;

use itertools::Itertools;
use permutation::{Limits, Permutations, Random, Want};

type Checked = Result<(), Box<dyn std::error::Error>>;

/// Compares the lines with `snapshots/permutation/NAME.snap`.
fn check(name: &str, lines: impl IntoIterator<Item: Display>) -> Checked {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../../snapshots/permutation");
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
    check("count", [Permutations::example().count(&Limits::default())?])
}

#[test]
fn iter() -> Checked {
    check("iter", Permutations::example().iter().take(24).map(spaced))
}

/// The visitor stops after three results.
#[test]
fn visit() -> Checked {
    let mut results = Vec::new();
    let _ = Permutations::example().visit(|result| {
        results.push(result.to_vec());
        if results.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    check("visit", results.into_iter().map(spaced))
}

#[test]
fn solve() -> Checked {
    check("solve", Permutations::example().solve(&Limits::default())?.map(spaced))
}

#[test]
fn sample() -> Checked {
    let drawn = Permutations::new(1..=9, 9)?.sample(&mut Random::new(1), &Limits::default())?;
    check("sample", drawn.map(spaced))
}

#[test]
fn rank() -> Checked {
    check("rank", Permutations::example().rank(&[3, 2, 6], &Limits::default())?)
}

#[test]
fn unrank() -> Checked {
    check("unrank", Permutations::example().unrank(&13u32.into(), &Limits::default())?.map(spaced))
}

#[test]
fn distinct() -> Checked {
    check(
        "distinct",
        Permutations::new("aabc".chars(), 3)?.distinct().iter().map(String::from_iter),
    )
}

#[test]
fn explain() -> Checked {
    let trace = Permutations::new(1..=2, 2)?.derangements().explain(20, &Limits::default())?;
    check(
        "explain",
        trace.steps().iter().map(|step| format!("{}: {}", step.kind.name(), step.text)),
    )
}

#[test]
fn steps() -> Checked {
    let part = Permutations::example().steps().part(Want::Solution(1), 5, &Limits::default())?;
    let steps = part.steps.iter().map(|it| (it.number, it.step.kind.name(), &it.step.text));
    check("steps", steps.map(|(number, kind, text)| format!("{number}. {kind}: {text}")))
}

#[test]
fn messages() -> Checked {
    check("messages", [Permutations::new(0.., 1).unwrap_err()])
}
