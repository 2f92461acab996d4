//! `man-pages FOLDER` writes the help of the command, and of each problem and verb, as man pages.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::PathBuf;

/// The one section that the help lacks, in the man pages' own language, roff.
const EXIT_STATUS: &str = "\
.SH \"EXIT STATUS\"
.TP\n0\nAnswered, also when the answer is that there is none.
.TP\n1\nA program failed the judge.
.TP\n2\nBad arguments or input, or a file that cannot be read or written.
.TP\n3\nA limit of size, time or memory stopped it.
";

fn main() -> io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("usage: man-pages FOLDER"));
    std::fs::create_dir_all(&folder)?;
    clap_mangen::generate_to(backtrack_cli::command(), &folder)?;
    let mut main_page = OpenOptions::new().append(true).open(folder.join("backtrack.1"))?;
    main_page.write_all(EXIT_STATUS.as_bytes())
}
