//! What a maintainer repeats, as `cargo xtask TASK`.

mod browser;
mod playground;
mod release;
mod run_all;
mod shell;
mod wasm;

use std::process::ExitCode;

use shell::{Result, backtrack, cargo, root, run};

const USAGE: &str = "\
usage: cargo xtask TASK

  run-all [--accept] [PROBLEM...]  run the seven crates and the command against their snapshots
  test-thoroughly                  run the slow tests too, and many more random cases
  bench [NAME...] [OPTIONS]        measure us and the peers in one run; see docs/benchmarks.md
  playground                       write index.html and practice.html in target/playground
  browser                          test both pages and the player in Chromium and Firefox
  release                          compile for the other systems, install, package, and make an archive
  release TARGET                   only make that system's archive, in target/archives
  wasm                             run one answer of each library as WebAssembly under node
  pictures                         draw the README's pictures again";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["run-all", ref rest @ ..] => run_all::run(rest),
        ["test-thoroughly"] => test_thoroughly(),
        ["bench", ref rest @ ..] => bench(rest),
        ["playground"] => playground::build().map(drop),
        ["browser"] => browser::check(),
        ["release"] => release::check(),
        ["release", system] => release::archive(Some(system)),
        ["wasm"] => wasm::check(),
        ["pictures"] => pictures(),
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

fn test_thoroughly() -> Result {
    let arguments = "test --workspace --tests --profile thorough -- --include-ignored";
    run(cargo(root(), arguments).env("PROPTEST_CASES", "600"))
}

fn bench(arguments: &[&str]) -> Result {
    if arguments == ["practice"] {
        return browser::script("time.cjs", &backtrack()?);
    }
    let mut command = cargo(".".as_ref(), "run --release --manifest-path");
    if arguments.contains(&"playground") {
        command.env("PLAYGROUND", playground::module("")?);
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
    browser::script("screenshot.cjs", &folder)
}
