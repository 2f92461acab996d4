//! Listing moves, against the speed of the pipe itself.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};

use crate::measure::{backtrack, child, compare};

/// Runs `command | cat > /dev/null`.
fn through_cat(mut command: Command) -> impl FnMut() -> bool {
    move || {
        let mut writer = command.stdout(Stdio::piped()).spawn().unwrap();
        let read = Command::new("cat")
            .stdin(writer.stdout.take().unwrap())
            .stdout(Stdio::null())
            .status()
            .unwrap();
        writer.wait().unwrap().success() && read.success()
    }
}

pub fn run(_: &crate::Options) {
    let (ours, recursion) = (|| backtrack("hanoi list 26"), || child(&["recursion-lines", "26"]));
    let file = tempfile::NamedTempFile::new().unwrap();
    recursion().stdout(File::create(file.path()).unwrap()).status().unwrap();
    assert!(
        ours().output().unwrap().stdout == std::fs::read(file.path()).unwrap(),
        "the two lists differ"
    );
    let mut cat = Command::new("cat");
    cat.arg(file.path());
    let work = "`backtrack hanoi list 26` into `cat`";
    compare(work, "`cat` of the same bytes", 1.0 / 1.2, through_cat(ours()), through_cat(cat));
    compare(
        work,
        "a recursion and a `BufWriter`",
        0.0,
        through_cat(ours()),
        through_cat(recursion()),
    );
}

pub fn write_lines(disks: usize) {
    fn move_tower(disks: usize, [from, to, spare]: [u8; 3], output: &mut impl Write) {
        if disks > 0 {
            move_tower(disks - 1, [from, spare, to], output);
            output.write_all(&[from, b' ', to, b'\n']).unwrap();
            move_tower(disks - 1, [spare, to, from], output);
        }
    }
    move_tower(disks, *b"132", &mut BufWriter::new(std::io::stdout().lock()));
}
