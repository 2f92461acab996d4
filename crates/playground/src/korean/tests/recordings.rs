//! Titles, rules and steps, as the player gets them.

use serde_json::{Value, json};

use super::{is_korean, reply};

/// Checks that a search is told in plain-style Korean, and that it has each of `sentences`.
#[track_caller]
fn tells(problem: &str, input: Value, sentences: &[&str]) {
    let reply = reply(problem, "explain", input);
    assert_eq!(reply["error"], Value::Null);
    let recording = &reply["recording"];
    let mut told = vec![recording["title"].as_str().unwrap()];
    assert!(is_korean(told[0]), "{}", told[0]);
    for rule in recording["rules"].as_array().unwrap() {
        let rule = rule.as_str().unwrap();
        assert!(is_korean(rule) && rule.ends_with("다.") && !rule.ends_with("니다."), "{rule}");
        told.push(rule);
    }
    for step in recording["part"]["steps"].as_array().unwrap() {
        let text = step["text"].as_str().unwrap();
        // A solution may be only its items, cells or names.
        assert!(step["kind"] == "solution" || (is_korean(text) && text.ends_with('다')), "{text}");
        assert!(text.contains(step["label"].as_str().unwrap_or("")), "{step}");
        told.push(text);
    }
    for sentence in sentences {
        assert!(told.contains(sentence), "{sentence} is not among {told:#?}");
    }
}

#[test]
fn hanoi() {
    let tower = [
        "하노이의 탑: 원판 3개 옮기기",
        "처음에는 원판이 모두 기둥 1에 있고, 마지막에는 모두 기둥 3에 있어야 한다.",
        "원판 2개를 기둥 1에서 기둥 2로 치워 둔다",
        "3번 원판이 기둥 1에서 기둥 3으로 간다",
        "원판 2개를 기둥 2에서 기둥 3으로 다시 올린다",
    ];
    tells("hanoi", json!({"disks": "3"}), &tower);
    let search = json!({"disks": "2", "rule": "adjacent", "start": "12", "breadth-first": true});
    tells("hanoi", search, &["처음 배치는 12이다", "처음에서 1회 옮겨 배치 22에 이른다"]);
}

#[test]
fn selections() {
    let deranged = ["1번 자리에 귤을 놓는다", "2번 자리에 배를 놓는다"];
    tells("permutation", json!({"items": "감 귤 배", "derangements": true}), &deranged);
    let summed = ["조합: 6개 중 3개 뽑기", "뽑은 원소의 합이 12가 되어야 한다."];
    tells("combination", json!({"items": "1..6", "k": "3", "sum": "12"}), &summed);
}

#[test]
fn boggle() {
    let steps =
        ["(1,1)의 A에서 시작한다", "(1,2)의 M으로 간다", "(1,2) 주변에 아직 쓰지 않은 A가 없다"];
    tells("boggle", json!({"board": "am\nxy", "word": "ama"}), &steps);
}

#[test]
fn picnic() {
    let steps = [
        "민준과 서아를 짝짓는다",
        "하늘과 짝이 될 친구가 남아 있지 않다",
        "서아와 우리를 짝짓는다",
    ];
    tells("picnic", json!({"people": "민준, 서아, 하늘\n서아, 우리"}), &steps);
}

#[test]
fn board_cover() {
    let named = json!({"board": "..\n..", "drawn-pieces": "L x2\n##"});
    let steps =
        ["조각 L은 정확히 2개 써야 한다.", "조각 L을 (1,1) (1,2)에 놓는다", "모든 칸을 덮었다"];
    tells("board-cover", named, &steps);
    let packed = json!({"board": "...\n...\n...", "pack": true});
    tells("board-cover", packed, &["조각 2개를 놓고 3칸을 비웠다. 지금까지의 최고 기록이다"]);
}

#[test]
fn clocks_and_lights() {
    let steps = ["0번 스위치를 3회 누른다", "남은 스위치가 없는데 시계 2개가 12를 가리키지 않는다"];
    tells("clock-sync", json!({"clocks": "3 3", "wiring": "0 1"}), &steps);
    let steps = ["(1,1) 칸을 누른다", "(2,1) 칸을 눌러 (1,1)의 전등을 끈다"];
    tells("clock-sync", json!({"lights": "OO\nO."}), &steps);
}

#[test]
fn the_code_comes_with_korean_comments_and_its_lines_in_place() {
    let reply = reply("picnic", "explain", json!({"people": "민준, 서아"}));
    for listing in reply["recording"]["code"]["listings"].as_object().unwrap().values() {
        let lines = listing["lines"].as_array().unwrap();
        let call = lines.iter().position(|line| line["roles"] == json!(["recurse"])).unwrap();
        assert!(lines[call]["code"].as_str().unwrap().contains(listing["name"].as_str().unwrap()));
        assert!(lines[call - 1]["comment"].as_str().unwrap().contains("재귀 호출"));
    }
}
