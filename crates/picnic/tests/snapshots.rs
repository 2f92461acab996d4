//! What the example prints and what each verb gives, against the files in `snapshots/picnic`.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../examples/picnic.rs"]
mod example;

use std::fmt::Display;
use std::ops::ControlFlow;

use itertools::Itertools;
use picnic::{Limits, Picnic, Random, Shard, Want};

type Checked = Result<(), Box<dyn std::error::Error>>;

/// Compares the lines with `snapshots/picnic/NAME.snap`.
fn check(name: &str, lines: impl IntoIterator<Item: Display>) -> Checked {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../../snapshots/picnic");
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
    check("count", [Picnic::example().count(&Limits::default())?])
}

#[test]
fn iter() -> Checked {
    let (example, limits) = (Picnic::example(), Limits::default());
    let results = example.iter(&limits).collect::<Result<Vec<_>, _>>()?;
    check("iter", results)
}

/// The visitor stops after three results.
#[test]
fn visit() -> Checked {
    let mut results = Vec::new();
    let _ = Picnic::example().visit(Shard::WHOLE, &Limits::default(), |result| {
        results.push(result);
        if results.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    check("visit", results)
}

#[test]
fn solve() -> Checked {
    check("solve", [Picnic::example().solve(&Limits::default())?])
}

#[test]
fn sample() -> Checked {
    let drawn = Picnic::example().sample(&mut Random::new(1), &Limits::default())?;
    check("sample", drawn)
}

#[test]
fn rounds() -> Checked {
    let rounds = Picnic::example().rounds(2, &mut Random::new(1), &Limits::default())?;
    check("rounds", rounds.map_err(|obstacle| obstacle.to_string())?)
}

#[test]
fn gifts() -> Checked {
    let gifts = Picnic::example().gifts(&mut Random::new(1), &Limits::default())?;
    check("gifts", [gifts.unwrap()])
}

#[test]
fn explain() -> Checked {
    let trace = Picnic::parse("a b\na c\nb d", 0)?.0.explain(20, &Limits::default())?;
    check(
        "explain",
        trace.steps().iter().map(|step| format!("{}: {}", step.kind.name(), step.text)),
    )
}

#[test]
fn steps() -> Checked {
    let part = Picnic::example().steps().part(Want::Solution(1), 5, &Limits::default())?;
    let steps = part.steps.iter().map(|it| (it.number, it.step.kind.name(), &it.step.text));
    check("steps", steps.map(|(number, kind, text)| format!("{number}. {kind}: {text}")))
}

#[test]
fn messages() -> Checked {
    let error = |text| format!("{text:?}: {}", Picnic::parse(text, 0).unwrap_err());
    let errors = ["a b c", "a,\"b", "", "a\nb"].map(error);
    let (_, warnings) = Picnic::parse("name,friend\na,a", 0)?;
    check("messages", errors.into_iter().chain(warnings.into_iter().map(|it| it.message)))
}
