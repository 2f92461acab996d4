//! Measures the folder in which a run works.

use std::path::Path;
use std::{fs, io};

use crate::budget::MOST_FILE_BYTES;

/// What each file or folder counts for at least, so that empty ones are not free.
const BLOCK: u64 = 4096;

/// The bytes in and below `folder`, counted up to [`MOST_FILE_BYTES`].
pub(super) fn bytes_in(folder: &Path) -> u64 {
    let (mut bytes, mut waiting) = (0, vec![folder.to_owned()]);
    while let Some(folder) = waiting.pop().filter(|_| bytes < MOST_FILE_BYTES) {
        // A program can make a folder that only it can look into.
        #[cfg(unix)]
        let _ = fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let entries = match fs::read_dir(&folder) {
            Ok(entries) => entries,
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            // It lies too deep to be named, and may hold anything.
            Err(_) => return MOST_FILE_BYTES,
        };
        for (entry, facts) in
            entries.flatten().flat_map(|it| it.metadata().map(|facts| (it, facts)))
        {
            bytes += facts.len().clamp(BLOCK, MOST_FILE_BYTES);
            waiting.extend(facts.is_dir().then(|| entry.path()));
        }
    }
    bytes
}
