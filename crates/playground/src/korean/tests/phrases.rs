//! The sentences of the judge and of `watch`, as the practice page gets them.

use judge::Problem;
use serde_json::{Value, json};

use super::is_korean;

/// The reply to a job whose every run ends so.
fn reply(problem: &str, verb: &str, text: &str, ending: &str, output: &str) -> Value {
    let job = json!({
        "language": "ko", "problem": problem, "verb": verb, "input": {"text": text},
        "want": {"from": 1, "most": 500},
    });
    let outcome = json!({"ending": ending, "output": output, "errors": "", "seconds": 0});
    let reply = crate::practice::answer(&job.to_string(), |_| {}, &|_| outcome.to_string());
    serde_json::from_str(&reply).unwrap()
}

fn texts(values: &Value) -> impl Iterator<Item = &str> {
    values.as_array().unwrap().iter().map(|value| value.as_str().unwrap())
}

#[test]
fn every_search_of_the_judge_is_told_in_korean() {
    for problem in Problem::all().iter().filter(|problem| problem.has_search()) {
        let recording = &reply(problem.id(), "explain", &problem.example(), "", "")["recording"];
        let steps = recording["part"]["steps"].as_array().unwrap().iter();
        let steps = steps.filter(|step| step["kind"] != "solution").map(|step| &step["text"]);
        let told = steps.chain([&recording["title"]]).map(|text| text.as_str().unwrap());
        for text in told.chain(texts(&recording["rules"])) {
            assert!(is_korean(text), "{problem:?}: {text}");
        }
    }
}

#[test]
fn every_cause_of_a_failure_is_korean() {
    for ending in ["finished", "crashed", "too-deep", "timed-out", "out-of-memory", "flooded"] {
        let failure = &reply("boj-15649", "run", "2 2\n", ending, "1\n2 2 2\n")["json"][0][2];
        assert!(is_korean(failure["cause"].as_str().unwrap()), "{failure}");
        assert_eq!(ending == "finished", is_korean(failure["remark"].as_str().unwrap()));
    }
}

#[test]
fn what_watch_observes_is_korean() {
    let descent = |value: fn(i32) -> i32| {
        String::from_iter((1..300).map(|depth| format!("<c{depth}|1|f|an={}\n", value(depth))))
    };
    let undone = "<c1|1|f|Gu=[0, 0]\n<c2|1|f|Gu=[1, 0]\n<r2|1||Gu=[1, 0]\n<r1|1||Gu=[1, 0]\n";
    let counted = "<c1|1|f|Gu=[0]\n<r1|1||Gu=[1]\n<c1|1|f|Gv=…\n";
    for (ending, records) in [
        ("too-deep", descent(|_| 1)),
        ("too-deep", descent(|depth| depth)),
        ("too-deep", descent(|depth| 9 - depth)),
        ("timed-out", descent(|depth| 999 - depth)),
        ("finished", undone.to_owned()),
        ("crashed", counted.to_owned()),
        ("flooded", "<c1|1|f\n<r1|1|5\n".repeat(6000) + "<c1\n"),
    ] {
        let output = format!("<f0|f\n{records}").replace('<', "\x1e").replace('|', "\x1f");
        let recording = &reply("boj-15649", "watch", "", ending, &output)["recording"];
        let lines = texts(&recording["answer"]).flat_map(str::lines);
        for line in lines.filter(|line| !line.starts_with("   ")) {
            assert!(is_korean(line), "{line}");
        }
    }
}
