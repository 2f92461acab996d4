//! Histories as this crate prints them, and as people and other programs write them.

use itertools::Itertools;
use picnic::{History, InputError, Limits, Odd, Picnic, Random, WarningKind};
use proptest::prelude::*;

const SIX: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

/// The pairs that a history rules out, as in `Ann-Bo Cy-Di`.
fn met(club: &Picnic, history: &History) -> String {
    let left = club.clone().except(history).friendships().collect_vec();
    let gone = club.friendships().filter(|pair| !left.contains(pair));
    gone.map(|(one, other)| format!("{}-{}", club.names()[one], club.names()[other])).join(" ")
}

fn read(names: &[&str], text: &str) -> Result<String, InputError> {
    let club = Picnic::everyone(names)?;
    Ok(met(&club, &History::read(text, &club)?))
}

#[track_caller]
fn all_give(names: &[&str], pairs: &str, texts: &[&str]) {
    let wrong = texts.iter().map(|text| (text, read(names, text)));
    let wrong = wrong
        .filter(|(_, read)| read.as_deref() != Ok(pairs))
        .map(|it| format!("{it:?}"))
        .join("\n");
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn the_layout_of_two_pairs_does_not_matter() {
    all_give(
        &SIX,
        "Ann-Bo Cy-Di",
        &[
            "Ann & Bo, Cy & Di",
            "ann,BO\nCy;Di",
            "Ann Bo\nCy\tDi",
            "Ann&Bo,Cy&Di",
            "Ann-Bo\nCy – Di",
            "Ann and Bo, Cy AND Di",
            "AnnandBo\nCy med Di",
            "Ann / Bo; Cy + Di",
            "Ann <-> Bo\nCy vs. Di",
            "Ann & Bo; Cy & Di",
            "Ann & Bo / Cy & Di",
            "Ann & Bo   Cy & Di",
            "Ann & Bo - Cy & Di",
            "Week 1: Ann-Bo Cy-Di",
            "W1 Ann & Bo\nCy & Di in room 2",
            "Ann paired with Bo\nCy met Di on 3 March",
            "Week,Pair,Name\n1,1,Ann\n,1,Bo\n2,1,Cy\n,1,Di",
            "Name,Week 1,Week 2\nAnn,Zed,Bo\nZed,Ann,Cy\nCy,Di,Zed",
            "Ann: Zed, Bo\nZed: Ann, Cy\nCy: Di, Zed",
            "Week 1: Ann & Bo, Cy & Di",
            "Week 1 Ann & Bo\n2026-03-09 Cy & Di",
            "2026-03-02, Ann & Bo, Cy & Di",
            "Week 1\n1. Ann & Bo\n2. Cy & Di",
            "- Ann & Bo (March 2)\n- Cy & Di # couple",
            "Monday lunch - Ann & Bo\nMay 4: Cy, Di",
            "Date,Person 1,Person 2\n3/2/26,Ann,Bo\n3/2/26 9:15 AM,Cy,Di",
            "Wer;Mit wem;Raum\nAnn;Bo;12\nCy;Di;Aula",
            "Name,Partner,Notes\nAnn,Bo,covering for Ed\nCy,Di,",
            "Week,Pair 1,Pair 2\n1,Ann & Bo,Cy & Di",
            "Date,Name,Pair\n2026-03-02,Ann,Bo\n2026-03-02,Cy,Di",
            "Ann,ann@example.org,Bo,bo@example.org\nCy,Di,couple",
            "\"Ann & Bo\",\"Cy & Di\"",
            "[('Ann', 'Bo'), ('Cy', 'Di')]",
            "(Ann, Bo)\n[\"Cy\", \"Di\"]",
            "| Week | A | B |\n|---|---|---|\n| 1 | Ann | Bo |\n| 1 | Cy | Di |",
            "Name,Household\nAnn,Kim\nCy,Lee\nBo,kim\nDi,Lee\nEd,Oh",
            ",Ann,Bo,Cy,Di\nAnn,,x,,\nBo,,,,\nCy,,,,x\nDi,,,,",
            "Ann & Bo, Cy & Di, Ed\n7.5",
            "Ann and Bo, Cy and Di, Ed and Zed, Yan and Flo",
            "none\nAnn & Bo, Cy & Di\nEd, Flo",
            "none\nAnn & Bo\nCy,Di",
            "none\n\nAnn, Bo, Cy, Di\nAnn & Bo\nnone\nnone\nCy, Di",
            "Round,Person 1,Person 2,Person 3\n1,Ann,Bo,\n1,Ed,,\n\u{feff}Round;Person 1;Person 2\n1;Cy;Di",
        ],
    );
    let korean = ["가람", "나래", "다솜", "라온"];
    all_give(
        &korean,
        "가람-나래 다솜-라온",
        &[
            "가람님, 나래 님\n다솜씨와 라온씨",
            "가람ㆍ나래\n다솜ㅡ라온",
            "1주차: 가람과 나래, 다솜과라온",
            "날짜,이름,짝\n3월 2일,가람,나래\n3월 2일,다솜,라온",
        ],
    );
    let numbered = ["1", "2", "3", "4", "10", "12"];
    all_give(
        &numbered,
        "1-2 3-4",
        &[
            "Week 3: 1 & 2\n2026-10-12,3,4",
            "Round,Person 1,Person 2\n3,1,2\n10,3,4",
            "Week,Name,Partner\n3,1,2\n1,3,4",
        ],
    );
    let full = ["Lee, Ann", "Kim, Bo", "Cy Oh", "Di-Di Yu"];
    all_give(
        &full,
        "Lee, Ann-Kim, Bo Cy Oh-Di-Di Yu",
        &["Lee, Ann and Kim, Bo\nCy Oh-Di-Di Yu", "\"Lee, Ann\",\"Kim, Bo\"\nCy Oh Di-Di Yu"],
    );
}

#[test]
fn three_members_are_a_group_or_a_list_where_something_says_which() {
    all_give(
        &SIX,
        "Ann-Bo Ann-Cy Bo-Cy",
        &[
            "Ann & Bo & Cy",
            "Ann - Bo - Cy",
            "[\"Ann\", \"Bo\", \"Cy\"]",
            "Team 4: Ann, Bo and Cy",
            "Person 1,Person 2,Person 3\nAnn,Bo,Cy",
            "Household,Members\nKim,\"Ann, Bo, Cy\"\nLee,Di",
            "Household,Members\nKim,\"Ann\nBo\nCy\"",
            "Household,Members\nKim,Ann,Bo,Cy",
        ],
    );
    all_give(
        &SIX,
        "Ann-Bo Ann-Cy",
        &[
            "Ann: Bo, Cy",
            "Ann: Bo & Cy",
            "Name,Avoid\nAnn,Bo;Cy",
            "Name,Week 1,Week 2\nAnn,Bo,Cy\nDi,,",
            "Name,Friends\nAnn,Bo & Cy",
        ],
    );
    let club = Picnic::everyone(SIX).unwrap();
    assert_eq!(
        met(&club, &History::read_as_written("Ann,Bo,Cy\nDi - Ed,Flo", &club).unwrap()),
        "Ann-Bo Ann-Cy"
    );
}

#[test]
fn a_row_with_members_that_cannot_be_read_is_refused() {
    for text in [
        "Ann,Bo,Cy",
        "Ann Bo Cy",
        "Ann, Bo and Cy",
        "Ann - Bo, Cy",
        "Week 1: Ann, Bo, Cy, Di",
        "Ann & Bo (Cy absent)",
        "Ann Lee & Bo Kim",
        "Household,Members\nSmith,Ann\n,Bo\nJones,Cy\n,Di",
        "Household 1,Household 2\nAnn,Di\nBo,Ed",
        "Week,Person 1,Person 2,Absent\n1,Ann,Bo,Cy",
        "Mentor,Mentee,Mentor,Mentee\nAnn,Bo,Cy,Di",
        "Team 1: Ann, Bo / Team 2: Cy, Di",
        "Ann-Marie and Bo",
        "Ann Lee,Bo",
        "Ann,BoAnn & Di, Bo & Cy",
        "Ann & BoCy & Di",
        "Ann & Bo, Cy & DiAnn & Cy, Bo & Di",
        "Ann,Bo,Cy,Di\n1,1,0,0",
        "Ann\nBo\n\nCy\nDi",
        "Ann,Kim\nBo,Kim\nCy,Lee\nDi,Lee",
    ] {
        let error = read(&SIX, text).expect_err(text);
        assert!(error.kind::<WarningKind>().is_some() && error.place().is_some(), "{text:?}");
    }
    let error = read(&["Ann Lee", "Bo Kim"], "Ann,Bo Kim").unwrap_err();
    assert!(
        matches!(error.kind(), Some(WarningKind::AlmostAMember { member, .. }) if member == "Ann Lee")
    );
    for text in ["Ann & Bo", "Ann Lee & Bo", "Ann L. & Bo K.", "민수 & 영희", "김 민수, 이 영희"]
    {
        assert!(read(&["Ann Lee", "Bo Kim", "김민수", "이영희"], text).is_err(), "{text}");
    }
    // Ann Lee left before Ann joined.
    assert_eq!(read(&SIX, "Ann Lee & Bo, Cy & Di").as_deref(), Ok("Cy-Di"));
}

#[test]
fn only_true_strangers_are_noted() {
    let club = Picnic::everyone(SIX).unwrap();
    let strangers = |text| History::read(text, &club).unwrap().strangers().join("|");
    assert_eq!(strangers("Anna & Bo, Lee, Zed & Cy\nDi,Joanna"), "Anna|Lee, Zed|Joanna");
    assert_eq!(
        strangers(
            "Our club\nDate,Person 1,Person 2\nMonday,Ann,Bo\nWeek 2: Cy and Di (late)\nEd,N/A"
        ),
        ""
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
        assert_eq!(Ok(read), given, "{}", rounds.iter().join("\n"));
    }
}

#[test]
fn a_leaver_does_not_join_or_split_the_groups_around_them() {
    let surnames_first = ["Lee, Ann", "Kim, Bo"];
    all_give(&surnames_first, "Lee, Ann-Kim, Bo", &["Lee, Ann & Oh, Zed & Kim, Bo"]);
    all_give(&SIX, "Ann-Bo Cy-Di", &["Ann & Bo & Yan, Zed & Cy & Di"]);
    // Ann left before Ann Lee joined.
    let draw = "Ann -> Bo\nBo -> Cy\nCy -> Di\nDi -> Ann";
    all_give(&["Ann Lee", "Bo", "Cy", "Di"], "Bo-Cy Cy-Di", &[draw]);
    assert!(read(&["Ann Lee", "Bo Kim", "Cy Oh", "Di"], draw).is_err());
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
