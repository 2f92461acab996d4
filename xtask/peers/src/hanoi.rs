//! Listing moves, against the speed of the pipe itself.

use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};

use crate::measure::{backtrack, child, compare, read};

/// Runs `command | cat > /dev/null`.
fn through_cat(mut command: Command) -> impl FnMut() -> bool {
    move || {
        let mut writer = command.stdout(Stdio::piped()).spawn().unwrap();
        let moves = writer.stdout.take().unwrap();
        let cat = Command::new("cat").stdin(moves).stdout(Stdio::null()).status().unwrap();
        writer.wait().unwrap().success() && cat.success()
    }
}

pub fn run() {
    let (ours, recursion) = (|| backtrack("hanoi list 26"), || child("recursion-lines"));
    let (file, moves) = (tempfile::NamedTempFile::new().unwrap(), read(&mut recursion()));
    assert!(read(&mut ours()) == moves, "the two lists differ");
    std::fs::write(&file, moves).unwrap();
    let mut cat = Command::new("cat");
    cat.arg(file.path());
    let work = "`backtrack hanoi list 26` into `cat`";
    compare(work, "`cat` of the same bytes", through_cat(ours()), through_cat(cat));
    compare(work, "a recursion and a `BufWriter`", through_cat(ours()), through_cat(recursion()));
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
