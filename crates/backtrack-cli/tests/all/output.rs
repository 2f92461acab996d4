//! Output that loses nothing, and input that was meant for something else.
#![cfg(unix)]

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

const BINARY: &str = env!("CARGO_BIN_EXE_backtrack");

/// The status and standard error of a line for the shell, in which `$B` is the command.
fn shell(line: &str, folder: &Path) -> (i32, String) {
    let mut command = Command::new("sh");
    command.args(["-c", line]).env("B", BINARY).current_dir(folder).stdin(Stdio::null());
    let ended = command.output().unwrap();
    (ended.status.code().unwrap(), String::from_utf8(ended.stderr).unwrap())
}

#[test]
fn a_picture_sent_to_an_open_file_is_added_to_it() {
    let folder = tempfile::tempdir().unwrap();
    for sent in ["/dev/stdout >> log", "log >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log"] {
        fs::write(folder.path().join("log"), "earlier\n").unwrap();
        let line = format!("$B hanoi show 2 --svg {sent}");
        assert_eq!(shell(&line, folder.path()).0, 0, "{sent}");
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        assert!(log.starts_with("earlier\n") && log.trim_end().ends_with("</svg>"), "{sent}");
        assert_eq!(log.contains("=1="), !sent.starts_with("/dev/f") && !sent.contains("2>"));
    }
}

#[test]
fn a_picture_never_replaces_an_input() {
    let folder = tempfile::tempdir().unwrap();
    shell("echo '##' > in; ln in hard; ln -s in soft", folder.path());
    for arguments in [
        "picnic solve in --svg in",
        "picnic solve --svg ./in < in",
        "picnic explain soft --html hard",
        "board-cover solve --size 2x2 --pieces in --svg soft",
        "permutation explain --items in --html in",
    ] {
        let (status, errors) = shell(&format!("$B {arguments}"), folder.path());
        assert!(status == 2 && errors.contains("it is an input"), "{arguments}: {errors}");
        assert_eq!(fs::read_to_string(folder.path().join("in")).unwrap(), "##\n");
    }
}

#[test]
fn a_page_says_when_the_wanted_solution_does_not_exist() {
    let folder = tempfile::tempdir().unwrap();
    // The example has four pairings.
    for (number, is_missing) in [(4, false), (5, true)] {
        let line = format!("$B picnic explain --example --around {number} --html page.html");
        assert_eq!(shell(&line, folder.path()).0, 0);
        let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
        assert_eq!(page.contains(&format!("There is no solution {number},")), is_missing);
    }
}

#[test]
fn a_dangling_link_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let line = "mkdir sub; ln -s ../made.svg sub/link; $B picnic solve --example --svg sub/link";
    assert_eq!(shell(line, folder.path()).0, 0);
    assert!(folder.path().join("sub/link").is_symlink());
    assert!(fs::read_to_string(folder.path().join("made.svg")).unwrap().starts_with("<svg"));
}

#[test]
fn an_impossible_picture_is_refused_before_the_search() {
    let folder = tempfile::tempdir().unwrap();
    shell("ln -s round round; touch file", folder.path());
    // Each search would end at its memory limit, and say so.
    for (arguments, status, words) in [
        ("30x30 --svg nowhere/a.svg", 2, "its folder does not exist"),
        ("30x30 --svg .", 2, "it is a folder"),
        ("30x30 --svg file/a.svg", 2, "not a folder"),
        ("30x30 --svg round", 2, "circle"),
        ("300x300 --svg a.svg", 3, "things in a picture"),
    ] {
        let line = format!("$B board-cover sample --max-memory 1K --size {arguments}");
        let ended = shell(&line, folder.path());
        assert!(ended.0 == status && ended.1.contains(words), "{arguments}: {ended:?}");
    }
}

#[test]
fn a_time_limit_behind_a_stalled_reader_leaves_whole_lines() {
    let start = |arguments: &str| {
        let mut command = Command::new(BINARY);
        command.args(arguments.split(' ')).args(["--timeout", "0.3"]);
        command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
    };
    let short_lines =
        ["permutation list 1..13", "hanoi list 40 --json", "board-cover list --size 9x9"];
    let children = short_lines.map(start);
    let mut long_lines = start("permutation list 1..3000");
    for mut child in children {
        // Nothing is read until it has ended, so it ends while it waits to write.
        assert_eq!(child.wait().unwrap().code(), Some(3));
        let mut text = String::new();
        child.stdout.take().unwrap().read_to_string(&mut text).unwrap();
        assert!(text.is_empty() || text.ends_with('\n'), "{:?}", text.lines().last());
    }
    // A line too long for one write is finished first.
    let mut text = String::new();
    long_lines.stdout.take().unwrap().read_to_string(&mut text).unwrap();
    assert_eq!(long_lines.wait().unwrap().code(), Some(3));
    assert!(text.lines().all(|line| line.split(' ').count() == 3000));
    assert!(text.is_empty() || text.ends_with('\n'));
}

#[test]
#[cfg(target_os = "linux")]
fn escape_codes_stay_text_on_a_terminal_and_keep_their_bytes_in_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), "A\x1b]0x\x07,B\u{9b}2J\n").unwrap();
    for arguments in [
        "picnic list in",
        "picnic explain in",
        "picnic list in --json",
        "permutation list --items in --as-written",
        "boggle find --board ab -w \"$(cat in)\" --as-written",
        "picnic count \"$(cat in)\"",
        "hanoi count \"$(cat in)\"",
    ] {
        // `script`, of util-linux, gives the command a terminal.
        shell(&format!("script -qc '$B {arguments}' /dev/null > shown"), folder.path());
        let shown = fs::read_to_string(folder.path().join("shown")).unwrap();
        assert!(shown.contains("A\\u001b]0x\\u0007"), "{arguments}: {shown:?}");
        assert!(!shown.contains(['\x07', '\u{9b}']), "{arguments}: {shown:?}");
    }
    shell("$B picnic list in > piped", folder.path());
    assert_eq!(
        fs::read(folder.path().join("piped")).unwrap(),
        "A\x1b]0x\x07 & B\u{9b}2J\n".as_bytes()
    );
}

#[test]
fn a_judges_input_gets_a_pointer_to_the_judge() {
    let folder = tempfile::tempdir().unwrap();
    for (id, verb) in [
        ("algospot-picnic", "picnic count"),
        ("algospot-boardcover", "board-cover count"),
        ("algospot-boardcover2", "board-cover pack"),
        ("algospot-boggle", "boggle find -w a"),
        ("boj-9202", "boggle find -w a"),
        ("algospot-clocksync", "clock-sync solve"),
        ("algospot-hanoi4", "picnic count"),
        ("boj-15663", "permutation count"),
        ("boj-6603", "combination count -k 6"),
    ] {
        let (_, errors) =
            shell(&format!("$B judge generate {id} --seed 1 | $B {verb}"), folder.path());
        assert!(errors.contains("`backtrack judge answer "), "{id}: {errors}");
    }
    for ordinary in ["printf '2\\n1\\n' | $B permutation count", "echo 2 1 | $B picnic count"] {
        assert_eq!(shell(ordinary, folder.path()), (0, String::new()), "{ordinary}");
    }
}

#[test]
fn items_are_counted_as_people_count_them() {
    let folder = tempfile::tempdir().unwrap();
    let (status, errors) = shell("$B combination count -k 2 a,b,c,d", folder.path());
    assert!(status == 2 && errors.contains("commas"), "{errors}");
    shell("$B combination list -k 1 --chars '🇰🇷👩\u{200d}💻e\u{301}' > items", folder.path());
    let items = fs::read_to_string(folder.path().join("items")).unwrap();
    assert_eq!(items, "🇰🇷\n👩\u{200d}💻\ne\u{301}\n");
}

#[test]
fn a_week_is_added_to_a_history_in_the_way_that_it_began() {
    let folder = tempfile::tempdir().unwrap();
    let history = folder.path().join("history");
    fs::write(folder.path().join("club"), "Ann\nBo\nCy\n가람\n").unwrap();
    let week = "Ann & Bo, Cy & 가람";
    let in_utf_16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{week}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    for first in [week.into(), in_utf_16(u16::to_le_bytes), in_utf_16(u16::to_be_bytes)] {
        for form in ["", "--csv"] {
            fs::write(&history, &first).unwrap();
            let line =
                format!("$B picnic rounds club --everyone --except history {form} >> history");
            // Four people have three rounds, so the third new one is too many.
            let is_too_many = [0; 3].map(|_| shell(&line, folder.path()).1.contains("cannot be"));
            assert_eq!(is_too_many, [false, false, true], "{first:?} {form}");
            assert!(fs::read(&history).unwrap().starts_with(&first));
        }
    }
}
