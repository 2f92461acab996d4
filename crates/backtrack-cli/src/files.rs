//! Writes files whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::error::{Error, Result};

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Error {
    Error::Invalid(format!("cannot write {}: {}", path.display(), error.kind()))
}

/// A new file to take the place of `path`, or `None` for a device or a pipe, which cannot be replaced.
fn stand_in(path: &Path) -> io::Result<Option<NamedTempFile>> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(None) };
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Created like any other file, since a temporary one would be private to its owner.
    let file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    existing.map_or(Ok(()), |existing| file.as_file().set_permissions(existing.permissions()))?;
    Ok(Some(file))
}

/// Fails before the results are printed if `path` cannot be written later.
pub(crate) fn check_writable(path: &Path) -> Result {
    stand_in(path).map(drop).map_err(|error| cannot_write(path, &error))
}

pub(crate) fn replace(path: &Path, content: &str) -> Result {
    // A link stays a link, and what it points to is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let written = stand_in(&target).and_then(|file| match file {
        None => fs::write(&target, content),
        Some(mut file) => {
            file.write_all(content.as_bytes())?;
            file.as_file().sync_all()?;
            Ok(file.persist(&target).map(drop)?)
        }
    });
    written.map_err(|error| cannot_write(path, &error))
}
