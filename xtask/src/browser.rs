//! Drives both pages and those of `explain --html` in real browsers.

use std::path::Path;
use std::process::Command;

use crate::playground;
use crate::shell::{Result, root, run, target, tested_backtrack};

/// Runs the files in `xtask/browser/tests` three at a time, since each often waits for its browser.
pub(crate) fn check() -> Result {
    run(node()?.args(["--test", "--test-concurrency=3", "--test-reporter=spec"]))
}

/// Runs one of the scripts in `xtask/browser` on a path.
pub(crate) fn script(name: &str, file: &Path) -> Result {
    run(node()?.arg(name).arg(file))
}

/// Node, with puppeteer at hand and the paths of the command and the playground in its environment.
fn node() -> Result<Command> {
    let tools = target().join("tools");
    if !tools.join("node_modules/puppeteer-core").is_dir() {
        let install = ["install", "--silent", "puppeteer-core@24", "--prefix"];
        run(Command::new("npm").args(install).arg(&tools))?;
    }
    let mut command = Command::new("node");
    command.current_dir(root().join("xtask/browser")).env("NODE_PATH", tools.join("node_modules"));
    command.env("BACKTRACK", tested_backtrack()?).env("PLAYGROUND", playground::build()?);
    Ok(command)
}
