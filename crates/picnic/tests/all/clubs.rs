//! An organiser's files: rosters, histories and weights.

use itertools::Itertools;
use picnic::{
    ErrorKind, History, Limits, Odd, Picnic, Random, ReadOptions, Roster, WarningKind, Weighted,
};

fn roster(text: &str) -> Result<Vec<String>, picnic::InputError> {
    Roster::read(text, &ReadOptions::default()).map(|(roster, _)| roster.names().to_vec())
}

#[test]
fn a_roster_has_one_name_a_line_or_its_columns_are_chosen() {
    assert_eq!(
        roster("Ann Kim\n\nLee, Bo\n\"Oh,Cy\",,\nann kim\n").unwrap(),
        ["Ann Kim", "Lee, Bo", "Oh,Cy"]
    );
    for table in ["Ann,ann@example.org", "Ann, 12", "Ann;Kim", "Ann, Bo, Cy", "Ann\tKim"] {
        assert_eq!(roster(table).unwrap_err().kind(), Some(&ErrorKind::SeveralColumns), "{table}");
    }
    let mut options = ReadOptions::default();
    let (_, warnings) = Roster::read("Name\nAnn\nANN", &options).unwrap();
    let kinds = warnings.iter().filter_map(|warning| warning.kind.get()).collect_vec();
    assert!(matches!(
        kinds[..],
        [WarningKind::Header { rows: 1, .. }, WarningKind::Repeated { .. }]
    ));
    options.columns = vec!["first name".into(), "Last".into()];
    assert_eq!(Roster::read("Last,First name\nKim,Ann", &options).unwrap().0.names(), ["Ann Kim"]);
    options.columns.pop();
    assert_eq!(Roster::read("First name\nAnn Marie", &options).unwrap().0.names(), ["Ann Marie"]);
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
fn a_history_may_mix_every_kind_of_line() {
    let club = Picnic::everyone(["Ann Kim", "Bo", "Cy", "=Di"]).unwrap();
    let ruled_out = |text: &str| {
        let history = History::read(text, &club).unwrap();
        let left = club.clone().except(&history).friendships().collect_vec();
        (
            club.friendships().filter(|pair| !left.contains(pair)).collect_vec(),
            history.strangers().join("|"),
        )
    };
    assert_eq!(ruled_out(""), (vec![], String::new()));
    assert_eq!(
        ruled_out("ann kim & BO, Lee, Zed & Cy\n2.5\nCy,=Di\n"),
        (vec![(0, 1), (2, 3)], "Lee, Zed".to_owned())
    );
    assert_eq!(
        ruled_out("none\nAnn Kim & Bo\nCy, =Di\nBo -> Cy\n"),
        (vec![(0, 1), (1, 2)], String::new())
    );
    assert_eq!(
        ruled_out("Round,Person 1,Person 2,Person 3\n1,Bo,Cy,'=Di\n2,Ann Kim,,\n"),
        (vec![(1, 2), (1, 3), (2, 3)], String::new())
    );
    assert_eq!(ruled_out("Ann Kim\nZed & Yan, Bo & Cy"), (vec![(1, 2)], "Zed|Yan".to_owned()));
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
fn a_point_beside_decimal_commas_may_set_off_thousands_and_is_refused() {
    let read = |text| picnic::Weighted::read(text, &picnic::ReadOptions::default());
    assert!(read("a;b;4,5\nc;d;1500").is_ok());
    let error = read("a;b;4,5\nc;d;1.500").unwrap_err();
    assert_eq!(error.kind(), Some(&picnic::ErrorKind::TwoDecimalSigns));
}

#[test]
fn a_comma_that_may_set_off_thousands_gets_a_warning() {
    let warnings = |text| picnic::Weighted::read(text, &picnic::ReadOptions::default()).unwrap().1;
    let doubted = warnings("a\tb\t1,500\nc\td\t2");
    assert!(matches!(doubted[0].kind.get(), Some(picnic::WarningKind::CommaAsDecimal { .. })));
    assert!(warnings("a\tb\t1,500\nc\td\t2,5").is_empty());
}
