//! Types a release's recorded commands again: its snapshots and the sessions of its manual.

use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use super::{Outcome, Release, markdown};
use crate::shell::{Result, root, target};

/// A session shows both streams as one. The lines that start like this are standard error.
const MESSAGES: [&str; 4] = ["error: ", "warning: ", "note: ", "  | "];

/// Runs a command line with today's command, and the examples built on today's crates, on the path.
fn shell(line: &str, folder: &Path) -> Result<Output> {
    let mut path = vec![target().join("thorough"), target().join("thorough/examples")];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    let mut command = Command::new("sh");
    // With -f, a `*` or `?` among the arguments stays as it is.
    command.args(["-f", "-c", line]).current_dir(folder).stdin(Stdio::null());
    Ok(command.env("PATH", env::join_paths(path)?).env("NO_COLOR", "1").output()?)
}

fn difference(line: &str, released: &str, today: &str, output: &Output) -> String {
    let messages = String::from_utf8_lossy(&output.stderr);
    format!(
        "$ {line}\n--- released\n{released}\n--- today\n{today}\n--- standard error\n{messages}"
    )
}

pub(super) fn replay_snapshots(release: &Release) -> Result<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    for file in &release.files {
        // A crate's own snapshot is no command. The crate's tests check it.
        if file.ends_with(".snap") && !file.ends_with("-library.snap") {
            let difference = replay_snapshot(&release.read(file)?)
                .map_err(|error| format!("{file}: {error}"))?;
            outcomes.push(Outcome { name: file.clone(), difference });
        }
    }
    if outcomes.is_empty() {
        return Err(format!("no snapshot of {} was found", release.commit).into());
    }
    Ok(outcomes)
}

/// A snapshot shows the input files, the command, its output and status, and the files it wrote.
fn replay_snapshot(snapshot: &str) -> Result<Option<String>> {
    let (inputs, rest) = snapshot.split_once("$ backtrack ").ok_or("it has no command")?;
    let (arguments, shown) = rest.split_once('\n').ok_or("it has no output")?;
    let released: String =
        shown.split_inclusive('\n').filter(|line| !line.starts_with("[stderr] ")).collect();

    let folder = tempfile::tempdir()?;
    let mut given = Vec::new();
    for input in inputs.split("$ cat ").skip(1) {
        let (name, text) = input.split_once('\n').ok_or("an input has no text")?;
        fs::write(folder.path().join(name), text)?;
        given.push(name);
    }
    let line = format!("backtrack {arguments}");
    let output = shell(&line, folder.path())?;

    let mut today = String::from_utf8_lossy(&output.stdout).into_owned();
    today += &format!("[status {}]", output.status.code().unwrap_or(-1));
    let mut names = Vec::new();
    for entry in fs::read_dir(&folder)? {
        names.push(entry?.file_name().display().to_string());
    }
    names.sort();
    for name in names.iter().filter(|name| !given.contains(&name.as_str())) {
        today += &format!("\n$ cat {name}\n{}", fs::read_to_string(folder.path().join(name))?);
    }
    // A snapshot does not keep the white space at its very end.
    let agrees = released.trim_end() == today.trim_end();
    Ok((!agrees).then(|| difference(&line, &released, &today, &output)))
}

/// Replays the README, the manual, and the page that records what the release's examples print.
pub(super) fn replay_manual(release: &Release) -> Result<Vec<Outcome>> {
    let examples = format!("xtask/released/{}.md", release.commit);
    let text = fs::read_to_string(root().join(&examples));
    let mut pages = vec![(&examples, text.map_err(|error| format!("{examples}: {error}"))?)];
    for file in release.pages() {
        pages.push((file, release.read(file)?));
    }
    let folder = release.folder.join("docs");
    let mut outcomes = Vec::new();
    for (file, page) in pages {
        for block in markdown::blocks(&page) {
            let Some(condition) = block.heading.strip_prefix("console") else { continue };
            let name = format!("{file}:{}", block.line);
            if let Some(tool) = condition.strip_prefix(" needs ")
                && !shell(&format!("command -v {tool}"), &folder)?.status.success()
            {
                println!("not checked, because {tool} is not installed: {name}");
                continue;
            }
            outcomes.push(Outcome { name, difference: replay_session(&block.text, &folder)? });
        }
    }
    Ok(outcomes)
}

fn replay_session(session: &str, folder: &Path) -> Result<Option<String>> {
    for exchange in format!("\n{session}").split("\n$ ").skip(1) {
        let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
        let is_message = |line: &str| MESSAGES.iter().any(|start| line.starts_with(start));
        let released: Vec<&str> = shown.lines().filter(|line| !is_message(line)).collect();
        let output = shell(line, folder)?;
        let today = String::from_utf8_lossy(&output.stdout);
        let agrees = released.len() == today.lines().count()
            && released.iter().zip(today.lines()).all(|(shown, actual)| fits(shown, actual));
        if !agrees {
            return Ok(Some(difference(line, &released.join("\n"), &today, &output)));
        }
    }
    Ok(None)
}

/// In a session, `...` stands for any text within a line.
fn fits(shown: &str, actual: &str) -> bool {
    match shown.split_once("...") {
        Some((start, end)) => actual.starts_with(start) && actual.ends_with(end),
        None => shown == actual,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::{replay_session, root};

    #[test]
    fn a_session_holds_standard_output_alone_to_its_words() {
        let agrees = |session| replay_session(session, root()).unwrap().is_none();
        assert!(agrees("$ echo other words >&2; echo took 3 s\nnote: some words\ntook ... s\n"));
        assert!(!agrees("$ echo 1\n1\n$ echo 2\n3\n"));
        assert!(!agrees("$ echo 1 >&2\n1\n"));
    }
}
