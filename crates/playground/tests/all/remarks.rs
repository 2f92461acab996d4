//! Errors and notes name their field and their place.

use serde_json::{Value, json};

use crate::{job, reply, text, with};

#[test]
fn an_error_names_its_field_and_place() {
    let cases = json!([
        ["hanoi", "count", {}, "disks", null, "empty"],
        ["hanoi", "count", {"disks": "three"}, "disks", null, "whole number"],
        ["hanoi", "count", {"disks": "3", "pegs": "10"}, "pegs", null, "from 3 to 9"],
        ["hanoi", "count", {"disks": "3", "rule": "x"}, "rule", null, "free, adjacent, cyclic"],
        ["hanoi", "count", {"disks": "3", "goal": "1x1"}, "goal", null, "peg digits"],
        ["permutation", "list", {"items": "a \"b c"}, "items", null, "not closed"],
        ["permutation", "list", {"items": "5..1"}, "items", null, "1..5"],
        ["permutation", "list", {"items": "a\r\n가\u{1b}[0m"}, "items", [2, 2], "control"],
        ["combination", "list", {"items": "a b", "k": "2..1"}, "k", null, "1..2"],
        ["combination", "list", {"items": "a b", "repeat": true}, "k", null, "no largest"],
        ["combination", "list", {"items": "a b", "sum": "1"}, "items", null, "expected a number"],
        ["combination", "list", {"items": "1 2", "sum": "1...3"}, "sum", null, "a range"],
        ["boggle", "list", {"board": "ab\nc"}, "board", [2, 1], "wide"],
        ["board-cover", "count", {"board": "..", "pieces": "x"}, "pieces", null, "domino"],
        ["board-cover", "count", {"board": "..", "drawn-pieces": "#%"}, "drawn-pieces", [1, 2], "%"],
        ["board-cover", "count", {"board": "..", "once": true, "at-most-once": true}, "once", null, "either"],
        ["clock-sync", "solve", {"clocks": "3 6", "wiring": "0\n7"}, "wiring", [2, 1], "7"],
        ["clock-sync", "solve", {"clocks": "0", "modulus": "0"}, "modulus", null, "positions"],
        ["boggle", "find", {"board": "ab"}, "word", null, "empty"],
        ["boggle", "find", {"board": "ab", "word": "a b"}, "word", [1, 3], "word"],
        ["picnic", "count", {"people": "a,b", "columns": "\"a"}, "columns", null, "not closed"],
        ["hanoi", "count", {"disks": "3", "colour": "red"}, null, null, "`colour`"],
        ["hanoi", "count", {"disks": true}, null, null, "`disks`"],
        ["hanoi", "dance", {"disks": "3"}, null, null, "`dance`"],
        ["sudoku", "count", {}, null, null, "`sudoku`"],
    ]);
    for case in cases.as_array().unwrap() {
        let error = &reply(&job(text(&case[0]), text(&case[1]), case[2].clone()))["error"];
        assert_eq!(error["field"], case[3], "{error}");
        assert_eq!([&error["line"], &error["column"]], [&case[4][0], &case[4][1]], "{error}");
        assert!(text(&error["text"]).contains(text(&case[5])), "{error}");
    }
}

#[test]
fn advice_is_about_the_page() {
    let reply = reply(&job("picnic", "count", json!({"people": "Ann\nBo"})));
    assert!(text(&reply["error"]["text"]).contains("tick “Anyone may pair”"), "{reply}");
}

#[test]
fn a_doubt_is_refused_until_the_input_is_taken_as_written() {
    let people = "Ann\nName\nBo\nCy";
    let count = |input| reply(&job("picnic", "count", input));
    let error = &count(json!({"people": people, "everyone": true}))["error"];
    assert_eq!((&error["field"], &error["line"]), (&json!("people"), &json!(2)));
    assert!(text(&error["text"]).contains("tick “Take as written”"), "{error}");
    assert_eq!(
        count(json!({"people": people, "everyone": true, "as-written": true}))["text"],
        "3\n"
    );
}

#[test]
fn a_damaged_job_is_an_error() {
    let sound = job("permutation", "sample", json!({"items": "a b"}));
    assert_eq!(reply(&sound)["error"], Value::Null);
    for (part, value) in [
        ("seed", json!("-1")),
        ("limit", json!(1.5)),
        ("seconds", json!(-1)),
        ("input", json!([])),
        ("want", json!({"from": 0, "most": 1})),
        ("want", json!({"from": 1, "most": 1e9})),
    ] {
        assert_ne!(reply(&with(sound.clone(), part, value))["error"], Value::Null, "{part}");
    }
    assert!(playground::answer("{", |_| {}).contains("cannot be read"));
}
