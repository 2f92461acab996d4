//! Errors, obstacles and steps as data that a program can match on.

use picnic::{ErrorKind, Event, Limits, Obstacle, Picnic, TableErrorKind};

fn error(text: &str, header_rows: usize) -> ErrorKind {
    Picnic::parse(text, header_rows).unwrap_err().kind().cloned().unwrap()
}

#[test]
fn errors_have_kinds() {
    assert_eq!(error(",,", 0), ErrorKind::Nobody);
    let unclosed = Picnic::parse("a,\"b", 0).unwrap_err();
    assert_eq!(unclosed.kind(), Some(&TableErrorKind::UnclosedQuote));
    let error = Picnic::new(["a", "b"], [(5, 0)]).unwrap_err();
    assert!(matches!(error.kind(), Some(ErrorKind::NoSuchPerson { person: 5, people: 2, .. })));
}

#[test]
fn a_third_word_tells_whether_its_row_is_the_first_that_was_read() {
    let text = "a b\nc d e";
    assert!(matches!(error(text, 0), ErrorKind::TooManyWords { is_first: false, .. }));
    assert!(matches!(error(text, 1), ErrorKind::TooManyWords { is_first: true, .. }));
}

#[test]
fn only_an_odd_number_of_people_is_an_obstacle() {
    let strangers = |people| Picnic::new(0..people, []).unwrap();
    assert!(matches!(strangers(7).obstacle(), Some(Obstacle::OddPeople { people: 7, .. })));
    assert_eq!(strangers(6).obstacle(), None);
}

#[test]
fn steps_have_events() {
    let picnic: Picnic = "a b\na c\nb d".parse().unwrap();
    let trace = picnic.explain(20, &Limits::default()).unwrap();
    let event = |step: usize| trace.steps()[step].event.get::<Event>().unwrap();
    assert!(
        matches!(event(0), Event::Pair { person, friend, .. } if person == "a" && friend == "b")
    );
    assert!(matches!(event(1), Event::NoFriendLeft { person, .. } if person == "c"));
    assert!(
        matches!(event(5), Event::AllPaired { pairs, .. } if pairs.pairs() == [(0, 2), (1, 3)])
    );
}
