//! Gathers a release's Rust tests and examples in one package that depends on today's crates.

use std::fs;
use std::process::Stdio;

use super::{Outcome, Release, markdown};
use crate::shell::{Result, cargo, root, target};

/// As deep as the released crates, so that the tests find their files by the same relative paths.
const PACKAGE: &str = "crates/released";

/// It holds standard error to its wording, so `transcripts` replays the manual in its place.
const MANUAL_TEST: &str = "crates/backtrack-cli/tests/manual.rs";

pub(super) fn test(release: &Release) -> Result<Vec<Outcome>> {
    write_manifests(release)?;
    release.write(&format!("{PACKAGE}/tests/all.rs"), &integration_tests(release)?)?;
    release.write(&format!("{PACKAGE}/src/lib.rs"), &documentation_tests(release)?)?;

    let output = cargo(root(), "test --profile thorough --no-fail-fast --color never")
        .arg("--manifest-path")
        .arg(release.folder.join("Cargo.toml"))
        .env("CARGO_TARGET_DIR", target())
        .env("CARGO_TERM_QUIET", "false")
        // The default of proptest, with which the releases ran.
        .env("PROPTEST_CASES", "256")
        .env("INSTA_UPDATE", "no")
        .env("INSTA_WORKSPACE_ROOT", &release.folder)
        .stdin(Stdio::null())
        .output()?;
    let report = String::from_utf8_lossy(&output.stdout);
    outcomes(&report, output.status.success()).map_err(|fault| {
        let messages = String::from_utf8_lossy(&output.stderr);
        format!("{report}{messages}\nthe tests of {}: {fault}", release.commit).into()
    })
}

/// The tables of a manifest whose names start with `name`.
fn tables(manifest: &str, name: &str) -> String {
    let wanted = manifest.split("\n[").filter(|table| table.starts_with(name));
    wanted.map(|table| format!("[{table}\n")).collect()
}

/// The dependencies are the release's own, but for the paths. The profiles and the locked versions
/// are today's, so that what the workspace has already built is used again.
fn write_manifests(release: &Release) -> Result {
    let today = root().display().to_string().replace('\\', "/");
    let dependencies = tables(&release.read("Cargo.toml")?, "workspace.dependencies]")
        .replace("[workspace.dependencies]", "[dependencies]")
        .replace("path = \"", &format!("path = \"{today}/"));
    let mut manifest = format!(
        r#"[package]
name = "released-{}"
edition = "2024"

[lib]
test = false

[[bin]]
name = "backtrack"
path = "{today}/crates/backtrack-cli/src/main.rs"
test = false

[lints.rust]
warnings = "allow"

{dependencies}"#,
        release.label
    );
    for file in &release.files {
        if let ["crates", _, "examples", name] = file.split('/').collect::<Vec<_>>()[..] {
            let name = name.trim_end_matches(".rs");
            manifest += &format!("[[example]]\nname = \"{name}\"\npath = \"../../{file}\"\n");
        }
    }
    release.write(&format!("{PACKAGE}/Cargo.toml"), &manifest)?;

    let profiles = tables(&fs::read_to_string(root().join("Cargo.toml"))?, "profile.");
    let workspace = format!("[workspace]\nresolver = \"3\"\nmembers = [\"{PACKAGE}\"]\n{profiles}");
    release.write("Cargo.toml", &workspace)?;
    release.write("Cargo.lock", &fs::read_to_string(root().join("Cargo.lock"))?)
}

fn identifier(words: &str) -> String {
    words.to_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_")
}

/// Each released test binary becomes a module, since one binary builds much sooner than twenty.
fn integration_tests(release: &Release) -> Result<String> {
    let mut modules = String::new();
    for file in release.files.iter().filter(|file| file.ends_with(".rs") && *file != MANUAL_TEST) {
        let parts: Vec<&str> = file.trim_end_matches(".rs").split('/').collect();
        let ["crates", package, "tests", binary, inside @ ..] = &parts[..] else { continue };
        let module = identifier(&format!("{package}_{binary}"));
        let source = release.read(file)?;
        release.write(file, &source.replace("crate::", &format!("crate::{module}::")))?;
        if matches!(inside, [] | ["main"]) {
            modules += &format!("#[path = \"../../../{file}\"]\nmod {module};\n");
        }
    }
    Ok(modules)
}

/// Each Rust example of the documentation and the manual documents an empty module of its own.
fn documentation_tests(release: &Release) -> Result<String> {
    let mut pages = Vec::new();
    for file in release.pages() {
        pages.push((file, release.read(file)?));
    }
    for file in &release.files {
        if file.starts_with("crates/") && file.contains("/src/") && file.ends_with(".rs") {
            pages.push((file, markdown::documentation(&release.read(file)?)));
        }
    }
    let mut modules = String::new();
    for (file, page) in pages {
        for markdown::Block { heading, line, text } in markdown::blocks(&page) {
            // In a source file, rustdoc knows from the heading which blocks to run.
            let may_be_rust = file.ends_with(".rs") || heading.starts_with("rust");
            if may_be_rust && !text.trim().is_empty() {
                let example = format!("```{heading}\n{text}```");
                modules += &format!("#[doc = {example:?}]\nmod {}_{line} {{}}\n", identifier(file));
            }
        }
    }
    Ok(modules)
}

/// Reads what `cargo test` printed. Every test that it announced must be accounted for.
fn outcomes(report: &str, succeeded: bool) -> Result<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    let (mut announced, mut ignored) = (0, 0);
    for line in report.lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["running", count, "test" | "tests"] => announced += count.parse::<usize>()?,
            ["test", ..] if line.contains(" ... ignored") => ignored += 1,
            // A documentation test has its file before its name.
            ["test", _, "-", name, "(line", .., "...", verdict]
            | ["test", name, .., "...", verdict] => {
                let difference = (verdict != "ok").then(|| failure(report, name));
                outcomes.push(Outcome { name: name.to_owned(), difference });
            }
            _ => {}
        }
    }
    let any_failed = outcomes.iter().any(|outcome| outcome.difference.is_some());
    if announced == 0 && !succeeded {
        Err("they do not build against today's code".into())
    } else if outcomes.is_empty() {
        Err("no test ran".into())
    } else if announced != outcomes.len() + ignored || !(succeeded || any_failed) {
        Err("they stopped before the end".into())
    } else {
        Ok(outcomes)
    }
}

/// What a failed test printed, which stands under a line `---- NAME stdout ----`.
fn failure(report: &str, name: &str) -> String {
    let is_about_the_test =
        |part: &&str| part.lines().next().unwrap_or("").split(' ').any(|word| word == name);
    let part = report.split("\n---- ").skip(1).find(is_about_the_test).unwrap_or(report);
    part.split("\nfailures:").next().unwrap_or(part).to_owned()
}

#[cfg(test)]
mod tests {
    use super::outcomes;

    #[test]
    fn a_run_without_tests_or_cut_short_is_an_error() {
        let fault = |report, succeeded| outcomes(report, succeeded).unwrap_err().to_string();
        assert_eq!(fault("running 0 tests\n", true), "no test ran");
        assert_eq!(fault("running 1 test\ntest a ... ignored\n", true), "no test ran");
        for report in ["running 2 tests\ntest a ... FAILED\n", "running 1 test\ntest a ... ok\n"] {
            assert_eq!(fault(report, false), "they stopped before the end");
        }
    }

    #[test]
    fn a_failure_carries_its_name_and_its_output() {
        let report = "running 2 tests\ntest a::b ... ok\ntest src/lib.rs - c (line 3) ... FAILED\n\
                      ---- src/lib.rs - c (line 3) stdout ----\n1 is not 2\nfailures:\n";
        let [good, bad] = &outcomes(report, false).unwrap()[..] else { panic!("two tests ran") };
        assert_eq!((good.name.as_str(), &good.difference), ("a::b", &None));
        assert_eq!(bad.name, "c");
        assert!(bad.difference.as_ref().unwrap().ends_with("1 is not 2"));
    }
}
