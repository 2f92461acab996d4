//! Runs each case of `snapshots/backtrack-cli/PROBLEM.toml`, and compares its transcript with
//! `PROBLEM/PROBLEM-CASE.snap` beside that file.
//!
//! In a case, `run` is the command line, `stdin` its standard input, and any other key a file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use rayon::prelude::*;

#[test]
fn transcripts() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../snapshots/backtrack-cli");
    for file in sorted_files(&folder) {
        let problem = file.file_stem().unwrap().display();
        let cases: toml::Table = fs::read_to_string(&file).unwrap().parse().unwrap();
        let cases = cases.iter().collect_vec();
        let transcripts: Vec<String> = cases.par_iter().map(|(_, case)| run(case)).collect();

        let mut settings = insta::Settings::new();
        settings.set_snapshot_path(file.with_extension(""));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        for ((name, _), transcript) in cases.iter().zip(transcripts) {
            settings.bind(|| insta::assert_snapshot!(format!("{problem}-{name}"), transcript));
        }
    }
}

fn sorted_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_file()).sorted().collect()
}

/// The session as a terminal would show it, with the files that the command read and wrote.
fn run(case: &toml::Value) -> String {
    let text = |key: &str| match case.get(key) {
        Some(toml::Value::String(text)) => text,
        _ => panic!("this case needs `{key}` as text: {case}"),
    };
    let folder = tempfile::tempdir().unwrap();
    let (stdin, mut transcript) = (folder.path().join("stdin"), String::new());
    fs::write(&stdin, "").unwrap();
    let arguments = text("run");
    for name in case.as_table().unwrap().keys().filter(|key| *key != "run") {
        fs::write(folder.path().join(name), text(name)).unwrap();
        transcript += &format!("$ cat {name}\n{}", text(name));
    }
    let given = sorted_files(folder.path());

    let output = Command::new(env!("CARGO_BIN_EXE_backtrack"))
        .args(shlex::split(arguments).expect("every quote is closed"))
        .env("NO_COLOR", "1")
        .env("LANGUAGE", "en")
        .current_dir(&folder)
        .stdin(File::open(&stdin).unwrap())
        .output()
        .unwrap();
    let [result, messages] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let redirect = if case.get("stdin").is_some() { " < stdin" } else { "" };
    transcript += &format!("$ backtrack {arguments}{redirect}\n");
    transcript.extend(messages.lines().map(|line| format!("[stderr] {line}\n")));
    transcript += &format!("{result}[status {}]", output.status.code().unwrap_or(-1));

    for written in sorted_files(folder.path()).iter().filter(|file| !given.contains(file)) {
        let name = written.file_name().unwrap().display();
        transcript += &format!("\n$ cat {name}\n{}", fs::read_to_string(written).unwrap());
    }
    transcript
}
