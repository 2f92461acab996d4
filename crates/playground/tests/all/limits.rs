//! Jobs that are too much for a tab.

use std::sync::mpsc;

use serde_json::{Value, json};

use crate::{job, rectangle, reply, text, with};

#[test]
fn an_endless_list_is_cut_after_a_whole_result() {
    for (job, end_of_result) in [
        (job("hanoi", "list", json!({"disks": "64"})), "\n"),
        (job("permutation", "list", json!({"items": "1..30"})), "\n"),
        (job("board-cover", "list", json!({"board": rectangle(8, 8), "pieces": "domino"})), "\n\n"),
    ] {
        let reply = reply(&job);
        let shown = text(&reply["text"]);
        assert_eq!((&reply["isCut"], &reply["error"]), (&json!(true), &Value::Null));
        assert!((199_000..=200_000).contains(&shown.len()) && shown.ends_with(end_of_result));
        assert_eq!(shown.matches(end_of_result).count(), reply["json"].as_array().unwrap().len());
    }
}

#[test]
fn what_is_hopeless_is_refused_with_its_cause() {
    let long_item = "x".repeat(10_000) + " y";
    for (problem, verb, input, cause) in [
        ("hanoi", "count", json!({"disks": "1000000"}), "too long for this page"),
        ("hanoi", "count", json!({"disks": "99999999999999999999999"}), "1000000 disks"),
        (
            "hanoi",
            "count",
            json!({"disks": "15", "pegs": "4", "start": "123412341234123", "goal": "432143214321432"}),
            "memory",
        ),
        ("permutation", "count", json!({"items": "1..100001"}), "100000 items"),
        ("permutation", "list", json!({"items": long_item, "k": "30", "repeat": true}), "too long"),
        (
            "permutation",
            "list",
            json!({"items": long_item, "k": "99999", "repeat": true}),
            "too long",
        ),
        ("permutation", "explain", json!({"items": "1..50000"}), "40000 things in a picture"),
        ("picnic", "count", json!({"people": "a".repeat(8_000_001)}), "8000000 bytes"),
    ] {
        let reply = reply(&job(problem, verb, input));
        assert!(text(&reply["error"]["text"]).contains(cause), "{}", reply["error"]);
        assert_eq!((&reply["error"]["cause"], text(&reply["text"])), (&json!("size"), ""));
    }
}

#[test]
fn a_long_search_reports_progress_until_its_time_is_up() {
    let job = with(job("board-cover", "count", json!({"board": rectangle(30, 30)})), "seconds", 1);
    let (sender, seen) = mpsc::channel();
    let reply = playground::answer(&job.to_string(), move |now| sender.send(now.steps).unwrap());
    assert!(reply.contains("the time limit was reached"), "{reply}");
    assert!(reply.contains(r#""cause":"time""#), "{reply}");
    let steps: Vec<u64> = seen.iter().collect();
    assert!(steps.is_sorted() && steps.last() > Some(&0), "{steps:?}");
}

#[test]
fn a_page_of_a_list_names_the_command_for_all_of_it() {
    let list = job("permutation", "list", json!({"items": "1..100"}));
    let reply = reply(&with(with(list, "skip", "5"), "limit", 1000));
    assert_eq!(reply["command"], "backtrack permutation list --skip 5 --limit 1000 1..100");
    assert_eq!(reply["wholeCommand"], "backtrack permutation list 1..100");
}

#[test]
fn a_roster_that_is_too_large_to_draw_is_still_read() {
    let people = String::from_iter((1..=400).map(|number| format!("Guest {number}\n")));
    let reply = reply(&job("picnic", "read", json!({"people": people, "everyone": true})));
    assert_eq!((&reply["error"], &reply["reading"]["still"]), (&Value::Null, &Value::Null));
    assert_eq!(reply["reading"]["rows"][399], "Guest 400");
}
