//! Requests as a front end other than the command makes them: answers, notes and errors are data.

mod recordings;
mod steps;

use backtracking_core::BigUint;
use requests::{Answer, Cut, Error, ErrorKind, Format, Limits, Listener, Note, Request, Text};
use requests::{hanoi as towers, picnic as pairings, selection};

#[derive(Default)]
struct Heard {
    text: Vec<u8>,
    moves: Vec<(u8, u8)>,
    notes: Vec<Note>,
}

impl Listener for Heard {
    fn answer(&mut self, answer: Answer<'_>, limits: &Limits) -> requests::Result {
        if let Answer::Moves(moves) = &answer {
            self.moves.extend(moves.iter(limits)?.map(|step| (step.from, step.to)));
        }
        answer.write(Format::Text, limits, &mut self.text)
    }

    fn note(&mut self, note: Note) {
        self.notes.push(note);
    }
}

fn ask(request: Request) -> Result<Heard, Error> {
    let mut heard = Heard::default();
    request.answer(&Limits::default(), &mut heard).map(|()| heard)
}

fn tower(start: &str, verb: towers::Verb) -> Request {
    let (start, goal) = (Text::new("start", start), Text::new("goal", "3"));
    Request::Hanoi(towers::Request {
        disks: 3,
        pegs: 3,
        rule: hanoi::Rule::Free,
        start,
        goal,
        verb,
    })
}

#[test]
fn a_stretch_of_moves_is_the_same_as_data_and_as_text() {
    let cut = Cut { skip: 2u32.into(), limit: Some(3u32.into()), ..Cut::default() };
    let heard = ask(tower("1", towers::Verb::List(cut))).unwrap();
    assert_eq!(heard.moves, [(3, 2), (1, 3), (2, 1)]);
    assert_eq!(heard.text, b"3 2\n1 3\n2 1\n");
}

#[test]
fn an_error_has_a_kind_and_points_into_its_input() {
    let Err(Error::Input { error, at: Some(at), .. }) = ask(tower("1x1", towers::Verb::Count))
    else {
        panic!("the position was not refused");
    };
    assert!(error.kind::<hanoi::ErrorKind>().is_some());
    assert_eq!(at.frame("no"), "start: no");

    let people = pairings::People::Listed {
        text: Text::new("list", "a b\nc d e"),
        options: Default::default(),
    };
    let request = Request::Picnic(pairings::Request {
        people,
        except: vec![],
        odd: None,
        verb: pairings::Verb::Count,
    });
    let Err(Error::Input { at: Some(at), .. }) = ask(request) else {
        panic!("three words were not refused at a place");
    };
    assert_eq!(at.frame("no"), "list:2:5: no\n  | c d e\n  |     ^");

    let Err(Error::Input { error, .. }) = ask(tower("1", towers::Verb::Show(8u32.into()))) else {
        panic!("an eighth move was shown");
    };
    assert_eq!(error.kind(), Some(&ErrorKind::PastTheEnd { moves: BigUint::from(7u32) }));
}

#[test]
fn the_reason_for_no_result_is_a_note_beside_it() {
    let people = pairings::People::Listed {
        text: Text::new("", "Ann, Bo, Cy"),
        options: Default::default(),
    };
    let heard = ask(Request::Picnic(pairings::Request {
        people,
        except: vec![],
        odd: None,
        verb: pairings::Verb::Count,
    }))
    .unwrap();
    assert_eq!(heard.text, b"0\n");
    assert!(matches!(
        heard.notes[..],
        [Note::People { .. }, Note::NoPairing(_), Note::LeftOver { people: 3, .. }]
    ));
}

#[test]
fn every_verb_says_once_who_is_left_over_and_only_without_a_pairing() {
    use pairings::Verb;
    for (list, left_over) in [("a,b,c,d", vec![["c", "d"]]), ("a,b,c\nc,d", vec![])] {
        let sample = Verb::Sample(requests::Sampling { amount: 2, seed: 1 });
        let list_all = Verb::List(Default::default());
        for verb in [
            Verb::Count,
            list_all,
            Verb::Solve,
            sample,
            Verb::Explain(requests::Watching::first(1)),
        ] {
            let text = Text::new("", list);
            let people = pairings::People::Listed { text, options: Default::default() };
            let heard =
                ask(Request::Picnic(pairings::Request { people, except: vec![], odd: None, verb }))
                    .unwrap();
            assert_eq!(heard.notes[0].to_string(), "read 4 people, from `a` to `d`");
            let names = heard.notes.into_iter().skip(1).map(|note| match note {
                Note::LeftOver { people: 4, names } => names,
                other => panic!("unexpected note: {other}"),
            });
            assert_eq!(names.collect::<Vec<_>>(), left_over);
        }
    }
}

#[test]
fn lines_are_whole_whatever_their_length_and_number() {
    // More text than one batch, a head too long for its block, and a result of no items.
    for (items, k, lines, last) in [
        ("1..300", 2, 44_850, "299 300"),
        (
            "1000..1019",
            18,
            190,
            "1002 1003 1004 1005 1006 1007 1008 1009 1010 1011 1012 1013 1014 1015 1016 1017 1018 1019",
        ),
        ("1..3", 0, 1, ""),
    ] {
        let heard = ask(Request::Selection(selection::Request {
            items: selection::Items::Words(vec![items.to_owned()]),
            family: selection::Family::Combinations,
            sizes: Some(k..=k),
            distinct: false,
            repeat: false,
            thousands: false,
            separator: " ".to_owned(),
            verb: selection::Verb::List(Cut::default()),
        }));
        let text = String::from_utf8(heard.unwrap().text).unwrap();
        assert_eq!((text.lines().count(), text.lines().last()), (lines, Some(last)));
        assert!(text.lines().all(|line| line.split_whitespace().count() == k));
    }
}
