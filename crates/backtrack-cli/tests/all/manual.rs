//! Runs every console session of the README and the manual, and every example in the help.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;

const BINARY: &str = env!("CARGO_BIN_EXE_backtrack");

const FAILURES: [&str; 5] = ["WA", "TLE", "RE", "MLE", "CE"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The README and every page of the manual.
fn pages() -> Vec<PathBuf> {
    let folders = ["docs", "docs/command"].map(|folder| fs::read_dir(root().join(folder)).unwrap());
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let pages = files.filter(|file| file.extension() == Some("md".as_ref()));
    pages.chain([root().join("README.md")]).collect()
}

/// What a terminal would show for a command line, and its status.
fn shell(line: &str, folder: &Path) -> (String, Option<i32>) {
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {line}")])
        .env("PATH", path)
        .env("NO_COLOR", "1")
        .env("LANGUAGE", "en")
        .env("XDG_CACHE_HOME", folder.join("cache"))
        .current_dir(folder)
        .output()
        .unwrap();
    (String::from_utf8(output.stdout).unwrap(), output.status.code())
}

/// The statuses that go with what a session shows. A panic's is never among them.
fn statuses(shown: &str) -> &'static [i32] {
    if shown.lines().any(|line| line.starts_with("error: ")) {
        &[2, 3]
    } else if shown.lines().any(|line| line.split(' ').any(|word| FAILURES.contains(&word))) {
        &[1]
    } else {
        &[0]
    }
}

/// `...` stands for any text within a line.
fn matches(shown: &str, actual: &str) -> bool {
    shown.lines().count() == actual.lines().count()
        && shown.lines().zip(actual.lines()).all(|(shown, actual)| match shown.split_once("...") {
            Some((start, end)) => actual.starts_with(start) && actual.ends_with(end),
            None => shown == actual,
        })
}

/// Runs the sessions of a page in a folder of its own. For each command, what went wrong, if anything.
fn replay(page: &Path) -> Vec<Option<String>> {
    let root = &root();
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(root.join("docs/examples"), folder.path().join("examples")).unwrap();
    let mut outcomes = Vec::new();
    for block in fs::read_to_string(page).unwrap().split("```console").skip(1) {
        let (heading, session) = block.split("```").next().unwrap().split_once('\n').unwrap();
        if let Some(tool) = heading
            .strip_prefix(" needs ")
            .filter(|tool| shell(&format!("command -v {tool}"), root).1 != Some(0))
        {
            assert!(std::env::var_os("CI").is_none(), "CI must install {tool}");
            eprintln!("a session was not checked, because {tool} is not installed");
            continue;
        }
        for exchange in format!("\n{session}").split("\n$ ").skip(1) {
            let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let (actual, status) = shell(line, folder.path());
            let ends_well = status.is_some_and(|status| statuses(shown).contains(&status));
            let is_wrong = !ends_well || !matches(shown, &actual);
            outcomes.push(is_wrong.then(|| format!("$ {line}\n{actual}[status {status:?}]")));
        }
    }
    outcomes
}

#[test]
#[ignore = "slow"]
fn sessions_show_what_the_command_prints() {
    let outcomes = std::thread::scope(|scope| {
        let running =
            pages().into_iter().map(|page| scope.spawn(move || replay(&page))).collect_vec();
        running.into_iter().flat_map(|page| page.join().unwrap()).collect_vec()
    });
    let checked = outcomes.len();
    let wrong = outcomes.into_iter().flatten().collect_vec();
    assert!(
        checked > 20 && wrong.is_empty(),
        "of {checked} commands, these print something else:\n{}",
        wrong.join("\n")
    );
}

/// The lines of a help under one title.
fn section<'a>(help: &'a str, title: &str) -> Vec<&'a str> {
    let below = help.lines().skip_while(|line| *line != title).skip(1);
    below.take_while(|line| !line.is_empty()).map(str::trim).collect()
}

fn verbs(help: &str) -> impl Iterator<Item = &str> {
    let names = section(help, "Commands:").into_iter().filter_map(|line| line.split(' ').next());
    names.filter(|verb| *verb != "help")
}

#[test]
fn every_verb_of_every_problem_has_a_snapshot() {
    let help = |problem: &str| shell(&format!("backtrack {problem} --help"), &root()).0;
    let all = help("");
    let problems =
        verbs(&all).filter(|name| !["judge", "watch", "completions"].contains(name)).collect_vec();
    assert_eq!(problems.len(), 7);
    for problem in problems {
        let cases =
            fs::read_to_string(root().join(format!("snapshots/backtrack-cli/{problem}.toml")))
                .unwrap();
        for verb in verbs(&help(problem)) {
            assert!(cases.contains(&format!("{problem} {verb}")), "{problem} {verb} has no case");
        }
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|sign: char| !sign.is_alphanumeric() && sign != '-', "")
    };
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let target_text = fs::read_to_string(&target).unwrap_or_default();
            let mut headings = target_text.lines().filter(|line| line.starts_with('#'));
            let is_there = wanted.is_empty() || headings.any(|heading| anchor(heading) == wanted);
            assert!(target.exists() && is_there, "{}: {link}", page.display());
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_help_has_examples_that_work() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("friends.csv", "Name,Friend\nAnn,Bo\n"),
        ("form.csv", "Timestamp,Name,Friends\n9:15,Ann,Bo\n"),
        ("level.txt", "##.\n#..\n...\n"),
        ("club.txt", "Ann\nBo\nCy\nDi\nEd\n"),
        ("class.csv", "Name,Team\nAnn,a\nBo,a\nCy,b\nDi,b\nEd,\nFlo,\n"),
        ("history.txt", ""),
        ("scores.csv", "Ann,Bo,2\n"),
        ("wiring.txt", "0 1\n2\n"),
        ("boards.txt", "cat/dog\n"),
        ("input.txt", "1\n2 1\n0 1\n"),
        ("Main.java", "class Main { public static void main(String[] arguments) {} }"),
        ("fib.py", "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(3)\n"),
        ("ann.py", ""),
        ("bo.py", ""),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut waiting = vec!["backtrack".to_owned()];
    while let Some(command) = waiting.pop() {
        let (help, status) = shell(&format!("{command} --help"), folder.path());
        assert_eq!(status, Some(0), "{command}: {help}");
        let section = |title| section(&help, title);
        waiting.extend(verbs(&help).map(|verb| format!("{command} {verb}")));
        assert!(!section("Examples:").is_empty(), "{command} has no example");
        for example in section("Examples:") {
            // The learner's program is not here, so one that prints nothing stands in, and must fail.
            let line = example.replace(" -- ./a.out", " -- true");
            let expected = i32::from(line.contains(" test ") || line.contains(" grade "));
            let (output, status) = shell(&line, folder.path());
            assert_eq!(status, Some(expected), "{line}: {output}");
        }
    }
}
