//! An organiser's files: rosters and weights.

use itertools::Itertools;
use picnic::{
    ErrorKind, History, InputError, InputErrorKind, Limits, Odd, Picnic, Random, ReadOptions,
    Roster, WarningKind, Weighted,
};

fn roster_with(text: &str, set: impl Fn(&mut ReadOptions)) -> Result<Roster, InputError> {
    let mut options = ReadOptions::default();
    set(&mut options);
    Roster::read(text, &options).map(|(roster, _)| roster)
}

fn roster(text: &str) -> Result<String, InputError> {
    roster_with(text, |_| {}).map(|roster| roster.names().join("|"))
}

#[test]
fn a_roster_has_one_name_a_line_or_its_columns_are_chosen() {
    assert_eq!(roster("Ann Kim\n\nLee, Bo\n\"Oh,Cy\",,\n").unwrap(), "Ann Kim|Lee, Bo|Oh,Cy");
    for table in [
        "Ann,ann@example.org",
        "Ann, 12",
        "Ann;Kim",
        "Ann, Bo, Cy",
        "Ann\tKim",
        "Ann, red\nBo, blue",
        "Ann, Red\nBo, Red",
        "First name,Last name\nAnn,Kim",
    ] {
        assert_eq!(roster(table).unwrap_err().kind(), Some(&ErrorKind::SeveralColumns), "{table}");
    }
    let chosen = |text, columns: &[&str]| {
        let columns = columns.iter().map(|&it| it.to_owned()).collect_vec();
        roster_with(text, |options| options.columns = columns.clone()).unwrap().names().join("|")
    };
    assert_eq!(chosen("Last,First name\nKim,Ann", &["first name", "Last"]), "Ann Kim");
    assert_eq!(chosen("First name\nAnn Marie", &["first name"]), "Ann Marie");
    assert_eq!(chosen("No,Name\n1,Ann\n2,Bo\nTotal,2", &["2"]), "Ann|Bo");
}

#[test]
fn headers_bullets_and_totals_are_no_part_of_a_roster() {
    for text in [
        "Name\nAnn\nBo Kim",
        "PARTICIPANTS:\nAnn\nBo Kim\nN/A",
        "3반 명단\n학생 이름\nAnn\nBo Kim\n합계",
        "Chess night\n\nFull name\nAnn\nBo Kim\nTotal: 2",
        "1. Ann\n2) Bo Kim",
        "1.\tAnn\n2.\tBo Kim",
        "1 Ann\n2 Bo Kim",
        "- Ann\n• Bo Kim",
        "ID,Student name,Email\n7,Ann,a@example.org\n9,Bo Kim,\nTotal,,2",
    ] {
        assert_eq!(roster(text).as_deref(), Ok("Ann|Bo Kim"), "{text:?}");
    }
    for names in [
        "Person1|Person2",
        "Team A|Team B",
        "Ann|Guest 1|Guest 2",
        "Day|Price|May",
        "1|2|3",
        "Chess Club|Art Club",
    ] {
        assert_eq!(roster(&names.replace('|', "\n")).as_deref(), Ok(names));
    }
    let literal = roster_with("Name\n1. Ann", |options| options.as_written = true).unwrap();
    assert_eq!(literal.names(), ["Name", "1. Ann"]);
}

#[test]
fn a_row_of_a_roster_that_may_be_no_person_is_refused() {
    use WarningKind::*;
    let doubt = |text| roster(text).expect_err(text).kind::<WarningKind>().cloned().expect(text);
    assert!(matches!(doubt("Ann\nBo\nANN"), Repeated { .. }));
    assert!(matches!(doubt("Spring 2026\nAnn\nBo"), MayBeHeader { rows: 1, .. }));
    assert!(matches!(doubt("3\nAnn\nBo\nCy"), MayBeHeader { .. }));
    assert!(matches!(doubt("Ann\nBo\n\nName\nCy\nDi"), NotAPerson { name, .. } if name == "Name"));
    assert!(matches!(doubt("Ann\nBo\nGroup B\nCy\nDi"), NotAPerson { .. }));
    assert!(matches!(doubt("Ann Kim\nSum Lee\nBo Oh"), NotAPerson { .. }));
    assert!(matches!(doubt("Ann Bo Cy Di"), OneName { .. }));
}

#[test]
fn a_header_that_only_one_of_two_rosters_has_drops_nobody() {
    let both = |first: &str, second: &str, rows| {
        let read = |text| roster_with(text, |options| options.header_rows = rows).unwrap();
        read(first).with(&read(second)).map(|people| people.names().join("|"))
    };
    assert_eq!(both("Name\nAnn", "Bo", 0).unwrap(), "Ann|Bo");
    for (first, second) in [("Helfer", "HELFER"), ("Mentors", "Name"), ("Spring 2026", "Neue:")] {
        let (first, second) = (format!("{first}\nAnn"), format!("{second}\nBo"));
        assert_eq!(both(&first, &second, 1).unwrap(), "Ann|Bo");
    }
    for (first, second, row) in [
        ("Name\nAnn", "Bo\nCy", "Bo"),
        ("Helfer\nAnn\nDi", "Bo\nCy", "Bo"),
        // Rosters of one length prove nothing.
        ("Helfer\nAnn", "Bo\nCy", "Bo"),
        ("Name\nAnn", "Guest 1\nGuest 2", "Guest 1"),
        ("Name\nAnn", "Chess Club\nArt Club", "Chess Club"),
        ("Name\nAnn", "Day\nLee", "Day"),
    ] {
        let error = both(first, second, 1).unwrap_err();
        assert!(matches!(error.kind(), Some(WarningKind::OneHeader { name, .. }) if name == row));
    }
}

#[test]
fn past_byes_are_counted() {
    let mut history = String::new();
    for week in 0..3 {
        let club = Picnic::everyone(1..=7).unwrap().with_odd(Odd::Bye);
        let past = History::read(&history, &club).unwrap();
        let rounds = club.except(&past).rounds(1, &mut Random::new(week), &Limits::default());
        history += &format!("{}\n", rounds.unwrap().unwrap()[0]);
    }
    assert!(history.lines().map(|line| line.rsplit(", ").next()).all_unique(), "{history}");
}

#[test]
fn weights_add_exactly_and_wrong_ones_are_placed() {
    let read =
        |text: &str| Weighted::read(text, &ReadOptions::default()).map(|(weighted, _)| weighted);
    let best = |text: &str| {
        let weighted = read(text).unwrap();
        let ends = [weighted.highest(&Limits::default()), weighted.lowest(&Limits::default())];
        ends.map(|end| end.map(|(pairs, total)| format!("{pairs} = {total}")).unwrap()).join("; ")
    };
    for text in [
        "a,b,0.1\nc,d,0.2\nb,c,-1\na,d,1e-2\nb,a,.10",
        "a;b;0,1\nc;d;0,2\nb;c;-1\na;d;0,01",
        "Person 1,Person 2,Score\na,b,$0.10\nc,d,$0.20\nb,c,($1.00)\na,d,$.01\nTotal,,-0.69",
        "a b 0.1\nc d +0.2\nb c -1.0\na d 0.01",
        ",a,b,c,d\na,,0.1,,0.01\nb,0.1,,-1,\nc,,,0,0.2\nd,,,,",
    ] {
        assert_eq!(best(text), "a & b, c & d = 0.3; a & d, b & c = -0.99", "{text}");
    }
    for (text, place) in [
        ("a,b,1\nc,d,high", "2:5"),
        ("a,b,1\nb,a,2", "2:5"),
        ("a,b,1\nc,d", "2:1"),
        ("a,b,NaN", "1:5"),
        ("a,b,\"1,000\"", "1:5"),
    ] {
        assert_eq!(read(text).unwrap_err().place().unwrap().to_string(), place, "{text}");
    }
}

#[test]
fn a_weight_that_could_go_either_way_follows_its_column_or_is_refused() {
    let total = |text, set: fn(&mut ReadOptions)| {
        let mut options = ReadOptions::default();
        set(&mut options);
        let (weighted, _) = Weighted::read(text, &options)?;
        Ok::<_, InputError>(weighted.highest(&Limits::default())?.1.to_string())
    };
    assert_eq!(total("a;b;4,5\nc;d;1.500", |_| {}).unwrap(), "1504.5");
    assert_eq!(total("a;b;4.5\nc;d;1.500", |_| {}).unwrap(), "6");
    let unclear = "a\tb\t1,500\nc\td\t2";
    assert!(matches!(
        total(unclear, |_| {}).unwrap_err().kind(),
        Some(InputErrorKind::EitherWay { .. })
    ));
    assert_eq!(total(unclear, |options| options.thousands = true).unwrap(), "1502");
    assert_eq!(total(unclear, |options| options.as_written = true).unwrap(), "3.5");
}
