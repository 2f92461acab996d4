//! Errors, notes and limits, provoked by jobs as the page sends them.

use backtracking_core::LimitError;
use serde_json::{Value, json};

use super::{is_korean, reply};
use crate::korean::board_cover::conditions;

/// Checks that every remark on a job is polite Korean without flags, and that one has `words`.
#[track_caller]
fn says(job: &str, input: Value, words: &str) {
    let (problem, verb) = job.split_once(' ').unwrap();
    let reply = reply(problem, verb, input);
    let remarks = reply["notes"].as_array().unwrap().iter().chain([&reply["error"]]);
    let texts: Vec<&str> = remarks.filter_map(|remark| remark["text"].as_str()).collect();
    for text in &texts {
        let sentences = text.lines().next().unwrap();
        assert!(is_korean(text) && !text.contains(" --"), "{text}");
        assert!(sentences.ends_with("니다.") || sentences.ends_with("세요."), "{text}");
    }
    assert!(texts.iter().any(|text| text.contains(words)), "{texts:?} lacks {words}");
}

#[test]
fn fields() {
    says("hanoi count", json!({}), "비어 있습니다");
    says("hanoi count", json!({"disks": "x"}), "0 이상의 정수");
    says("hanoi count", json!({"disks": "3", "colour": "red"}), "`colour` 항목");
}

#[test]
fn hanoi() {
    says("hanoi count", json!({"disks": "3", "pegs": "4", "rule": "cyclic"}), "지금은 4개");
    says("hanoi count", json!({"disks": "3", "start": "1x1"}), "`x`는 쓸 수 없습니다");
    says("hanoi count", json!({"disks": "3", "start": "12"}), "원판은 3개인데 기둥 번호가 2개");
    says("hanoi count", json!({"disks": "3", "goal": "4"}), "기둥은 3개뿐인데 기둥 4에");
    says("hanoi count", json!({"disks": "3", "pegs": "5"}), "최단임이 증명되지");
    says("hanoi count", json!({"disks": "999999999"}), "원판은 최대");
}

#[test]
fn selections() {
    says("permutation count", json!({"items": "3..1"}), "1..3으로 적으세요");
    says("permutation count", json!({"items": "a,b,c"}), "`a,b,c`의 쉼표");
    says("combination count", json!({"items": "1 귤", "k": "1", "sum": "1"}), "`귤`이 있습니다");
    says("combination count", json!({"items": "1 2", "repeat": true}), "‘뽑는 개수’");
}

#[test]
fn boggle() {
    let find = |board: &str| json!({"board": board, "word": "cat"});
    says("boggle find", find("abc\nab\nabc"), "다른 행은 3칸인데 이 행은 2칸");
    says("boggle find", find("abcdefghijklmnop"), "4×4 게임판으로 읽었습니다");
    says("boggle find", find("cat dog owl"), "3개의 묶음");
    says("boggle list", json!({"board": "ca\nts", "dictionary": "a b\nc d\nb e"}), "단어");
}

#[test]
fn picnic() {
    let people = |text: &str| json!({"people": text});
    says("picnic solve", people("민준, 서아\n서아, 하늘"), "3명으로 홀수");
    says("picnic solve", people("민준, 서아, 하늘, 우리"), "남습니다");
    says("picnic count", people("민준\n서아"), "‘누구나 짝이 될 수 있음’");
    says("picnic count", people("name,friend\n민준,서아"), "머리글로 보고");
    says("picnic count", people("민준 서아 하늘"), "쉼표를 넣으세요");
    says("picnic count", people("민준, 민준, 서아"), "민준이 자기 자신의");
    says("picnic count", people("민준, \"서아"), "따옴표가 닫히지");
    says("picnic count", json!({"people": "서아\n민준\n서아", "everyone": true}), "서아는 앞에도");
    says("picnic rounds", json!({"people": "민준, 서아", "except": "민준, 서아"}), "새로 편성할");
}

#[test]
fn board_cover() {
    let board = |text: &str| json!({"board": text});
    says("board-cover solve", board("..\n.."), "4칸인데 3칸짜리 조각으로는");
    says("board-cover solve", board("..."), "(1,1) 칸에 닿지");
    says("board-cover solve", board("##\n##"), "덮을 칸이 없습니다");
    says("board-cover solve", board("LL\nLL"), "`L`로 표시한 이 4칸");
    says("board-cover solve", json!({"board": "...", "drawn-pieces": "#.#"}), "이어져 있지");
    let t_pieces = json!({"board": "......\n".repeat(6), "drawn-pieces": "###\n.#."});
    says("board-cover solve", t_pieces, "(행 + 열)이 짝수인 칸을 칠해 보면");
}

#[test]
fn a_colouring_is_read_from_its_formula() {
    let korean = conditions("layer - row is 1 modulo 3 and column is odd");
    assert_eq!(korean.unwrap(), "(층 - 행)을 3으로 나눈 나머지가 1이고 열 번호가 홀수");
    assert_eq!(conditions("row is prime"), None);
}

#[test]
fn clocks_and_lights() {
    let wired = |clocks: &str, wiring: &str| json!({"clocks": clocks, "wiring": wiring});
    says("clock-sync solve", wired("12 5", "0 1"), "`5`가 있습니다");
    says("clock-sync solve", wired("12 3", "0 2"), "2번 시계는 없습니다");
    says("clock-sync solve", wired("12 3", "0"), "3을 가리키는 1번 시계");
    says("clock-sync solve", wired("12 3", "0 1"), "각각 12와 3을");
    says("clock-sync solve", wired("12 12 3", "0 1\n1 2"), "4로 나눈 나머지");
    says("clock-sync solve", json!({"lights": "O."}), "(1,1), (1,2) 가운데 짝수 개");
    says("clock-sync solve", json!({"lights": "xO\nOx"}), "두 기호가 함께");
}

#[test]
fn limits() {
    for limit in [LimitError::Time, LimitError::Memory, LimitError::Cancelled] {
        assert!(is_korean(&crate::korean::limits::limit(&limit).unwrap()), "{limit}");
    }
    let people = crate::korean::limits::limit(&LimitError::size("people", 7)).unwrap();
    assert_eq!(people, "크기 제한을 넘었습니다. 사람은 최대 7명입니다.");
}
