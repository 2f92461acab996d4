//! What the example prints and what each verb gives, against the files in `snapshots/board-cover`.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../examples/board-cover.rs"]
mod example;

use std::fmt::Display;
use std::ops::ControlFlow;

use board_cover::{Board, BoardCover, Limits, Pieces, Random, Shard, Want};
use itertools::Itertools;

type Checked = Result<(), Box<dyn std::error::Error>>;

/// Compares the lines with `snapshots/board-cover/NAME.snap`.
fn check(name: &str, lines: impl IntoIterator<Item: Display>) -> Checked {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../../snapshots/board-cover");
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
    check("count", [BoardCover::example().count(&Limits::default())?])
}

#[test]
fn iter() -> Checked {
    let (example, limits) = (BoardCover::example(), Limits::default());
    let results = example.iter(&limits).take(3).collect::<Result<Vec<_>, _>>()?;
    check("iter", results)
}

/// The visitor stops after three results.
#[test]
fn visit() -> Checked {
    let mut results = Vec::new();
    let _ = BoardCover::example().visit(Shard::WHOLE, &Limits::default(), |result| {
        results.push(result);
        if results.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    check("visit", results)
}

#[test]
fn solve() -> Checked {
    check("solve", BoardCover::example().solve(&Limits::default())?)
}

#[test]
fn sample() -> Checked {
    let drawn = BoardCover::example().sample(&mut Random::new(1), &Limits::default())?;
    check("sample", drawn)
}

/// Sixteen cells have room for five pieces, and one cell stays free.
#[test]
fn pack() -> Checked {
    let cover = BoardCover::new(Board::rectangle(4, 4)?, Pieces::l_tromino())?;
    check("pack", [cover.pack(&Limits::default())?])
}

#[test]
fn explain() -> Checked {
    let trace = BoardCover::new(Board::rectangle(2, 3)?, Pieces::l_tromino())?
        .explain(30, &Limits::default())?;
    check(
        "explain",
        trace.steps().iter().map(|step| format!("{}: {}", step.kind.name(), step.text)),
    )
}

#[test]
fn steps() -> Checked {
    let part = BoardCover::example().steps().part(Want::Solution(1), 5, &Limits::default())?;
    let steps = part.steps.iter().map(|it| (it.number, it.step.kind.name(), &it.step.text));
    check("steps", steps.map(|(number, kind, text)| format!("{number}. {kind}: {text}")))
}

#[test]
fn messages() -> Checked {
    let mut lines = Vec::new();
    for board in ["..\n..", "...#\n###.\n##.."] {
        lines.extend(board.parse::<BoardCover>()?.obstacle().map(|obstacle| obstacle.to_string()));
    }
    for text in ["#.#", "T 3\n###"] {
        lines.push(format!("{text:?}: {}", text.parse::<Pieces>().unwrap_err()));
    }
    check("messages", lines)
}
