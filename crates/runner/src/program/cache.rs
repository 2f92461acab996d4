//! Keeps compiled programs for the next run, in the user's cache folder.

use std::collections::HashSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use backtracking_core::Limits;

use super::{BuildError, Language, Program, Source};
use crate::error::RunError;

impl Source {
    /// Compiles this source, unless an earlier run has. With no cache to write to, nothing is kept.
    pub fn build_and_keep(&self, limits: &Limits) -> Result<Program, RunError> {
        // Python runs from its source, so it has nothing to keep.
        let cache = dirs::cache_dir().filter(|_| self.language != Language::Python);
        let Some(cache) = cache.map(|cache| cache.join("backtrack/judge")) else {
            return self.build_for_now(limits);
        };
        let kept = cache.join(self.fingerprint()?);
        if !kept.is_dir() {
            let Ok(build) = fs::create_dir_all(&cache).and_then(|()| tempfile::tempdir_in(&cache))
            else {
                return self.build_for_now(limits);
            };
            self.compile(build.path(), limits)?;
            // A build gets its name only when it is whole. If another run got there first, its
            // build is as good as ours.
            if let Err(error) = fs::rename(build.path(), &kept)
                && !kept.is_dir()
            {
                return Err(BuildError::unusable(kept)(error).into());
            }
        }
        Ok(self.compiled_in(&kept)?)
    }

    /// A hash of the source and all that it includes, so that an edit is not missed.
    fn fingerprint(&self) -> Result<String, BuildError> {
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), std::env::consts::ARCH).hash(&mut hasher);
        (self.language, self.standard).hash(&mut hasher);
        let mut waiting = [&self.headers[..], std::slice::from_ref(&self.file)].concat();
        let mut seen = HashSet::new();
        while let Some(file) = waiting.pop() {
            // Headers may include each other, so each is read once.
            if seen.insert(file.canonicalize().map_err(BuildError::unusable(&file))?) {
                let bytes = fs::read(&file).map_err(BuildError::unusable(&file))?;
                bytes.hash(&mut hasher);
                waiting.extend(included(&file, &String::from_utf8_lossy(&bytes)));
            }
        }
        Ok(format!("{:016x}", hasher.finish()))
    }
}

/// The files that lines such as `#include "../common.h"` name.
fn included(file: &Path, text: &str) -> Vec<PathBuf> {
    let lines = text.lines().filter(|line| line.contains("include"));
    let names = lines.filter_map(|line| line.split('"').nth(1));
    names.map(|name| file.with_file_name(name)).filter(|file| file.is_file()).collect()
}
