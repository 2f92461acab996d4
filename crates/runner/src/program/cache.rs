//! Keeps compiled programs for the next run, in the user's cache folder.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::files::{files_below, is_source, text_of};
use super::language::Language;
use super::source::Source;
use super::toolchain::Toolchain;
use crate::error::{BuildError, RunError};

impl Source {
    /// The folder of its compiled files, which `compile` fills unless an earlier run has. `None` if
    /// there is no cache to write to.
    pub(super) fn kept(
        &self,
        compile: impl FnOnce(&Path) -> Result<(), RunError>,
    ) -> Result<Option<PathBuf>, RunError> {
        // Python runs from its source, so it has nothing to keep.
        let cache = dirs::cache_dir().filter(|_| self.language != Language::Python);
        let Some(cache) = cache.map(|cache| cache.join("backtrack/judge")) else { return Ok(None) };
        let kept = cache.join(self.fingerprint()?);
        if !kept.is_dir() {
            let Ok(build) = fs::create_dir_all(&cache).and_then(|()| tempfile::tempdir_in(&cache))
            else {
                return Ok(None);
            };
            compile(build.path())?;
            // A build gets its name only when it is whole. If another run got there first, its
            // build is as good as ours.
            if let Err(error) = fs::rename(build.path(), &kept)
                && !kept.is_dir()
            {
                return Err(BuildError::unusable(kept)(error).into());
            }
        }
        Ok(Some(kept))
    }

    /// A hash of the compiler and of all that it may take in, so that an edit is not missed.
    fn fingerprint(&self) -> Result<String, BuildError> {
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), std::env::consts::ARCH).hash(&mut hasher);
        (self.language, self.standard).hash(&mut hasher);
        Toolchain::of(self.language, &self.file)?.launch.words.hash(&mut hasher);
        // A file of its folder counts if a source spells its name, as `mod x` and `include_str!` do.
        let mut files = [std::slice::from_ref(&self.file), &self.included].concat();
        let mut others =
            self.folder.iter().flat_map(|folder| files_below(folder)).collect::<Vec<_>>();
        while let Some(file) = files.pop() {
            fs::read(&file).map_err(BuildError::unusable(&file))?.hash(&mut hasher);
            let text = if is_source(&file) { text_of(&file) } else { String::new() };
            let is_named = |other: &mut PathBuf| {
                let name = other.file_name().unwrap_or_default().to_string_lossy();
                text.contains(&*name) || name.ends_with(".rs") && text.contains("mod ")
            };
            files.extend(others.extract_if(.., is_named));
        }
        Ok(format!("{:016x}", hasher.finish()))
    }
}
