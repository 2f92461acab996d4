//! Running other programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub(crate) type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the workspace")
}

pub(crate) fn cargo(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(folder).args(words.split(' '));
    command
}

fn failure(command: &Command, cause: impl std::fmt::Display) -> String {
    let words: Vec<_> = [command.get_program()]
        .into_iter()
        .chain(command.get_args().take(4))
        .map(|word| word.display().to_string())
        .collect();
    format!("`{}` failed: {cause}", words.join(" "))
}

pub(crate) fn run(command: &mut Command) -> Result {
    let status = command.status().map_err(|error| failure(command, error))?;
    if status.success() { Ok(()) } else { Err(failure(command, status).into()) }
}

/// Standard output. Standard error is shown only on a failure.
pub(crate) fn read(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output().map_err(|error| failure(command, error))?;
    if !output.status.success() {
        let cause = format!("{}\n{}", output.status, String::from_utf8_lossy(&output.stderr));
        return Err(failure(command, cause).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

pub(crate) fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub(crate) fn executable(folder: &Path) -> PathBuf {
    folder.join(format!("backtrack{}", env::consts::EXE_SUFFIX))
}

/// Builds the optimised command.
pub(crate) fn backtrack() -> Result<PathBuf> {
    run(&mut cargo(root(), "build --locked --release --package backtrack-cli"))?;
    Ok(executable(&target().join("release")))
}

/// Builds the command as `cargo xtask test-thoroughly` does, so that after that task it is ready.
pub(crate) fn tested_backtrack() -> Result<PathBuf> {
    run(&mut cargo(root(), "test --workspace --test snapshots --profile thorough --no-run"))?;
    Ok(executable(&target().join("thorough")))
}

/// The file itself, or all files in the folder and in those below it.
pub(crate) fn files(path: &Path) -> Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = Vec::new();
    for entry in path.read_dir()? {
        found.extend(files(&entry?.path())?);
    }
    Ok(found)
}
