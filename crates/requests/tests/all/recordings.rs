//! The JSON that the player reads.

use backtracking_core::LimitError;
use requests::Error;
use serde_json::{Value, json};

use crate::{Heard, ask, ask_with};

/// What a page would hold, for a problem and the options of its `explain`.
fn record(problem: &str, options: &str, input: &str) -> Value {
    ask(&format!("{problem} explain --html page {options}"), input).unwrap().recording
}

fn first_of<'a>(kind: &str, recording: &'a Value) -> &'a Value {
    recording["part"]["steps"].as_array().unwrap().iter().find(|step| step["kind"] == kind).unwrap()
}

#[test]
fn wording_a_recording_obeys_the_limits() {
    let outcome =
        ask_with("hanoi explain 3", Heard { cancels: true, ..Heard::default() }).map(drop);
    assert!(matches!(outcome, Err(Error::Limit(LimitError::Cancelled))), "{outcome:?}");
}

#[test]
fn hanoi_midway_has_its_open_calls_and_its_position() {
    let recording = record("hanoi", "3 --skip 6 --limit 1", "");
    let part = &recording["part"];
    let marks = part["path"].as_array().unwrap().iter().map(|call| call["marks"].clone());
    assert_eq!(Value::from_iter(marks), json!([[3, 1, 3, 0], [2, 1, 2, 1], [1, 3, 2, 2]]));
    assert_eq!(part["settled"], json!([[1, 1, 3], [2, 1, 2]]));
    assert_eq!(part["steps"][0]["marks"], json!([1, 3, 2]));
    assert_eq!(part["isLast"], false);
    assert_eq!(recording["answer"], json!(["The fewest moves: 7."]));
    assert_eq!(recording["code"]["isExact"], true);
    let survey = json!({
        "isWhole": true, "steps": 15, "nodes": 7, "deadEnds": 0, "solutions": 1,
        "allSolutions": null, "estimatedNodes": null, "best": null,
    });
    assert_eq!(recording["survey"], survey);
}

#[test]
fn a_piece_has_one_name_and_a_dead_end_marks_its_cell() {
    let recording = record("board-cover", "--pieces tetrominoes", "....\n....");
    let put = first_of("choose", &recording);
    let named = format!("put {} on ", put["label"].as_str().unwrap());
    assert!(put["text"].as_str().unwrap().starts_with(&named));
    assert_eq!(recording["code"]["isExact"], false);

    // The layers are drawn side by side, with a gap between them.
    let boxed = record("board-cover", "--pieces domino --around best", "##\n##\n---\n#.\n##");
    assert_eq!(first_of("dead-end", &boxed)["marks"], json!([4]));
    assert!(boxed["answer"][0].as_str().unwrap().starts_with("There is no tiling: "));
}

#[test]
fn a_q_that_reads_qu_is_drawn_and_explained_so() {
    let recording = record("boggle", "--qu -w qat", "qa/ts");
    assert_eq!(recording["scene"]["tiles"], json!(["QU", "A", "T", "S"]));
    assert_eq!(recording["scene"]["word"], "QAT");
    assert_eq!(recording["answer"], json!(["There is no path."]));
    let rules = recording["rules"].to_string();
    assert!(rules.contains("Q reads QU"));
}

#[test]
fn a_picnic_marks_who_is_stuck_and_says_why_there_is_no_pairing() {
    let recording = record("picnic", "--limit 9", "a b\na c\na d");
    assert_eq!(first_of("dead-end", &recording)["marks"], json!([2]));
    assert!(recording["answer"][0].as_str().unwrap().starts_with("There is no pairing"));
}

#[test]
fn the_best_lights_are_the_fast_method_s() {
    let recording = record("clock-sync", "--lights --size 4x4 --around best --limit 1", "");
    let best = &recording["part"]["steps"][0];
    assert_eq!(recording["survey"]["best"], json!({"step": best["number"], "cost": 4}));
    assert_eq!(recording["answer"], json!(["The fewest presses: 4."]));
    assert_eq!(recording["scene"]["lightColumns"], 4);
    assert_eq!(recording["scene"]["switches"][4], json!([0, 4, 5, 8]));

    let bare = ask("clock-sync explain --lights --size 4x4", "").unwrap().recording;
    assert_eq!((&bare["survey"], &bare["answer"]), (&Value::Null, &json!([])));
}
