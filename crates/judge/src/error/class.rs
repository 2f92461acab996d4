//! Why a class's work, or one student's, cannot be read.

use std::path::PathBuf;

/// Why a class's work, or one student's, cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClassError {
    /// A file or a folder cannot be read, or a zip is damaged.
    #[error("cannot read {}: {cause}", file.display())]
    #[non_exhaustive]
    Unreadable {
        /// The file or folder.
        file: PathBuf,
        /// Why not.
        cause: String,
    },
    /// A path in a zip leads out of it, or is far too deep.
    #[error("the path `{path}` in {} leads out of it, or too deep", zip.display())]
    #[non_exhaustive]
    BadPath {
        /// The zip.
        zip: PathBuf,
        /// As it stands there.
        path: String,
    },
    /// The names in a zip are in an encoding that it does not state.
    #[error("the names in {} are not in UTF-8", zip.display())]
    #[non_exhaustive]
    UnknownEncoding {
        /// The zip.
        zip: PathBuf,
    },
    /// No student's work is there.
    #[error("{} holds no student's file, folder or zip", class.display())]
    #[non_exhaustive]
    Nobody {
        /// The class.
        class: PathBuf,
    },
}

impl ClassError {
    pub(crate) fn unreadable<E: ToString>(file: impl Into<PathBuf>) -> impl FnOnce(E) -> Self {
        |cause| Self::Unreadable { file: file.into(), cause: cause.to_string() }
    }
}
