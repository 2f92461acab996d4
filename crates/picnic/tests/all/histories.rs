//! Histories as this crate prints them, and what they rule out.

use itertools::Itertools;
use picnic::{History, Limits, Odd, Picnic, Random};
use proptest::prelude::*;

const SIX: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

/// The pairs that a history rules out, as in `Ann-Bo Cy-Di`.
fn met(club: &Picnic, history: &History) -> String {
    let left = club.clone().except(history).friendships().collect_vec();
    let gone = club.friendships().filter(|pair| !left.contains(pair));
    gone.map(|(one, other)| format!("{}-{}", club.names()[one], club.names()[other])).join(" ")
}

#[test]
fn a_row_as_written_is_a_list() {
    let club = Picnic::everyone(SIX).unwrap();
    assert_eq!(
        met(&club, &History::read_as_written("Ann,Bo,Cy\nDi - Ed,Flo", &club).unwrap()),
        "Ann-Bo Ann-Cy"
    );
}

#[test]
fn a_past_gift_rules_out_its_own_direction() {
    let limits = Limits::default();
    let all = Picnic::everyone(&SIX[..3]).unwrap();
    let listed: Picnic = "Ann,Bo,Cy\nBo,Cy".parse().unwrap();
    for text in [
        "Ann -> Bo",
        "2025: Bo ← Ann",
        "Ann->Bo->Cy",
        "Giver,Receiver\nAnn,Bo",
        "Receiver,Giver\nBo,Ann",
        "From,To\nAnn,Bo",
        "Ann ➡\u{fe0f} Bo",
    ] {
        for (club, seed) in [&all, &listed].into_iter().cartesian_product(0..5) {
            let club = club.clone().except(&History::read(text, club).unwrap());
            let gifts = club.gifts(&mut Random::new(seed), &limits).unwrap().expect(text);
            assert_eq!(gifts.receivers(), [2, 0, 1], "{text}");
            assert!(!club.friendships().contains(&(0, 1)), "they have met");
        }
    }
    let mut club = all;
    for text in ["Ann -> Bo", "Bo & Cy"] {
        club = club.clone().except(&History::read(text, &club).unwrap());
    }
    assert_eq!(club.gifts(&mut Random::new(0), &limits), Ok(None));

    let sides = Picnic::across(["Ann", "Bo"], ["Cy", "Di"]).unwrap();
    let sides = sides.clone().except(&History::read("Ann -> Cy\nCy -> Bo", &sides).unwrap());
    assert_eq!(
        sides.gifts(&mut Random::new(0), &limits).unwrap().unwrap().receivers(),
        [3, 2, 0, 1]
    );
}

#[test]
fn awkward_names_survive_a_printed_history() {
    let names =
        ["Lee, Ann", "Tom & Jerry", "Ann", "Kim, Bo", "#1", "\"Q\"", "R&D", "none such", "a -> b"];
    for (odd, seed) in [Odd::Bye, Odd::Trio].into_iter().cartesian_product(0..20) {
        let club = Picnic::everyone(names).unwrap().with_odd(odd);
        let rounds = club.rounds(2, &mut Random::new(seed), &Limits::default()).unwrap().unwrap();
        let read = History::read(&rounds.iter().join("\n"), &club).unwrap();
        let given = History::of_groups(rounds.iter().flat_map(|round| round.named_groups()), &club);
        assert_eq!(met(&club, &read), met(&club, &given.unwrap()), "{}", rounds.iter().join("\n"));
        assert!(read.strangers().is_empty());
    }
}

#[test]
fn printed_groups_are_read_whoever_has_left() {
    let names = (0..22).map(|person| format!("Lee{person}, Ann")).collect_vec();
    let before = Picnic::everyone(&names).unwrap();
    let rounds = before.groups(4, 3, &mut Random::new(1), &Limits::default()).unwrap().unwrap();
    for staying in [22, 15] {
        let club = Picnic::everyone(&names[..staying]).unwrap();
        let truth = History::of_groups(rounds.iter().flat_map(|round| round.named_groups()), &club);
        let read = History::read(&rounds.iter().join("\n"), &club).unwrap();
        assert_eq!(met(&club, &read), met(&club, &truth.unwrap()));
    }
}

proptest! {
    #[test]
    fn what_was_printed_is_read_whoever_has_left(
        names in prop::sample::subsequence(vec![
            "Ann", "Anna", "Ann Lee", "Mary Ann", "Mary", "Ann-Marie", "Ann 2", "Ann (HR)", "Oh, Ann", "Bo",
            "Bob", "Bo Kim", "Kim", "1", "2", "12", "O'Bo", "Person 1", "Day", "가람", "가람 B",
        ], 5..14),
        stays in prop::collection::vec(any::<bool>(), 14),
        seed: u64,
        is_trio: bool,
    ) {
        // Once `Oh, Ann` has left, a trio with her is the very text of two pairs, and a pair with her
        // that of a pair and a bye. So she is only in groups that need neither.
        let is_even = names.len() % 2 == 0;
        let names = names.into_iter().filter(|&name| is_even || name != "Oh, Ann").collect_vec();
        let before = Picnic::everyone(&names)?.with_odd(if is_trio { Odd::Trio } else { Odd::Bye });
        let rounds = before.rounds(1 + usize::from(names.len() > 8), &mut Random::new(seed), &Limits::default())?.unwrap();
        let gifts = before.gifts(&mut Random::new(seed), &Limits::default())?.unwrap();
        let club = Picnic::everyone(names.iter().zip(stays).filter(|it| it.1).map(|it| it.0))?;
        prop_assume!(club.names().len() > 1);

        let text = rounds.iter().join("\n");
        let truth = History::of_groups(rounds.iter().flat_map(|round| round.named_groups()), &club)?;
        let read = History::read(&text, &club).map(|history| met(&club, &history));
        prop_assert_eq!(read, Ok(met(&club, &truth)), "{}", text);
        let truth = History::of_gifts(gifts.named().map(Into::into), &club)?;
        prop_assert_eq!(met(&club, &History::read(&gifts.to_string(), &club)?), met(&club, &truth), "{}", gifts);
    }

    #[test]
    fn no_history_panics_a_reader(text in "(Ann|Bo|Cy|Zed|é|1|Team|and| & | -> |[,;:()\"#\\-\n\t ]){0,14}") {
        let club = Picnic::everyone(SIX)?;
        for history in [History::read(&text, &club), History::read_as_written(&text, &club)].into_iter().flatten() {
            prop_assert!(club.clone().except(&history).friendship_count() >= 12);
        }
    }
}
