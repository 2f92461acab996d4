//! Lists of names.

use itertools::Itertools;
use rosters::{ErrorKind, InputError, ReadOptions, Roster, WarningKind};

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
        let (first, second) = (read(first), read(second));
        first.check_beside(&second).map(|()| [first.names(), second.names()].concat().join("|"))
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
fn a_column_of_teams_is_read_beside_the_names() {
    let read = |text, columns: &[&str], apart: &[&str]| {
        let roster = roster_with(text, |options| {
            options.columns = columns.iter().map(|it| it.to_string()).collect();
            options.apart = apart.iter().map(|it| it.to_string()).collect();
        })?;
        let teams = |person: usize| roster.teams().iter().flat_map(|it| &it[person]).join("+");
        let people = roster.names().iter().enumerate();
        Ok::<_, InputError>(
            people.map(|(person, name)| format!("{name}={}", teams(person))).join(" "),
        )
    };
    for (text, columns, apart) in [
        ("Name,Team\nAnn,Red\nBo, RED\nCy,", &[][..], "Team"),
        ("Our class\n\nteam;Id;Name\nRed;1;Ann\nred;2;Bo\nN/A;3;Cy\n;;\nTotal;3;", &[], "Team"),
        ("Wizard,House\nAnn,Red\nBo,Red\nCy,-", &[], "house"),
        ("Wizard,House\nAnn,Red\nBo,Red\nCy", &["1"], "House"),
        ("Name,Last name\nAnn,Red\nBo,Red\nCy", &[], "Last name"),
        ("Ann\tRed\nBo\tRed\nCy", &[], "2"),
    ] {
        assert_eq!(read(text, columns, &[apart]).as_deref(), Ok("Ann=red Bo=red Cy="), "{text}");
    }
    let full =
        read("First,Last,Team,Region\nAnn,Lee,1,NA", &["First", "Last"], &["Team", "Region"]);
    assert_eq!(full.unwrap(), "Ann Lee=1+na");
    assert!(read("Name,Team\nAnn,red", &[], &["Home"]).unwrap_err().to_string().contains("Home"));
    for couples in [
        "Name,Spouse\nAnn,Bo\nBo,\nCy,",
        "Name,Spouse\nAnn,Bo\nBo,Ann\nCy,single\nDi,single",
        "Name,Spouse\nAnn Li,Bo\nBo Li,Ann",
    ] {
        let error = read(couples, &[], &["Spouse"]).unwrap_err();
        assert!(
            matches!(error.kind(), Some(WarningKind::TeamOrPerson { name, .. }) if name == "Bo")
        );
    }
    let managed = read("Name,Manager\nAnn,Bo\nBo,\nCy,Bo", &[], &["Manager"]);
    assert_eq!(managed.unwrap(), "Ann=bo Bo= Cy=bo");
    let unclear = read("Wizard,Pet,House\nAnn,Rex,Oak", &[], &["House"]).unwrap_err();
    assert_eq!(unclear.kind(), Some(&ErrorKind::SeveralColumns));
}
