//! Copies the sources out of folders and zips, within limits.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use backtracking_core::{LimitError, Limits};
use puzzle_input::Decoder;
use runner::{MEGABYTE, has_clutters_name, is_clutter, is_source};
use zip::ZipArchive;

use crate::error::{ClassError, JudgeError};

const MOST_FILES: usize = 50_000;
/// This counts the files that are passed over too.
const MOST_ENTRIES: usize = 1_000_000;
const MOST_DEPTH: usize = 32;
/// A student's zip may hold another, but that no more.
const MOST_ZIPS_IN_ZIPS: usize = 2;

/// One job of copying, and how much it has taken so far.
pub(super) struct Gathering<'a> {
    limits: &'a Limits,
    /// The label of the encoding of names that are not in UTF-8. Without one, they are refused.
    encoding: Option<&'a str>,
    most_megabytes: usize,
    bytes: u64,
    files: usize,
}

pub(super) fn is_zip(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// The paths in `folder`, in order.
pub(super) fn entries(folder: &Path) -> Result<Vec<PathBuf>, ClassError> {
    let all = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    all.map(BTreeSet::into_iter).map(Vec::from_iter).map_err(ClassError::unreadable(folder))
}

/// Whether a path is an ordinary file or folder. A link is not, since it may lead to the answers.
pub(super) fn is_plain(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|it| it.is_file() || it.is_dir()) && !is_clutter(path)
}

impl<'a> Gathering<'a> {
    pub(super) fn new(
        most_megabytes: usize,
        encoding: Option<&'a str>,
        limits: &'a Limits,
    ) -> Self {
        Self { limits, encoding, most_megabytes, bytes: 0, files: 0 }
    }

    /// Copies the source `from`, or those in that folder or zip, to the path `to`. It lies in so
    /// many `zips` already.
    pub(super) fn gather(&mut self, from: &Path, to: &Path, zips: usize) -> Result<(), JudgeError> {
        if from.is_dir() {
            for inner in entries(from)?.into_iter().filter(|it| is_plain(it)) {
                self.gather(&inner, &to.join(inner.file_name().unwrap_or_default()), zips)?;
            }
        } else if is_zip(from) {
            LimitError::check_size(zips + 1, MOST_ZIPS_IN_ZIPS, "zips inside each other")?;
            let unpacked = tempfile::tempdir().map_err(ClassError::unreadable(from))?;
            if let Some((_, fault)) = self.unpack(from, unpacked.path())?.pop() {
                return Err(fault.into());
            }
            self.gather(unpacked.path(), to, zips + 1)?;
        } else if is_source(from) {
            let shown = Path::new(from.file_name().unwrap_or_default());
            self.write(File::open(from).map_err(ClassError::unreadable(shown))?, shown, to)?;
        }
        Ok(())
    }

    /// Unpacks the sources and the zips in `zip`. Other files are made empty, so only their names
    /// show. Returns the places of those that could not be unpacked, and why.
    pub(super) fn unpack(
        &mut self,
        zip: &Path,
        to: &Path,
    ) -> Result<Vec<(PathBuf, ClassError)>, JudgeError> {
        let file = File::open(zip).map_err(ClassError::unreadable(zip))?;
        // It may lie in a folder of ours, whose name tells the user nothing.
        let zip = Path::new(zip.file_name().unwrap_or_default());
        let mut archive =
            ZipArchive::new(BufReader::new(file)).map_err(ClassError::unreadable(zip))?;
        LimitError::check_size(archive.len(), MOST_ENTRIES, "entries in a zip")?;
        let mut faults = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(ClassError::unreadable(zip))?;
            let name = self
                .decode(entry.name_raw())
                .ok_or(ClassError::UnknownEncoding { zip: zip.into() })?;
            // Some programs for Windows write its own sign between folders.
            let name = name.replace('\\', "/");
            let path: PathBuf =
                Path::new(&name).components().filter(|it| *it != Component::CurDir).collect();
            let bad_path = || ClassError::BadPath { zip: zip.into(), path: name.clone() };
            if path.components().any(|it| !matches!(it, Component::Normal(_))) {
                return Err(bad_path().into());
            } else if entry.is_symlink() || path.iter().any(|it| has_clutters_name(it.as_ref())) {
                continue;
            } else if path.iter().count() > MOST_DEPTH {
                return Err(bad_path().into());
            }
            drop(entry);
            let (shown, to) = (zip.join(&path), to.join(&path));
            let outcome = if name.ends_with('/') {
                fs::create_dir_all(&to).map_err(|error| ClassError::unreadable(shown)(error).into())
            } else if is_source(&path) || is_zip(&path) {
                match archive.by_index(index) {
                    Ok(content) => self.write(content, &shown, &to),
                    Err(error) => self
                        .write(io::empty(), &shown, &to)
                        .and(Err(ClassError::unreadable(&shown)(error).into())),
                }
            } else {
                self.write(io::empty(), &shown, &to)
            };
            match outcome {
                Err(JudgeError::Class(fault)) => faults.push((to, fault)),
                other => other?,
            }
        }
        Ok(faults)
    }

    fn decode(&self, name: &[u8]) -> Option<String> {
        str::from_utf8(name).ok().map(str::to_owned).or_else(|| {
            let mut text = String::new();
            Decoder::for_label(self.encoding?)?.feed(name, true, &mut text).ok().map(|()| text)
        })
    }

    /// The size that a zip states may be false, so the bytes are counted as they come.
    fn write(&mut self, content: impl Read, shown: &Path, to: &Path) -> Result<(), JudgeError> {
        self.limits.check()?;
        self.files += 1;
        LimitError::check_size(self.files, MOST_FILES, "files")?;
        let room = self.most_megabytes as u64 * MEGABYTE - self.bytes;
        let copy = || {
            fs::create_dir_all(to.parent().unwrap_or(to))?;
            io::copy(&mut content.take(room + 1), &mut File::create_new(to)?)
        };
        self.bytes += copy().map_err(ClassError::unreadable(shown))?;
        let megabytes = self.bytes.div_ceil(MEGABYTE) as usize;
        Ok(LimitError::check_size(megabytes, self.most_megabytes, "MB of sources and zips")?)
    }
}
