//! Requests as a host other than the command makes them: answers, notes and errors are data.

mod recordings;
mod steps;

use std::path::Path;

use backtracking_core::BigUint;
use clap::Parser;
use requests::picnic::NoteKind;
use requests::{Answer, Common, English, Error, Explanation, Host, Limits, Line, Note};
use requests::{Purpose, Reading, Result, Stretch, Text};
use serde_json::Value;

#[derive(Default)]
struct Heard {
    /// What every file holds.
    input: String,
    common: Common,
    limits: Limits,
    /// Whether stretches write themselves, and are not taken result by result.
    in_bulk: bool,
    /// Whether the limits are cancelled once an explanation has come.
    cancels: bool,
    text: Vec<u8>,
    recording: Value,
    notes: Vec<Note>,
}

impl Host for Heard {
    fn common(&self) -> Common {
        self.common
    }

    fn limits(&self) -> Limits {
        self.limits.clone()
    }

    fn read(&self, _: Option<&Path>, _: Purpose, _: &str) -> Result<Text> {
        Ok(Text::new("list", &self.input))
    }

    fn has_file(&self, _: &Path) -> bool {
        false
    }

    fn before_search(&mut self, _: Reading<'_>) -> Result {
        Ok(())
    }

    fn answer(&mut self, answer: &dyn Answer) -> Result {
        match self.common.json {
            true => self.text.extend(format!("{}\n", answer.json()).bytes()),
            false => answer.write(&mut self.text)?,
        }
        Ok(())
    }

    fn stretch(&mut self, stretch: &dyn Stretch) -> Result {
        match self.in_bulk {
            true => stretch.write(self.common.json, &self.limits, &mut self.text),
            false => stretch.for_each(&self.limits(), &mut |answer| self.answer(answer)),
        }
    }

    fn explanation(&mut self, explanation: &Explanation<'_>) -> Result {
        self.recording = serde_json::to_value(explanation.recording(&English)?).unwrap();
        if self.cancels {
            self.limits.cancel();
            assert_eq!(explanation.page(), Err(backtracking_core::LimitError::Cancelled));
            explanation.write_json(&mut self.text)?;
        }
        Ok(())
    }

    fn note(&mut self, note: Note) {
        self.notes.push(note);
    }
}

fn ask_with(line: &str, heard: Heard) -> Result<Heard> {
    let line = Line::parse_from(["backtrack"].into_iter().chain(line.split(' ')));
    let mut heard = Heard { common: line.common, ..heard };
    line.request.answer(&mut heard).map(|()| heard)
}

fn ask(line: &str, input: &str) -> Result<Heard> {
    ask_with(line, Heard { input: input.to_owned(), ..Heard::default() })
}

#[test]
fn a_stretch_writes_what_its_results_would() {
    // More text than one batch, a head too long for its block, a result of no items, and all orders.
    for (line, lines, last) in [
        ("hanoi list 3 --skip 2 --limit 3", 3, "2 1"),
        ("hanoi list 13 --shard 2/2", 4096, "1 3"),
        ("combination list -k 2 1..300", 44_850, "299 300"),
        (
            "combination list -k 18 1000..1019",
            190,
            "1002 1003 1004 1005 1006 1007 1008 1009 1010 1011 1012 1013 1014 1015 1016 1017 1018 1019",
        ),
        ("combination list -k 0 1..3", 1, ""),
        ("permutation list 1..6 --skip 5 --limit 700", 700, "6 5 2 3 1 4"),
    ] {
        let text = |line: &str, in_bulk| {
            let heard = ask_with(line, Heard { in_bulk, ..Heard::default() }).unwrap();
            String::from_utf8(heard.text).unwrap()
        };
        let fast = text(line, true);
        assert_eq!(fast, text(line, false), "{line}");
        assert_eq!(fast.lines().count(), lines, "{line}");
        assert_eq!(fast.lines().last(), Some(last), "{line}");
        let as_json = format!("{line} --json");
        assert_eq!(text(&as_json, true), text(&as_json, false), "{as_json}");
    }
}

#[test]
fn an_error_has_a_kind_and_points_into_its_input() {
    let Err(Error::Input { error, at: Some(at), .. }) = ask("hanoi count 3 --start 1x1", "") else {
        panic!("the position was not refused");
    };
    assert!(error.kind::<hanoi::ErrorKind>().is_some());
    assert_eq!((at.frame("no").as_str(), at.argument), ("--start: no", Some("start")));

    let Err(Error::Input { at: Some(at), .. }) = ask("picnic count", "a b\nc d e") else {
        panic!("three words were not refused at a place");
    };
    assert_eq!(at.frame("no"), "list:2:5: no\n  | c d e\n  |     ^");

    let Err(Error::Input { error, .. }) = ask("hanoi show 3 --after 8", "") else {
        panic!("an eighth move was shown");
    };
    let past_the_end = requests::hanoi::ErrorKind::PastTheEnd { moves: BigUint::from(7u32) };
    assert_eq!(error.kind(), Some(&past_the_end));
}

fn kinds(heard: &Heard) -> Vec<&NoteKind> {
    heard.notes.iter().map(|note| note.kind.get().unwrap()).collect()
}

#[test]
fn the_reason_for_no_result_is_a_note_beside_it() {
    let heard = ask("picnic count", "Ann, Bo, Cy").unwrap();
    assert_eq!(heard.text, b"0\n");
    assert!(matches!(
        kinds(&heard)[..],
        [NoteKind::People { .. }, NoteKind::NoPairing(_), NoteKind::LeftOver { people: 3, .. }]
    ));
}

#[test]
fn every_verb_says_once_who_is_left_over_and_only_without_a_pairing() {
    for (list, left_over) in [("a,b,c,d", vec![&["c", "d"]]), ("a,b,c\nc,d", vec![])] {
        for verb in ["count", "list", "solve", "sample -n 2", "explain --limit 1"] {
            let heard = ask(&format!("picnic {verb}"), list).unwrap();
            assert_eq!(kinds(&heard)[0].to_string(), "read 4 people, from `a` to `d`");
            let names = kinds(&heard).into_iter().skip(1).map(|kind| match kind {
                NoteKind::LeftOver { people: 4, names } => names,
                other => panic!("unexpected note: {other}"),
            });
            assert_eq!(names.collect::<Vec<_>>(), left_over);
        }
    }
}
