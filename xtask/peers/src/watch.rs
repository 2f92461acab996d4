//! A million calls of a learner's program. No two are alike, which takes the most memory.

use std::fs;
use std::process::Command;

use crate::measure::{backtrack, print_ratio, read, timed};

const PYTHON: &str = "def leaves(low, high):
    middle = (low + high) // 2
    return 1 if high - low == 1 else leaves(low, middle) + leaves(middle, high)
print(leaves(0, 1 << 19))";

const CPP: &str = "int leaves(int low, int high) {
    int middle = (low + high) / 2;
    return high - low == 1 ? 1 : leaves(low, middle) + leaves(middle, high);
}
int main() { return leaves(0, 1 << 19) == 0; }";

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    for (language, name, source, peer) in [
        ("Python", "a.py", PYTHON, "python3 -m cProfile a.py"),
        ("C++", "a.cpp", CPP, "g++ -pg a.cpp && ./a.out && gprof -b"),
    ] {
        fs::write(folder.path().join(name), source).unwrap();
        // GNU time writes the peak of the largest process, be that ours, a compiler or the program.
        let mut ours = Command::new("time");
        ours.args(["-o", "peak", "-f", "%M"]).arg(backtrack("watch").get_program());
        let (time, shown) = timed(|| read(ours.args(["watch", name]).current_dir(&folder)));
        assert!(shown.contains("\n1048575 calls of leaves"), "{shown}");
        let peak: f64 =
            fs::read_to_string(folder.path().join("peak")).unwrap().trim().parse().unwrap();
        let theirs = timed(|| read(Command::new("sh").args(["-c", peer]).current_dir(&folder))).0;
        let work = format!("a million calls in {language}, in {:.0} MB", peak / 1024.0);
        print_ratio(&work, time, &format!("`{peer}`"), theirs);
    }
}
