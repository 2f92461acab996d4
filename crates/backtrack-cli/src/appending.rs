//! Adds to a file that standard output goes to, as in `>> history.txt`, in the way that it began.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::files::identity;

/// What must be done to text so that it goes on with a file.
pub(crate) struct Appending {
    /// For a file in UTF-16, how it writes a unit.
    utf_16: Option<fn(u16) -> [u8; 2]>,
    lacks_line_end: bool,
}

impl Appending {
    /// `None` unless standard output is a file with something in it. It is open only for writing, so
    /// it is read by one of these `names`, or by the system's own name for it.
    pub(crate) fn to_output(names: &[PathBuf]) -> Option<Self> {
        let output = Handle::stdout().ok();
        let mut names = names.iter().map(PathBuf::as_path).chain([Path::new("/dev/stdout")]);
        let mut file =
            File::open(names.find(|name| output.is_some() && identity(name) == output)?).ok()?;
        let (mut first, mut last) = ([0; 2], [0; 2]);
        let length = file.read(&mut first).ok().filter(|&length| length > 0)?;
        file.seek(SeekFrom::End(-(length as i64))).ok()?;
        file.read_exact(&mut last[..length]).ok()?;

        let utf_16: Option<fn(u16) -> [u8; 2]> = match first {
            [0xff, 0xfe] => Some(u16::to_le_bytes),
            [0xfe, 0xff] => Some(u16::to_be_bytes),
            _ => None,
        };
        let ends_in =
            |end: u8| utf_16.map_or(last[length - 1] == end, |bytes| last == bytes(end.into()));
        Some(Self { utf_16, lacks_line_end: !ends_in(b'\n') && !ends_in(b'\r') })
    }

    /// The bytes for some whole lines. A byte-order mark belongs only at the start of a file.
    pub(crate) fn encode(&mut self, lines: &[u8]) -> Vec<u8> {
        let line_end = if std::mem::take(&mut self.lacks_line_end) { "\n" } else { "" };
        let text =
            line_end.to_owned() + String::from_utf8_lossy(lines).trim_start_matches('\u{feff}');
        match self.utf_16 {
            Some(bytes) => text.encode_utf16().flat_map(bytes).collect(),
            None => text.into_bytes(),
        }
    }
}
