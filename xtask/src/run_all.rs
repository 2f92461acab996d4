//! Runs every crate's `tests/snapshots.rs`, and shows each snapshot with its verdict.
//!
//! insta does the comparing. It lists the snapshots that the tests asked for, and beside each one
//! that differs it leaves a *pending* file, `NAME.snap.new`, with what the test gave.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use crate::shell::{Result, cargo, files, root};

/// The folder of the command's transcripts, which has a folder for each problem.
const COMMAND: &str = "backtrack-cli";

pub(crate) fn run(arguments: &[&str]) -> Result {
    let accept = arguments.contains(&"--accept");
    let problems = Vec::from_iter(arguments.iter().filter(|word| **word != "--accept"));
    let folder = root().join("snapshots").canonicalize()?;
    let is_known =
        |problem: &str| folder.join(COMMAND).join(problem).with_extension("toml").exists();
    if let Some(unknown) = problems.iter().find(|problem| !is_known(problem)) {
        return Err(format!("there is no problem or option `{unknown}`").into());
    }
    let (asked, differences) = run_tests(&folder)?;

    let mut all = files(&folder)?;
    all.retain(|file| file.extension() == Some("snap".as_ref()) && !asked.contains(file));
    all.extend(asked.iter().cloned());
    all.retain(|file| {
        problems.is_empty() || problems.iter().any(|name| file.with_file_name("").ends_with(name))
    });
    all.sort_by_key(|file| (file.starts_with(folder.join(COMMAND)), file.clone()));

    let (mut table, mut failed) = (String::new(), 0);
    for file in &all {
        let pending = file.with_extension("snap.new");
        let text = fs::read_to_string(&pending).or_else(|_| fs::read_to_string(file))?;
        let name = file.strip_prefix(&folder)?.with_extension("").display().to_string();
        let body = text.splitn(3, "---\n").last().unwrap_or_default();
        if !problems.is_empty() {
            println!("== {name}\n{body}");
        }
        let verdict = match (asked.contains(file), pending.exists()) {
            (true, false) => "ok",
            (true, true) if accept => take(&text, file, &pending).map(|()| "accepted")?,
            (true, true) if file.exists() => "DIFFERS",
            (true, true) => "MISSING",
            (false, _) if accept => fs::remove_file(file).map(|()| "removed")?,
            (false, _) => "UNUSED",
        };
        failed += usize::from(["DIFFERS", "MISSING", "UNUSED"].contains(&verdict));
        table += &format!("{verdict:8} {name:54} {}\n", answer(body));
    }
    if failed > 0 {
        print!("{differences}");
    }
    println!("{table}{} passed, {failed} failed", all.len() - failed);
    let advice = "If the changes are right, run `cargo xtask run-all --accept`.";
    if failed == 0 { Ok(()) } else { Err(advice.into()) }
}

/// The snapshots that the tests asked for, and what the tests printed.
fn run_tests(folder: &Path) -> Result<(Vec<PathBuf>, String)> {
    for stale in files(folder)?.iter().filter(|file| file.extension() == Some("new".as_ref())) {
        fs::remove_file(stale)?;
    }
    let list = tempfile::NamedTempFile::new()?;
    // With `--workspace` the features are those of `cargo test --workspace`, so nothing is built twice.
    let output = cargo(root(), "test --workspace --test snapshots -- --nocapture --test-threads 1")
        .envs([("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "1")])
        .env("INSTA_SNAPSHOT_REFERENCES_FILE", list.path())
        .stderr(Stdio::inherit())
        .output()?;
    let printed = String::from_utf8(output.stdout)?;
    if !output.status.success() {
        return Err(format!("{printed}A test failed before it reached its snapshot.").into());
    }
    let mut asked = Vec::new();
    for file in fs::read_to_string(&list)?.lines().map(Path::new) {
        // The file itself may be missing, so only its folder can be made canonical.
        let name = file.file_name().ok_or("a snapshot has no name")?;
        asked.push(file.with_file_name("").canonicalize()?.join(name));
    }
    Ok((asked, printed))
}

/// Like `cargo insta accept`, it drops the line number, which would change with every edit of a test.
fn take(text: &str, file: &Path, pending: &Path) -> std::io::Result<()> {
    let lines = text.split_inclusive('\n').filter(|line| !line.starts_with("assertion_line: "));
    fs::write(file, String::from_iter(lines))?;
    fs::remove_file(pending)
}

/// The start of a snapshot's first line. In a transcript, that of the result or else of the message.
fn answer(body: &str) -> String {
    let command = body.lines().position(|line| line.starts_with("$ backtrack "));
    let mut lines = body.lines().skip(command.map_or(0, |line| line + 1));
    let result = lines.clone().find(|line| !line.starts_with("[stderr] "));
    let line = result.filter(|line| !line.starts_with("[status ")).or(lines.next());
    let line = line.unwrap_or_default().trim().replace('\t', " ");
    match line.char_indices().nth(32) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

#[cfg(test)]
mod tests {
    use super::answer;

    #[test]
    fn the_answer_is_the_result_or_else_the_message() {
        assert_eq!(answer("7\n1 3"), "7");
        assert_eq!(answer("$ cat a\nx\n$ backtrack go\n[stderr] note\n7\n[status 0]"), "7");
        assert_eq!(answer("$ backtrack go\n[stderr] error\n[status 2]"), "[stderr] error");
    }
}
