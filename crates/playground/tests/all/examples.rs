//! Sound jobs for every problem, verb and field.

use serde_json::{Value, json};

use crate::{job, rectangle, reply, with};

/// Text that means something to a shell, or to the command's argument parser.
const AWKWARD: &str =
    "EOF\nEOF_\n$(echo x)\n`echo y`\n-n\n--json\nit's\na\\\n$HOME\n김민준\nE가\nEOF각\nSTOP\n!!";

pub(crate) fn all() -> Vec<Value> {
    let mut jobs = Vec::new();
    for (problem, verbs, inputs) in inputs() {
        for input in inputs.as_array().unwrap() {
            for verb in verbs.split(' ').chain(["read"]) {
                let job = with(job(problem, verb, input.clone()), "seed", "18446744073709551615");
                jobs.push(with(with(job, "skip", "1"), "limit", 7));
            }
            for want in [json!({"from": 1}), json!({"from": 9}), json!({"solution": 2})] {
                let job = job(problem, "explain", input.clone());
                jobs.push(with(job, "want", with(want, "most", 20)));
            }
        }
    }
    let packing = job("board-cover", "explain", json!({"board": rectangle(4, 4), "pack": true}));
    jobs.push(with(with(packing, "want", json!({"solution": 2, "most": 9})), "withSurvey", true));
    jobs
}

fn inputs() -> [(&'static str, &'static str, Value); 7] {
    let awkward_words = r#"-n --json -3..-1 $(x) `y` "a b" 'say "hi"' it's #1 ~ * \ 가 "" -- !!"#;
    let hanoi = json!([
        {"disks": " 4 ", "pegs": "", "breadth-first": false},
        {"disks": "5", "pegs": "4", "start": "12341", "goal": "2", "breadth-first": true},
        {"disks": "3", "rule": "Cyclic"},
        {"disks": "3", "rule": "adjacent", "start": "3", "goal": "112"},
    ]);
    let permutation = json!([
        {"items": "1..4"},
        {"items": "a a b c", "k": "2..3", "distinct": true},
        {"items": "x y", "k": "3", "repeat": true},
        {"items": "a b c d", "derangements": true},
        {"items": awkward_words, "k": "15"},
        {"items": AWKWARD},
    ]);
    let combination = json!([
        {"items": "-3..3", "sum": "-2..-1"},
        {"items": "1.50 2 2 3.25", "k": "..=3", "distinct": true, "sum": "3.5.."},
        {"items": "\u{feff}사과\r\n배\r\n\r\n감 귤\r\n", "k": "2", "repeat": true},
        {"items": AWKWARD, "k": "13"},
    ]);
    let boggle = json!([
        {"board": "ca/ts", "word": " cats ", "min-length": "4"},
        {"board": "qi\nte", "word": "quite", "qu": true, "dictionary": "quite\nquit\nEOF\ntie"},
        {"board": "to/ad", "word": "toot", "reuse": true, "neighbours": "4", "dictionary": "tot\ntad\ntat"},
        {"board": "사과\n나무", "word": "사과나무", "dictionary": "사과나무\n과나무"},
    ]);
    let picnic = json!([
        {"people": "Name, Friend\nAnn, Bo, Cy\nDi, Bo, Cy", "header": true},
        {"people": "a\nb\nc\nd\ne", "everyone": true, "odd": "trio", "except": "a & b, c & d"},
        {"people": "a\nb\nc\nd\ne\nf", "everyone": true, "except": "a & c", "weeks": "[[\"a\",\"b\"]]", "n": "2"},
        {"people": "Name,Team\na,x\nb,x\nc,y\nd,y\ne,\nf,", "everyone": true, "apart": "Team", "groups-of": "3"},
        {"people": "a\nb\nc", "everyone": true, "odd": "bye"},
        {"people": AWKWARD, "everyone": true, "except": "EOF, 김민준"},
    ]);
    let board_cover = json!([
        {"board": rectangle(4, 6), "unique": true},
        {"board": "#..\n...\n..?", "pieces": "domino", "pack": true},
        {"board": rectangle(4, 5), "pieces": "pentominoes:LPUY", "once": true},
        {"board": rectangle(3, 4), "pieces": "tetrominoes", "at-most-once": true, "no-flip": true},
        {"board": rectangle(2, 4), "pieces": "soma", "drawn-pieces": "##\n\n#\n#", "no-rotate": true},
        {"board": "..\n..\n---\n..\n..", "pieces": "domino"},
    ]);
    let clock_sync = json!([
        {"clocks": "3 6 9 12", "wiring": "0 1\n1\n2\n2 3\n3"},
        {"clocks": "3 3\n2", "wiring": "0 1\n1 2\n2", "modulus": "4"},
        {"clocks": "3 6", "wiring": "0 1"},
        {"clocks": "passed over", "lights": "O.O\n.O.\nOO."},
    ]);
    [
        ("hanoi", "count list", hanoi),
        ("permutation", "count list sample", permutation),
        ("combination", "count list sample", combination),
        ("boggle", "find list score sample", boggle),
        ("picnic", "count list solve sample rounds gifts", picnic),
        ("board-cover", "count list solve sample pack", board_cover),
        ("clock-sync", "solve", clock_sync),
    ]
}

#[test]
fn a_reply_has_text_json_and_a_picture() {
    let tiling = reply(&job("board-cover", "solve", json!({"board": "..", "pieces": "domino"})));
    assert_eq!(tiling["text"], "DD\n");
    assert_eq!(tiling["json"][0]["rows"], json!(["DD"]));
    assert!(crate::text(&tiling["svg"]).contains("<svg"));
    assert_eq!(tiling["command"], "backtrack board-cover solve --pieces domino <<'EOF'\n..\nEOF");
    assert_eq!((&tiling["isCut"], &tiling["error"]), (&json!(false), &Value::Null));
}

#[test]
fn a_search_is_recorded_in_the_language_of_the_job() {
    let search = job("permutation", "explain", json!({"items": "a b c"}));
    let search = with(search, "want", json!({"solution": 4, "most": 1}));
    let english = &reply(&search)["recording"];
    assert_eq!(english["survey"], Value::Null);
    assert_eq!(english["part"]["steps"][0]["text"], "b c a");

    let korean = &reply(&with(with(search, "language", "ko"), "withSurvey", true))["recording"];
    assert_eq!(korean["survey"]["solutions"], 6);
    assert!(crate::text(&korean["title"]).contains(|letter| ('가'..='힣').contains(&letter)));
}

#[test]
fn reading_gives_a_scene_and_nothing_to_print() {
    for job in all().iter().filter(|job| job["verb"] == "read") {
        let reply = reply(job);
        let reading = &reply["reading"]["still"];
        assert!(reading["scene"]["kind"].is_string() && reading["palette"].is_array(), "{reply}");
        assert_eq!([&reply["command"], &reply["text"]], ["", ""]);
    }
    let read =
        |board| reply(&job("board-cover", "read", json!({"board": board, "pieces": "domino"})));
    assert_eq!(read("1 0 0")["reading"]["rows"], json!(["#.."]));
    let reading = &read("AA.\n#?.")["reading"];
    assert_eq!(reading["rows"], json!(["AA.", "#?."]));
    assert_eq!(reading["still"]["scene"]["placed"], json!([{"name": "A", "cells": [0, 1]}]));
    assert_eq!(reading["pieces"][0]["orientations"], json!([[[0, 0], [0, 1]], [[0, 0], [1, 0]]]));
}

#[test]
fn any_option_of_the_command_is_a_field() {
    let input = json!({"items": "a b", "sep": "-"});
    let list = reply(&job("permutation", "list", input));
    assert_eq!(
        (&list["command"], &list["text"]),
        (&json!("backtrack permutation list '--sep=-' a b"), &json!("a-b\nb-a\n"))
    );
    let mentors = json!({"people": "Ann\nBo", "everyone": true, "with": "Cy\nDi"});
    assert_eq!(reply(&job("picnic", "count", mentors))["text"], "2\n");
}
