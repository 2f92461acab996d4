//! Histories as people and other programs write them. `picnic` tests those that it prints.

use itertools::Itertools;
use rosters::{History, InputError, WarningKind};

const SIX: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

fn history(names: &[&str], text: &str) -> Result<History, InputError> {
    History::read(text, &names.iter().map(|name| name.to_string()).collect_vec(), false)
}

/// The pairs that have met, as in `Ann-Bo Cy-Di`.
fn read(names: &[&str], text: &str) -> Result<String, InputError> {
    let History { pairs, gifts, .. } = history(names, text)?;
    let met =
        pairs.into_iter().chain(gifts).map(|(pair, _)| pair).filter(|(one, other)| one != other);
    let met = met.map(|(one, other)| (one.min(other), one.max(other))).sorted().dedup();
    Ok(met.map(|(one, other)| format!("{}-{}", names[one], names[other])).join(" "))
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
            "**Ann** & Bo\nCy,\x1b[32mDi\x1b[0m",
            "\x1b[1;32mAnn\x1b[m & Bo, Cy & Di",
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
fn an_edited_cell_of_a_printed_table_is_no_stranger() {
    const HEADER: &str = "Round,Person 1,Person 2,Person 3";
    let weeks = |cell| format!("{HEADER}\n1,Cy,Di,\n1,{cell},Bo,\n1,Ed,Flo,\n1,Ann,Cy,\n1,Bo,Di,");
    for cell in ["**Ann**", "<b>Ann</b>&nbsp;", "Ann\tlate", "Ann (late)"] {
        let error = read(&SIX, &weeks(cell)).expect_err(cell);
        assert!(matches!(error.kind(), Some(WarningKind::AlmostAMember { .. })), "{error}");
        assert_eq!(error.place().map(|place| place.line), Some(3));
    }
    assert!(read(&["Ann Lee", "Bo Kim"], &format!("{HEADER}\n1,Ann,Bo,")).is_err());
    all_give(&SIX, "Ann-Bo Ann-Cy Bo-Di Cy-Di Ed-Flo", &[&weeks("\x1b[32mAnn\x1b[0m")]);
    // These have left: one before Ann joined, and one who was in a round with her.
    all_give(&SIX, "Ann-Cy Bo-Di Cy-Di Ed-Flo", &[&weeks("Ann Lee"), &weeks("Anna")]);
    all_give(&SIX, "Ann-Cy", &[&format!("{HEADER}\n1,Ann (HR),Bo,\n1,Ann,Cy,")]);
}

#[test]
fn only_true_strangers_are_noted() {
    let strangers = |text| history(&SIX, text).unwrap().strangers.join("|");
    assert_eq!(strangers("Anna & Bo, Lee, Zed & Cy\nDi,Joanna"), "Anna|Lee, Zed|Joanna");
    assert_eq!(
        strangers(
            "Our club\nDate,Person 1,Person 2\nMonday,Ann,Bo\nWeek 2: Cy and Di (late)\nEd,N/A"
        ),
        ""
    );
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

#[test]
fn a_round_further_down_is_later_whatever_its_layout() {
    let text = "Week 1: Ann and Bo\nWeek 1: Cy and Di\nRound,Person 1,Person 2\n1,Ann,Cy\n1,Bo,Di\n\
        Ann & Di, Bo & Cy\n[[\"Ann\",\"Ed\"]]\nnull\nAnn and Flo";
    let pairs =
        history(&SIX, text).unwrap().pairs.into_iter().sorted_by_key(|it| it.1).collect_vec();
    let rounds = pairs.chunk_by(|one, next| one.1 == next.1);
    let rounds = rounds.map(|round| round.iter().map(|it| it.0).collect_vec()).collect_vec();
    assert_eq!(
        rounds,
        [&[(0, 1), (2, 3)][..], &[(0, 2), (1, 3)], &[(0, 3), (1, 2)], &[(0, 4)], &[(0, 5)]]
    );
}
