//! Reading text, events as data, limits, and code that is generic over the two selections.

use itertools::Itertools;
use permutation::*;

fn words(text: &str) -> Vec<String> {
    let list: Permutations<char> = text.parse().unwrap();
    list.iter().map(String::from_iter).collect()
}

fn error(text: &str) -> ParseError {
    text.parse::<Permutations<u8>>().unwrap_err()
}

#[test]
fn a_text_takes_all_its_items_unless_it_says_how_many() {
    assert_eq!(words("a b c"), ["abc", "acb", "bac", "bca", "cab", "cba"]);
    assert_eq!(words(" 1\tof é\n2 "), ["é", "2"]);
    assert_eq!(words("2 1"), ["21", "12"]);
    assert_eq!(words(""), [""]);
    assert!(words("3 of a b").is_empty());
}

#[test]
fn a_bad_text_has_a_kind() {
    let bad_item = error("2 of 1 300");
    assert!(
        matches!(bad_item.kind(), ErrorKind::BadItem { found, position: 2, .. } if found == "300")
    );
    assert_eq!(bad_item.to_string(), "cannot read \"300\" as item 2");
    assert!(matches!(error("-1 of 1").kind(), ErrorKind::BadAmount { found, .. } if found == "-1"));
    let too_many = error(&"1 ".repeat(MAX_ITEMS + 1));
    assert!(matches!(too_many.kind(), ErrorKind::TooManyItems { most: MAX_ITEMS, .. }));
}

#[test]
fn a_message_shows_only_the_start_of_a_word_and_no_control_characters() {
    let message = error(&"\u{1b}é".repeat(10_000)).to_string();
    assert!(message.len() < 200 && !message.contains('\u{1b}'), "{message}");
}

#[test]
fn a_program_can_match_on_events() {
    let list: Permutations<char> = "a b".parse().unwrap();
    let trace = list.derangements().explain(20, &Limits::default()).unwrap();
    let events = trace.steps().iter().map(|step| step.event.get::<Event>().unwrap()).collect_vec();
    assert!(matches!(events[0], Event::Put { item, place: 1, .. } if item == "a"));
    assert!(
        matches!(events[1], Event::Refused { prefix, reason: Reason::KeepsOldPlace, .. } if prefix == "a")
    );
    assert!(matches!(events[5], Event::Found { result, .. } if result == "b a"));

    let short = Permutations::new(1..=2, 3).unwrap().explain(20, &Limits::default()).unwrap();
    assert_eq!(short.steps()[0].event.get(), Some(&Event::NothingFits));
}

#[test]
fn derangements_are_found_on_demand_until_a_limit() {
    let list = Permutations::new(0..100, 100).unwrap();
    let (derangements, limits) = (list.derangements(), Limits::default());
    let mut results = derangements.iter(&limits);
    assert_eq!(results.next().unwrap().unwrap()[..4], [1, 0, 3, 2]);
    limits.cancel();
    assert_eq!(results.last(), Some(Err(LimitError::Cancelled)));
    assert_eq!(derangements.solve(&limits), Err(LimitError::Cancelled));
    assert_eq!(list.solve(&limits), Err(LimitError::Cancelled));
}

#[test]
fn equal_items_can_be_merged_in_a_list_of_sizes() {
    let pairs = Permutations::with_sizes("aab".chars(), 2..=2).unwrap().distinct();
    assert_eq!(pairs.count(&Limits::default()), Ok(3u32.into()));
}

#[test]
fn the_iterator_can_move_to_another_thread() {
    let list = Permutations::example();
    let results = list.iter();
    assert_eq!(std::thread::scope(|scope| scope.spawn(|| results.count()).join().unwrap()), 120);
}
