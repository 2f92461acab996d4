//! A reply's command line, run by a shell, gives the reply's text.

#![cfg(unix)]

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::{examples, job, rectangle, reply, text};

/// The command, which cargo builds from today's sources and names in its report.
static BACKTRACK: LazyLock<PathBuf> = LazyLock::new(|| {
    // This is the build of `cargo xtask run-all`, so after `cargo test --workspace` it is ready.
    let words = "test --workspace --test snapshots --no-run --message-format json";
    let build = Command::new(env!("CARGO")).args(words.split(' ')).output().unwrap();
    assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
    let mut built =
        serde_json::Deserializer::from_slice(&build.stdout).into_iter::<Value>().flatten();
    let command =
        built.find(|it| it["target"]["name"] == "backtrack" && it["executable"].is_string());
    text(&command.expect("cargo built the command")["executable"]).into()
});

/// The standard output of `command`, with `option` as the first word after `backtrack`.
fn run(shell: &str, command: &str, option: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("backtrack() {{ \"$BACKTRACK\" {option} \"$@\"; }}\n{command}\n");
    let mut shell = Command::new(shell);
    shell.args(["-c", &script]).env("BACKTRACK", &*BACKTRACK).current_dir(&folder);
    let output = shell.output().unwrap();
    assert!(output.status.success(), "{command}\n{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{command} wrote a file");
    String::from_utf8(output.stdout).unwrap()
}

fn json_lines(command: &str) -> Vec<Value> {
    run("sh", command, "--json").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "slow"]
fn the_command_gives_the_same_text_and_json() {
    for job in examples::all().into_iter().filter(|job| job["verb"] != "read") {
        let reply = reply(&job);
        assert_eq!(reply["error"], Value::Null, "{job}");
        let command = text(&reply["command"]);
        for shell in ["sh", "bash"] {
            assert_eq!(run(shell, command, ""), text(&reply["text"]), "{shell}: {command}");
        }
        // The steps of a search are in its recording.
        if job["verb"] != "explain" {
            assert_eq!(Value::from(json_lines(command)), reply["json"], "{command}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_cut_reply_is_the_start_of_what_the_command_gives() {
    for job in [
        job("hanoi", "list", json!({"disks": "16"})),
        job("permutation", "list", json!({"items": "가 나 다 라 마 바 사 아"})),
        job("board-cover", "list", json!({"board": rectangle(6, 6), "pieces": "domino"})),
    ] {
        let reply = reply(&job);
        let command = text(&reply["command"]);
        assert_eq!(reply["isCut"], true, "{command}");
        assert!(run("sh", command, "").starts_with(text(&reply["text"])), "{command}");
        assert!(json_lines(command).starts_with(reply["json"].as_array().unwrap()), "{command}");
    }
}
