//! Packages a clean clone as docs/releasing.md says, and looks at what the packages hold.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::main_jobs;
use crate::shell::{Result, VERSION, cargo, executable, read, run};

/// Where our packages look for each other. Nothing can be there.
const NOWHERE: &str = "file:///dev/null/unpublished";

/// Packages lose the workspace's `[profile.dev]`. With it they build sooner, and reuse earlier builds.
const QUICK_PROFILE: [(&str, &str); 5] = [
    ("CARGO_PROFILE_DEV_DEBUG", "false"),
    ("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "false"),
    ("CARGO_PROFILE_DEV_OVERFLOW_CHECKS", "true"),
    ("CARGO_PROFILE_DEV_INCREMENTAL", "false"),
    ("CARGO_PROFILE_DEV_CODEGEN_UNITS", "1"),
];

pub(crate) fn check(clone: &Path, builds: &Path) -> Result {
    let manual = fs::read_to_string(clone.join("docs/releasing.md"))?;
    let line = manual.lines().find(|line| line.starts_with("cargo package "));
    let line = line.ok_or("docs/releasing.md has no line that starts with `cargo package`")?;
    let mut package = cargo(clone, line.trim_start_matches("cargo "));
    run(package.env("CARGO_TARGET_DIR", builds).envs(QUICK_PROFILE))?;

    let unpacked = tempfile::tempdir()?;
    let members = read(&mut cargo(clone, "tree --workspace --depth 0 --prefix none"))?;
    let ours: Vec<&str> =
        members.lines().filter_map(|line| line.split_once(' ')).map(|(name, _)| name).collect();
    for name in &ours {
        let package = builds.join(format!("package/{name}-{VERSION}.crate"));
        run(Command::new("tar").arg("-xmf").arg(package).current_dir(&unpacked))?;
        let folder = unpacked.path().join(format!("{name}-{VERSION}"));
        carries_its_papers(name, &folder, clone)
            .and_then(|()| takes_no_namesake(name, &folder, &ours))
            .map_err(|fault| format!("the package {name}: {fault}"))?;
    }
    // Cargo has built the command from the packages alone, to verify them.
    main_jobs::try_out(&executable(&builds.join("debug")))?;

    // Left without its siblings, a crate must fail rather than look for them on crates.io.
    let mut alone = cargo(clone, "package --no-verify --package judge");
    finds_no_sibling(alone.env("CARGO_TARGET_DIR", builds))?;
    let judge = unpacked.path().join(format!("judge-{VERSION}"));
    finds_no_sibling(&mut cargo(&judge, "generate-lockfile"))
}

fn carries_its_papers(name: &str, folder: &Path, clone: &Path) -> Result {
    let text = |file: &str| {
        fs::read_to_string(folder.join(file)).map_err(|error| format!("{file}: {error}"))
    };
    // Where git makes no symbolic links, such a file holds a path in place of the licence.
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        if text(licence)? != fs::read_to_string(clone.join(licence))? {
            return Err(format!("its {licence} is not the workspace's").into());
        }
    }
    text("README.md")?;
    if ["boggle", "word-grid"].contains(&name) {
        text("NOTICE.md")?;
    }
    Ok(())
}

/// Cargo writes both files itself, with one table for each dependency.
fn takes_no_namesake(name: &str, folder: &Path, ours: &[&str]) -> Result {
    let manifest = fs::read_to_string(folder.join("Cargo.toml"))?;
    let lock = fs::read_to_string(folder.join("Cargo.lock"))?;
    for sibling in ours.iter().filter(|sibling| **sibling != name) {
        for (file, mark) in [
            (&manifest, format!("dependencies.{sibling}]\n")),
            (&lock, format!("[[package]]\nname = \"{sibling}\"\n")),
        ] {
            if file.split("\n\n").any(|table| table.contains(&mark) && !table.contains(NOWHERE)) {
                return Err(format!("it would take {sibling} from another registry").into());
            }
        }
    }
    Ok(())
}

fn finds_no_sibling(command: &mut Command) -> Result {
    match read(command) {
        Err(error) if error.to_string().contains(NOWHERE.trim_start_matches("file://")) => Ok(()),
        other => Err(format!("a package without its siblings led to {other:?}").into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_namesake_is_noticed_in_the_manifest_and_in_the_lock() {
        let is_safe = |in_manifest: &str, in_lock: &str| {
            let folder = tempfile::tempdir().unwrap();
            let manifest = format!("[dev-dependencies.hanoi]\nregistry-index = {in_manifest:?}\n");
            let lock = format!("[[package]]\nname = \"hanoi\"\nsource = \"registry+{in_lock}\"\n");
            fs::write(folder.path().join("Cargo.toml"), manifest).unwrap();
            fs::write(folder.path().join("Cargo.lock"), lock).unwrap();
            takes_no_namesake("judge", folder.path(), &["judge", "hanoi"]).is_ok()
        };
        let crates_io = "https://github.com/rust-lang/crates.io-index";
        assert!(is_safe(NOWHERE, NOWHERE));
        assert!(!is_safe(crates_io, NOWHERE));
        assert!(!is_safe(NOWHERE, crates_io));
    }
}
