//! Writes failing inputs to files.

use std::path::{Path, PathBuf};

use judge::Failure;

use crate::error::Result;
use crate::files;

/// Takes the first free name, so that earlier failures are kept. Returns the input's path.
pub(super) fn save_to(folder: &Path, stem: &str, failure: &Failure) -> Result<PathBuf> {
    std::fs::create_dir_all(folder).map_err(|error| files::cannot_write(folder, &error))?;
    let names =
        |number: u64| ["in", "out"].map(|ending| folder.join(format!("{stem}-{number}.{ending}")));
    let is_free = |&number: &u64| !names(number).iter().any(|path| path.exists());
    let [input, output] = names((1..).find(is_free).unwrap_or(0));
    files::write(&input, &failure.input)?;
    files::write(&output, &failure.expected)?;
    Ok(input)
}
