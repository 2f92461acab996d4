//! The files of a released commit, unpacked under the target folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{Result, read, root, target};

pub(super) struct Release {
    pub(super) commit: String,
    /// Tells this copy from the others, which share one target folder with it.
    pub(super) label: String,
    pub(super) folder: PathBuf,
    /// Relative to the folder, with `/` between the parts.
    pub(super) files: Vec<String>,
}

impl Release {
    /// Unpacks the given paths of the commit, or all of it if none is given.
    pub(super) fn unpack(commit: &str, label: &str, paths: &[&str]) -> Result<Self> {
        let git = |words: &[&str]| read(Command::new("git").current_dir(root()).args(words));
        git(&["cat-file", "-e", &format!("{commit}^{{commit}}")]).map_err(|cause| {
            format!(
                "the released commit {commit} is missing; \
                 in a shallow clone, run `git fetch --unshallow`\n{cause}"
            )
        })?;
        let folder = target().join("released").join(label);
        fs::create_dir_all(&folder)?;
        let output = format!("--output={}", folder.join("release.tar").display());
        git(&[&["archive", &output, commit], paths].concat())?;
        read(Command::new("tar").args(["-xf", "release.tar"]).current_dir(&folder))?;
        let listing = git(&[&["ls-tree", "-r", "-z", "--name-only", commit], paths].concat())?;
        let files = listing.split_terminator('\0').map(str::to_owned).collect();
        Ok(Self { commit: commit.to_owned(), label: label.to_owned(), folder, files })
    }

    /// The README and the pages of the manual.
    pub(super) fn pages(&self) -> impl Iterator<Item = &String> {
        let is_in_manual = |file: &str| file.starts_with("docs/") && file.ends_with(".md");
        self.files.iter().filter(move |file| *file == "README.md" || is_in_manual(file))
    }

    pub(super) fn read(&self, file: &str) -> Result<String> {
        Ok(fs::read_to_string(self.folder.join(file))
            .map_err(|error| format!("{file}: {error}"))?)
    }

    /// Leaves a file alone that already holds the text, so that cargo does not build it again.
    pub(super) fn write(&self, file: &str, text: &str) -> Result {
        if self.read(file).is_ok_and(|before| before == text) {
            return Ok(());
        }
        let path = self.folder.join(file);
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        Ok(fs::write(path, text)?)
    }
}
