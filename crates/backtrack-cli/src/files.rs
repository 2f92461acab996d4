//! Writes files whole or not at all, and never over something that the user would lose.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use requests::{Error, Result};
use same_file::Handle;
use tempfile::NamedTempFile;

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Error {
    let cause = match error.kind() {
        ErrorKind::NotFound => "its folder does not exist".to_owned(),
        ErrorKind::IsADirectory => "it is a folder".to_owned(),
        ErrorKind::NotADirectory => "a part of its path is a file, and not a folder".to_owned(),
        ErrorKind::PermissionDenied => "you have no permission to write there".to_owned(),
        ErrorKind::StorageFull => "the disk is full".to_owned(),
        _ => error.to_string(),
    };
    Error::File(format!("cannot write {}: {cause}", path.display()))
}

/// What tells a regular file from all others, whatever it is called. Nothing else is opened,
/// since opening a pipe waits for its other end.
pub(crate) fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// How a path is to be written.
enum Destination {
    /// A regular file, there or not, at the end of any links. A new one takes its place.
    File(PathBuf),
    /// A device, a pipe, or a file that this process was handed open. It is added to.
    Stream,
    /// The file that standard output goes to. It is added to, after the results.
    Output,
}

impl Destination {
    fn of(path: &Path) -> io::Result<Self> {
        // Linux gives up on a chain of links at the same length.
        const MOST_LINKS: usize = 40;
        if path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
            return Err(ErrorKind::IsADirectory.into());
        }
        if let Some(file) = identity(path) {
            if Handle::stdout().is_ok_and(|output| output == file) {
                return Ok(Self::Output);
            }
            if Handle::stderr().is_ok_and(|errors| errors == file) {
                return Ok(Self::Stream);
            }
        } else if path.exists() {
            return Ok(Self::Stream);
        }
        // A link stays a link, also when what it points to is not there yet.
        let mut target = path.to_owned();
        for _ in 0..MOST_LINKS {
            let folder = fs::canonicalize(folder_of(&target))?;
            if folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev"))
            {
                return Ok(Self::Stream);
            }
            match fs::read_link(&target) {
                Ok(next) => target = folder.join(next),
                Err(_) => return Ok(Self::File(target)),
            }
        }
        Err(io::Error::other("its links lead round in a circle"))
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A new file to take the place of `path`.
fn stand_in(path: &Path) -> io::Result<NamedTempFile> {
    // Created like any other file, since a temporary one would be private to its owner.
    let file = tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
    // Opening the old file also shows that the user may change it, and that its name is possible.
    match File::options().append(true).open(path) {
        Ok(old) => file.as_file().set_permissions(old.metadata()?.permissions())?,
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    Ok(file)
}

/// Fails before any work is done if `path` cannot be written later.
pub(crate) fn check_writable(path: &Path) -> Result {
    let checked = Destination::of(path).and_then(|destination| match destination {
        Destination::File(target) => stand_in(&target).map(drop),
        Destination::Stream | Destination::Output => fs::metadata(path).map(drop),
    });
    checked.map_err(|error| cannot_write(path, &error))
}

pub(crate) fn write(path: &Path, content: &str) -> Result {
    let content = content.as_bytes();
    let written = Destination::of(path).and_then(|destination| match destination {
        Destination::Output => io::stdout().write_all(content).and_then(|()| io::stdout().flush()),
        Destination::Stream => File::options().append(true).open(path)?.write_all(content),
        Destination::File(target) => {
            let mut file = stand_in(&target)?;
            file.write_all(content)?;
            file.as_file().sync_all()?;
            Ok(file.persist(&target).map(drop)?)
        }
    });
    written.map_err(|error| cannot_write(path, &error))
}
