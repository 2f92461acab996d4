//! Runs our code and a peer on the same work, checks that they agree, and prints the ratio.
//!
//! Each benchmark prints one table, as it stands in `docs/benchmarks.md`.

mod boggle;
mod cliffs;
mod clocks;
mod clubs;
mod core;
mod covers;
mod dancing_links;
mod hanoi;
mod judge;
mod measure;
mod pairings;
mod playground;
mod selections;
mod sizes;
mod tally;
mod tilings;
mod watch;

use std::process::ExitCode;

use itertools::chain;

const COLUMNS: &str = "| Work | Ours | Against | Theirs | Ratio |";

/// Each one's name, the columns of its table, and what prints the rows.
const BENCHMARKS: [(&str, &str, fn()); 14] = [
    ("core", COLUMNS, core::run),
    ("selections", COLUMNS, selections::run),
    ("sizes", sizes::COLUMNS, sizes::run),
    ("tilings", COLUMNS, tilings::run),
    ("cliffs", COLUMNS, cliffs::run),
    ("covers", COLUMNS, covers::run),
    ("pairings", COLUMNS, pairings::run),
    ("clubs", COLUMNS, clubs::run),
    ("boggle", COLUMNS, boggle::run),
    ("hanoi", COLUMNS, hanoi::run),
    ("clocks", COLUMNS, clocks::run),
    ("judge", COLUMNS, judge::run),
    ("watch", COLUMNS, watch::run),
    ("playground", COLUMNS, playground::run),
];

fn main() -> ExitCode {
    let (mut arguments, mut chosen) = (std::env::args().skip(1), Vec::new());
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--dictionary" | "--boards" if arguments.next().is_some() => {}
            "--child" => return child(&arguments.next().expect("a child has a name")),
            name if BENCHMARKS.iter().any(|known| known.0 == name) => chosen.push(argument),
            _ => {
                let names = BENCHMARKS.map(|(name, ..)| name).join("|");
                eprintln!(
                    "usage: cargo xtask bench [{names}]... [--dictionary FILE] [--boards FILE]..."
                );
                return ExitCode::from(2);
            }
        }
    }
    for (name, columns, run) in BENCHMARKS {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            let rule = " --- |".repeat(columns.matches(" |").count());
            println!("\n`{name}`\n\n{columns}\n|{rule}");
            run();
        }
    }
    ExitCode::SUCCESS
}

/// Work that needs a process of its own: to write into a pipe, or to have its peak memory read.
fn child(name: &str) -> ExitCode {
    let mut jobs = chain!(tilings::JOBS, pairings::JOBS, clubs::JOBS, [boggle::LOADING]);
    match name {
        "itertools-lines" => selections::write_lines(10),
        "recursion-lines" => hanoi::write_lines(26),
        _ => measure::as_child(jobs.find(|job| job.0 == name).expect("there is such a job")),
    }
    ExitCode::SUCCESS
}
