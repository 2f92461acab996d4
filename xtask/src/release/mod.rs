//! What a release needs beyond `.ci/run`. Each part builds the workspace anew, so `.ci/run` leaves them out.

mod archive;
mod installation;
mod main_jobs;
mod packages;
mod third_party;

use std::env;

use crate::shell::{Result, cargo, root, run, target};

pub(crate) use archive::build as archive;

/// The systems that get an archive, but on which no test runs.
const OTHER_SYSTEMS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

pub(crate) fn check() -> Result {
    compiles_for_other_systems()?;
    installation::check()?;
    archive(None)
}

fn compiles_for_other_systems() -> Result {
    let mut check = cargo(root(), "check --locked --workspace --all-targets --all-features");
    check.args(OTHER_SYSTEMS.iter().flat_map(|system| ["--target", system]));
    check.env("CARGO_TARGET_DIR", target().join("other-systems")).env("RUSTFLAGS", "-D warnings");
    // Where rustup cannot add targets, the compiler that has WebAssembly has these too.
    check.envs(env::var_os("WASM_RUSTC").map(|compiler| ("RUSTC", compiler)));
    let advice =
        format!("If a target is missing, run `rustup target add {}`.", OTHER_SYSTEMS.join(" "));
    run(&mut check).map_err(|error| format!("{error}\n{advice}").into())
}
