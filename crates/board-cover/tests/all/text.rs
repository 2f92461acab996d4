//! This crate's own words. `cargo xtask run-all` checks them too, so they stand apart from the test.

use board_cover::{Board, Limits, Pieces, Puzzle, Shard};

pub(crate) fn text() -> Result<String, Box<dyn std::error::Error>> {
    let (limits, mut lines) = (Limits::default(), Vec::new());
    let example = Puzzle::new(Board::example(), Pieces::l_tromino())?;
    lines.push(format!(
        "{} tilings, such as\n{}",
        example.count(Shard::WHOLE, &limits)?,
        example.solve(&limits)?.ok_or("none")?
    ));
    for board in ["..\n..", "...#\n###.\n##.."] {
        lines.extend(Puzzle::new(Board::parse(board)?, Pieces::l_tromino())?.obstacle());
    }
    lines.extend(
        ["#.#", "T 3\n###"].map(|text| format!("{text:?}: {}", Pieces::parse(text).unwrap_err())),
    );
    let trace = Puzzle::new(Board::rectangle(2, 3)?, Pieces::l_tromino())?.explain(30, &limits)?;
    lines.extend(trace.steps().iter().map(|step| format!("{}: {}", step.kind.name(), step.text)));
    Ok(lines.join("\n"))
}
