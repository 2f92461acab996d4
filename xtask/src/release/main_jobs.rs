//! Tries an installed command on its main jobs, far from the checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::shell::{Result, VERSION, read};

/// Uses the parts that are not Rust source too: the word list and the player.
pub(crate) fn try_out(program: &Path) -> Result {
    let folder = tempfile::tempdir()?;
    let backtrack = |words: &str| {
        let mut command = Command::new(program);
        command.args(words.split(' ')).current_dir(&folder);
        command
    };
    let expect = |job: &str, works: bool| -> Result {
        if works { Ok(()) } else { Err(format!("{} fails at {job}", program.display()).into()) }
    };

    for (words, answer) in [
        ("--version", format!("backtrack {VERSION}").as_str()),
        ("board-cover count --example", "1514"),
        ("boggle list --board cat", "cat"),
    ] {
        expect(words, read(&mut backtrack(words))?.trim_end() == answer)?;
    }

    read(&mut backtrack("picnic explain --example --html page.html"))?;
    let page = fs::read_to_string(folder.path().join("page.html"))?;
    expect("writing a page", page.contains("function drawScene"))?;

    // The command plays both a right and a wrong solution, so no compiler is needed.
    let judge = |solution: &[&str]| {
        backtrack("judge test picnic --cases 3 --").arg(program).args(solution).output()
    };
    expect("passing a right solution", judge(&["judge", "answer", "picnic"])?.status.success())?;
    expect("failing a wrong solution", judge(&["--version"])?.status.code() == Some(1))
}
