//! Packs the optimised command for people who have no Rust.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{main_jobs, third_party};
use crate::shell::{Result, VERSION, cargo, executable, files, read, root, run, target};

/// The licence of the built-in words.
const NOTICE: &str = "crates/boggle/NOTICE.md";

/// Each shell, and the name under which it looks for completions.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "backtrack.bash"),
    ("zsh", "_backtrack"),
    ("fish", "backtrack.fish"),
    ("elvish", "backtrack.elv"),
    ("powershell", "_backtrack.ps1"),
];

/// Writes the archive for a target, or else for this machine. One that can run here is tried out.
pub(crate) fn build(system: Option<&str>) -> Result {
    let host = read(Command::new("rustc").args(["--print", "host-tuple"]).current_dir(root()))?;
    let system = system.unwrap_or(host.trim());
    let is_native = system == host.trim();
    // Whatever the target, it takes programs that run here to write the man pages and completions.
    let build = "build --locked --release --package backtrack-cli --features man-pages";
    run(&mut cargo(root(), build))?;
    let native = executable(&target().join("release"));
    let program = if is_native { native.clone() } else { cross_compile(system)? };

    let name = format!("backtrack-{VERSION}-{system}");
    let staging = tempfile::tempdir()?;
    let folder = staging.path().join(&name);
    fs::create_dir_all(folder.join("completions"))?;
    fs::copy(&program, folder.join(program.file_name().ok_or("the command has no name")?))?;
    for (shell, file) in COMPLETIONS {
        let script = read(Command::new(&native).args(["completions", shell]))?;
        fs::write(folder.join("completions").join(file), script)?;
    }
    run(Command::new(native.with_file_name("man-pages")).arg(folder.join("man/man1")))?;
    fs::write(folder.join("THIRD-PARTY.txt"), third_party::licences(system)?)?;
    copy_papers(&folder)?;

    let archive = pack(staging.path(), &name, system)?;
    if is_native {
        let outside = tempfile::tempdir()?;
        run(Command::new("tar").arg("-xf").arg(&archive).current_dir(&outside))?;
        main_jobs::try_out(&executable(&outside.path().join(&name)))?;
    }
    let verdict = if is_native { "unpacked and tried out" } else { "not run" };
    println!("{}: {:.1} MB, {verdict}", archive.display(), archive.metadata()?.len() as f64 / 1e6);
    Ok(())
}

fn cross_compile(system: &str) -> Result<PathBuf> {
    run(cargo(root(), "build --locked --release --package backtrack-cli --target").arg(system))?;
    let file = if system.contains("windows") { "backtrack.exe" } else { "backtrack" };
    Ok(target().join(system).join("release").join(file))
}

/// The README, the changelog, the licences and the manual, each where the README's links expect it.
fn copy_papers(folder: &Path) -> Result {
    let papers = ["README.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE", "docs", NOTICE];
    for paper in papers {
        for file in files(&root().join(paper))? {
            let copy = folder.join(file.strip_prefix(root())?);
            fs::create_dir_all(copy.with_file_name(""))?;
            fs::copy(file, copy)?;
        }
    }
    Ok(())
}

fn pack(staging: &Path, name: &str, system: &str) -> Result<PathBuf> {
    let is_zip = system.contains("windows");
    let file = format!("{name}.{}", if is_zip { "zip" } else { "tar.gz" });
    // With -a, tar goes by the file's ending. The tar of Windows knows .zip, but GNU's does not.
    let (tool, flags) = if is_zip && !cfg!(windows) { ("zip", "-qr") } else { ("tar", "-acf") };
    // The variable keeps macOS from adding files for its own attributes.
    run(Command::new(tool)
        .args([flags, &file, name])
        .env("COPYFILE_DISABLE", "1")
        .current_dir(staging))?;
    let archive = target().join("archives").join(&file);
    fs::create_dir_all(target().join("archives"))?;
    fs::copy(staging.join(&file), &archive)?;
    Ok(archive)
}
