//! What is read from text, and the data in errors, reasons and events.

use clock_sync::*;

fn kind<T: std::fmt::Debug>(result: Result<T, InputError>) -> ErrorKind {
    result.unwrap_err().kind::<ErrorKind>().unwrap().clone()
}

fn clocks(wiring: &str, positions: &[u32]) -> ClockSync {
    let wiring = Wiring::parse(Dial::HOURS, positions.len(), wiring).unwrap();
    ClockSync::new(wiring, positions.to_vec()).unwrap()
}

fn reason(outcome: Result<Outcome, Unproved<Presses>>) -> Reason {
    match outcome.unwrap() {
        Outcome::Impossible(certificate) => certificate.reason().clone(),
        Outcome::Solved(presses) => panic!("{presses:?} solves it"),
    }
}

#[test]
fn the_examples_are_what_their_texts_say() {
    let read: ClockSync = EXAMPLE.parse().unwrap();
    assert_eq!(read.positions(), ClockSync::example().positions());
    assert_eq!(read.wiring().switches(), ClockSync::example().wiring().switches());
    assert_eq!("OOOOO\n".repeat(5).parse(), Ok(Lights::example()));
    assert_eq!("0 4 | 2".parse::<Wiring>().unwrap().clock_count(), 5);
}

#[test]
fn a_program_can_match_on_a_fault() {
    use ErrorKind::*;
    let hours = |text: &str| kind(text.parse::<ClockSync>());
    assert_eq!(hours(""), NoClocks);
    assert_eq!(hours("3,,6"), EmptyCell);
    assert!(matches!(hours("3 4"), NotAnHour { found, .. } if found == "4"));
    assert!(matches!(hours("3 6"), WrongClockCount { given: 2, wired: 16, .. }));

    let wiring = |text| kind(Wiring::parse(Dial::HOURS, 2, text));
    assert_eq!(wiring("|"), NoSwitches);
    assert!(matches!(wiring("0 x"), NotAClock { found, .. } if found == "x"));
    assert!(matches!(wiring("0 2"), NoSuchClock { clock: 2, clocks: 2, .. }));
    assert!(matches!(wiring("1 1"), RepeatedClock { clock: 1, .. }));

    assert!(matches!(kind(Dial::new(1)), TooFewPositions { positions: 1, .. }));
    assert!(matches!(kind(Dial::new(5).unwrap().parse("5")), NotOnDial { highest: 4, .. }));
    let past_the_dial = ClockSync::new("0".parse().unwrap(), vec![4]);
    assert!(matches!(kind(past_the_dial), NoSuchPosition { position: 4, .. }));
    assert!(matches!(kind("O?".parse::<Lights>()), NotALight { found, .. } if found == "?"));
    assert_eq!("".parse::<Lights>().unwrap_err().kind(), Some(&InputErrorKind::NoRows));
}

#[test]
fn a_wiring_for_too_many_clocks_is_refused_before_it_is_read() {
    let wiring = Wiring::parse(Dial::HOURS, usize::MAX, "0");
    assert!(matches!(wiring, Err(InputError::Limit(LimitError::Size { .. }))));
}

#[test]
fn a_program_can_match_on_a_reason() {
    let limits = Limits::default();
    let unwired = reason(clocks("0", &[0, 2]).solve(&limits));
    assert!(matches!(unwired, Reason::Unwired { clock: 1, shows: 6, .. }));
    let together = reason(clocks("0 1", &[1, 2]).solve(&limits));
    assert!(matches!(together, Reason::TurnTogether { clocks: [0, 1], show: [3, 6], .. }));
    let weighted = reason(clocks("0 1 | 1 2 | 0 2", &[0, 0, 1]).solve(&limits));
    assert!(matches!(
        weighted,
        Reason::WeightedSum { clocks, weights, modulus: 4, turns: 2, .. }
            if clocks == [0, 1, 2] && weights == [2, 2, 2]
    ));
    let odd = reason("O.".parse::<Lights>().unwrap().solve(&limits));
    assert!(matches!(odd, Reason::OddLights { cells, on: 1, .. } if cells == [(0, 0), (0, 1)]));
}

#[test]
fn a_program_can_match_on_an_event() {
    let trace = clocks("0 1", &[3, 0]).explain(8, &Limits::default()).unwrap();
    let event = |step: usize| trace.steps()[step].event.get::<Event>().unwrap();
    assert!(matches!(event(1), Event::OneClockWrong { clock: 0, goal: 12, .. }));
    assert!(matches!(event(6), Event::Press { switch: 0, times: 2, .. }));
    assert!(matches!(event(7), Event::ClocksWrong { count: 2, goal: 12, .. }));
}

#[test]
fn a_wiring_with_switch_numbers_is_read_rightly_or_refused() {
    let read = |text| Wiring::parse(Dial::HOURS, 4, text);
    for text in ["0: 1 2\n1: 2 3", "[[1, 2], [2, 3]]", "Switch A: 1, 2\nSwitch B: 2, 3"] {
        assert_eq!(read(text).unwrap().switches(), [[1, 2], [2, 3]], "{text}");
    }
    for text in ["0\t1, 2\n1\t2, 3", "Switch,Clocks\n0,1,2\n1,2,3"] {
        assert_eq!(read(text).unwrap_err().kind(), Some(&WarningKind::SwitchNumbers), "{text}");
        let (wiring, _notes) = Wiring::read_as_written(Dial::HOURS, 4, text).unwrap();
        assert_eq!(wiring.switches(), [[0, 1, 2], [1, 2, 3]]);
    }
    assert!(read("xx..\n..xx").is_err());
    assert_eq!(read("0 1 2\n1 2 3").unwrap().switches(), [[0, 1, 2], [1, 2, 3]]);
}
