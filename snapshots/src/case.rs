//! One case: how it is written down, and what running it shows.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use crate::libraries::{LIBRARIES, Text};
use crate::{FOLDER, Result};

pub(crate) struct Case {
    pub(crate) problem: String,
    pub(crate) name: String,
    work: Work,
}

enum Work {
    /// The arguments of `backtrack`, and named inputs. The one called `stdin` is standard input.
    Command(String, Vec<(String, String)>),
    Library(Text),
}

pub(crate) struct Outcome {
    pub(crate) transcript: String,
    /// The first line of the result.
    pub(crate) answer: String,
    pub(crate) time: Duration,
}

impl Case {
    pub(crate) fn all() -> Result<Vec<Self>> {
        let mut cases = Vec::new();
        for file in sorted_files(&Path::new(FOLDER).join("backtrack-cli"))? {
            if file.is_dir() {
                continue;
            }
            let problem = file.file_stem().unwrap_or_default().display().to_string();
            for (name, fields) in fs::read_to_string(&file)?.parse::<toml::Table>()? {
                let fault = || {
                    format!(
                        "{}: case {name} needs `run`, and only text in its fields",
                        file.display()
                    )
                };
                let fields = fields
                    .as_table()
                    .ok_or_else(fault)?
                    .iter()
                    .map(|(key, value)| Some((key.clone(), value.as_str()?.to_owned())));
                let (run, inputs): (Vec<_>, _) = fields
                    .collect::<Option<Vec<_>>>()
                    .ok_or_else(fault)?
                    .into_iter()
                    .partition(|(key, _)| key == "run");
                let work = Work::Command(run.into_iter().next().ok_or_else(fault)?.1, inputs);
                cases.push(Self { problem: problem.clone(), name, work });
            }
            let library = LIBRARIES.iter().find(|(name, _)| *name == problem);
            cases.extend(library.map(|&(_, text)| Self {
                problem,
                name: "library".to_owned(),
                work: Work::Library(text),
            }));
        }
        Ok(cases)
    }

    /// A review lists file names only, so the name repeats the problem.
    pub(crate) fn snapshot_name(&self) -> String {
        format!("{}-{}", self.problem, self.name)
    }

    pub(crate) fn snapshot_file(&self) -> PathBuf {
        let folder = if self.name == "library" { "" } else { "backtrack-cli" };
        Path::new(FOLDER).join(folder).join(&self.problem).join(self.snapshot_name() + ".snap")
    }

    pub(crate) fn run(&self) -> Result<Outcome> {
        let started = Instant::now();
        let (transcript, result) = match &self.work {
            Work::Command(arguments, inputs) => run_command(arguments, inputs)?,
            Work::Library(text) => {
                let text = text().unwrap_or_else(|error| format!("error: {error}"));
                (text.clone(), text)
            }
        };
        Ok(Outcome {
            transcript,
            answer: result.lines().next().unwrap_or("").trim().to_owned(),
            time: started.elapsed(),
        })
    }
}

fn sorted_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    files.sort();
    Ok(files)
}

/// The session as a terminal would show it, and the result alone.
fn run_command(arguments: &str, inputs: &[(String, String)]) -> Result<(String, String)> {
    let folder = tempfile::tempdir()?;
    let (stdin, mut transcript) = (folder.path().join("stdin"), String::new());
    fs::write(&stdin, "")?;
    for (name, text) in inputs {
        fs::write(folder.path().join(name), text)?;
        transcript += &format!("$ cat {name}\n{text}");
    }
    let given = sorted_files(folder.path())?;
    let mut command = Command::new(std::env::current_exe()?);
    command
        .arg("backtrack")
        .args(shlex::split(arguments).ok_or("a quote is not closed")?)
        .env("NO_COLOR", "1");
    let output = command.current_dir(&folder).stdin(File::open(&stdin)?).output()?;
    let [result, messages] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let redirect = if inputs.iter().any(|(name, _)| name == "stdin") { " < stdin" } else { "" };
    transcript += &format!("$ backtrack {arguments}{redirect}\n");
    transcript.extend(messages.lines().map(|line| format!("[stderr] {line}\n")));
    transcript += &format!("{result}[status {}]", output.status.code().unwrap_or(-1));
    for written in sorted_files(folder.path())?.into_iter().filter(|file| !given.contains(file)) {
        transcript += &format!(
            "\n$ cat {}\n{}",
            written.strip_prefix(&folder)?.display(),
            fs::read_to_string(&written)?
        );
    }
    Ok((transcript, if result.is_empty() { messages } else { result }))
}
