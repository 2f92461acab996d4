//! Turns sixteen clocks to 12 with the fewest presses of ten switches:
//! `cargo run -p clock-sync --example clock-sync`.

use std::error::Error;

use clock_sync::{ClockSync, Limits, Outcome};

/// The lines to print. `tests/snapshots.rs` checks them.
pub(crate) fn answer() -> Result<Vec<String>, Box<dyn Error>> {
    Ok(match ClockSync::example().solve(&Limits::default())? {
        Outcome::Solved(presses) => vec![
            format!("{} presses; for each switch:", presses.total()),
            format!("{:?}", presses.per_switch()),
        ],
        Outcome::Impossible(certificate) => vec![certificate.to_string()],
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", answer()?.join("\n").trim_end());
    Ok(())
}
