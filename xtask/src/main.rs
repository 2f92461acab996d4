//! What a maintainer repeats, as `cargo xtask TASK`.

mod archive;
mod browser;
mod installation;
mod main_jobs;
mod packages;
mod playground;
mod shell;
mod wasm;

use std::process::ExitCode;

use shell::{Result, backtrack, cargo, root, run};

const USAGE: &str = "\
usage: cargo xtask TASK

  run-all [--accept] [PROBLEM...]  run every case against its snapshot
  test-thoroughly                  run the slow tests too, and many more random cases
  bench [NAME...] [OPTIONS]        measure us and the peers in one run; see docs/benchmarks.md
  playground                       write target/playground/index.html, which needs no other file
  browser                          test the playground and the player in Chromium and Firefox
  archive [TARGET]                 pack the optimised command in target/archives, and try it out
  installation                     install and package the committed workspace as a stranger would
  wasm                             run one answer of each library as WebAssembly under node
  pictures                         draw the README's pictures again";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("run-all", rest)) => run_all(rest),
        Some(("test-thoroughly", [])) => test_thoroughly(),
        Some(("bench", rest)) => bench(rest),
        Some(("playground", [])) => playground::build().map(drop),
        Some(("browser", [])) => browser::check(),
        Some(("archive", [])) => archive::build(None),
        Some(("archive", [system])) => archive::build(Some(system)),
        Some(("installation", [])) => installation::check(),
        Some(("wasm", [])) => wasm::check(),
        Some(("pictures", [])) => pictures(),
        _ => Err(USAGE.into()),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Builds the runner just as `cargo test --workspace` would, so that neither builds anything twice.
fn run_all(arguments: &[String]) -> Result {
    run(&mut cargo(root(), "test --workspace --no-run --test cases"))?;
    let runner = format!("snapshots{}", std::env::consts::EXE_SUFFIX);
    let mut command = std::process::Command::new(std::env::current_exe()?.with_file_name(runner));
    // Otherwise insta leaves no pending snapshot when it sees that it runs in CI.
    run(command.args(arguments).current_dir(root()).env("INSTA_UPDATE", "new"))
}

fn test_thoroughly() -> Result {
    let arguments = "test --workspace --tests --profile thorough -- --include-ignored";
    run(cargo(root(), arguments).env("PROPTEST_CASES", "600"))
}

fn bench(arguments: &[String]) -> Result {
    let mut command = cargo(".".as_ref(), "run --release --manifest-path");
    if arguments.iter().any(|name| name == "playground") {
        command.env("PLAYGROUND", playground::module()?);
    }
    run(command
        .arg(root().join("xtask/peers/Cargo.toml"))
        .arg("--")
        .args(arguments)
        .env("BACKTRACK", backtrack()?))
}

fn pictures() -> Result {
    let (binary, folder) = (backtrack()?, root().join("docs/pictures"));
    std::fs::create_dir_all(&folder)?;
    let tiling = "board-cover solve --size 6x10 --pieces pentominoes --once --svg pentominoes.svg";
    run(std::process::Command::new(&binary).args(tiling.split(' ')).current_dir(&folder))?;
    browser::screenshot(&folder.join("playground.png"))
}
