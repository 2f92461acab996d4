//! Installs, packages and depends on the committed workspace from outside it, as a stranger would.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::{main_jobs, packages};
use crate::shell::{Result, cargo, executable, read, root, run};

pub(crate) fn check() -> Result {
    // The builds go here too. Cargo takes a crate from git or from a package to be unchanged, so in
    // a folder that lasts it would reuse the build of an earlier commit.
    let outside = tempfile::tempdir()?;
    let (outside, url) = (outside.path(), format!("file://{}", root().display()));
    let (clone, builds) = (outside.join("clone"), outside.join("builds"));
    read(Command::new("git").arg("clone").arg(root()).arg(&clone))?;

    // Unoptimised builds show the same faults sooner.
    let by_git = "install --debug --locked --root by-git backtrack-cli --git";
    run(elsewhere(outside, by_git, &builds).arg(&url))?;
    main_jobs::try_out(&executable(&outside.join("by-git/bin")))?;
    let by_path = "install --debug --locked --root by-path --path clone/crates/backtrack-cli";
    run(&mut elsewhere(outside, by_path, &builds))?;
    main_jobs::try_out(&executable(&outside.join("by-path/bin")))?;
    packages::check(&clone, &builds)?;
    as_a_dependency(outside, &url, &builds)?;
    println!("4 passed, 0 failed");
    Ok(())
}

fn elsewhere(folder: &Path, words: &str, builds: &Path) -> Command {
    let mut command = cargo(folder, words);
    command.env("CARGO_TARGET_DIR", builds).env("CARGO_TERM_QUIET", "true");
    command
}

fn as_a_dependency(outside: &Path, url: &str, builds: &Path) -> Result {
    let readme = fs::read_to_string(root().join("README.md"))?;
    let example = readme
        .split("```rust\n")
        .nth(1)
        .and_then(|rest| rest.split("```").next())
        .ok_or("the README has no Rust example")?;
    let project = outside.join("stranger");
    fs::create_dir_all(project.join("src"))?;
    fs::write(project.join("src/main.rs"), example)?;
    let mut manifest =
        "[package]\nname = \"stranger\"\nedition = \"2024\"\n\n[dependencies]\n".to_owned();
    for library in ["permutation", "combination"] {
        manifest += &format!("{library} = {{ git = {url:?}, version = \"0.2\" }}\n");
    }
    fs::write(project.join("Cargo.toml"), manifest)?;
    run(&mut elsewhere(&project, "run", builds))?;
    match read(&mut cargo(&project, "tree --prefix none"))?
        .lines()
        .find(|line| line.starts_with("clap") || line.starts_with("serde"))
    {
        Some(heavy) => Err(format!("depending on the libraries alone brings in {heavy}").into()),
        None => Ok(()),
    }
}
