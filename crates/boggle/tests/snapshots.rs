//! What the example prints and what each verb gives, against the files in `snapshots/boggle`.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../examples/boggle.rs"]
mod example;

use std::fmt::Display;
use std::ops::ControlFlow;

use boggle::{Accents, Board, Boggle, Dictionary, Limits, Rules, Shard, Solver, Want};
use itertools::Itertools;

type Checked = Result<(), Box<dyn std::error::Error>>;

/// Compares the lines with `snapshots/boggle/NAME.snap`.
fn check(name: &str, lines: impl IntoIterator<Item: Display>) -> Checked {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../../snapshots/boggle");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, lines.into_iter().join("\n")));
    Ok(())
}

fn cells(path: Vec<(usize, usize)>) -> String {
    format!("{path:?}")
}

fn dictionary() -> Dictionary {
    Dictionary::new(["Quite", "quit", "tie", "quiet", "it"], Accents::Kept).unwrap()
}

#[test]
fn example() -> Checked {
    check("example", example::answer()?)
}

#[test]
fn count() -> Checked {
    check("count", [Boggle::example().count(&Limits::default())?])
}

#[test]
fn iter() -> Checked {
    let (example, limits) = (Boggle::example(), Limits::default());
    let results = example.iter(&limits).collect::<Result<Vec<_>, _>>()?;
    check("iter", results.into_iter().map(cells))
}

/// The visitor stops after three results.
#[test]
fn visit() -> Checked {
    let mut results = Vec::new();
    let _ = Boggle::example().visit(Shard::WHOLE, &Limits::default(), |result| {
        results.push(result);
        if results.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    check("visit", results.into_iter().map(cells))
}

#[test]
fn solve() -> Checked {
    check("solve", Boggle::example().solve(&Limits::default())?.map(cells))
}

#[test]
fn list() -> Checked {
    let (board, dictionary): (Board, _) = ("qu i/t e".parse()?, dictionary());
    let found = Solver::new(&dictionary, Rules::default()).list(&board, &Limits::default())?;
    let words = found.iter().map(|it| format!("{} scores {} on {:?}", it.word, it.points, it.path));
    check("list", [board.to_string()].into_iter().chain(words))
}

#[test]
fn score() -> Checked {
    let (board, dictionary) = ("qu i/t e".parse()?, dictionary());
    let score = Solver::new(&dictionary, Rules::default()).score(&board, &Limits::default())?;
    check("score", [format!("{} points from {} words", score.points, score.words)])
}

#[test]
fn explain() -> Checked {
    let trace = "ab in aab".parse::<Boggle>()?.explain(20, &Limits::default())?;
    check(
        "explain",
        trace.steps().iter().map(|step| format!("{}: {}", step.kind.name(), step.text)),
    )
}

#[test]
fn steps() -> Checked {
    let part = Boggle::example().steps().part(Want::Solution(1), 5, &Limits::default())?;
    let steps = part.steps.iter().map(|it| (it.number, it.step.kind.name(), &it.step.text));
    check("steps", steps.map(|(number, kind, text)| format!("{number}. {kind}: {text}")))
}

#[test]
fn messages() -> Checked {
    let error = |text: &str| format!("{text}: {}", text.parse::<Board>().unwrap_err());
    check("messages", ["ab/c", "a? b/c d"].map(error))
}
