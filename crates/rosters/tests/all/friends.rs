//! The files that people bring: forms, edge tables and matrices.

use itertools::Itertools;
use proptest::prelude::*;
use rosters::{ColumnKind, ErrorKind, Friends, InputError, ReadOptions, Warning, WarningKind};

/// The friendships of most files here. They allow two pairings.
const FOUR: &str = "Ann-Bo Ann-Cy Bo-Cy Bo-Di Cy-Di";

const FORM: &str = "Timestamp,Name,Friends\n\
    2026/03/01 9:15:00,Ann,Bo;Cy\n2026/03/02 9:15:01,Bo,Ann;Cy;Di\n2026/03/03 9:15:02,Cy,Bo;Di";

const EDGES: &str = "Id,Source,Target,Type,Weight\n0,Ann,Bo,Undirected,1.0\n\
    1,Ann,Cy,Undirected,2.5\n2,Bo,Cy,Undirected,1.0\n3,Bo,Di,Undirected,1.0\n4,Cy,Di,Undirected,1.0";

/// The friendships by name in alphabetical order, and the notes.
fn read(text: &str, options: &ReadOptions) -> (String, Vec<Warning>) {
    let (friends, notes) =
        Friends::read(text, options).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let named = |&(one, other): &(usize, usize)| {
        [&friends.names[one], &friends.names[other]].into_iter().sorted().join("-")
    };
    let pairs = friends.pairs.iter().filter(|(one, other)| one != other);
    (pairs.map(named).sorted().dedup().join(" "), notes)
}

fn parse(text: &str, header_rows: usize) -> Result<(Friends, Vec<Warning>), InputError> {
    let mut options = ReadOptions::default();
    options.header_rows = header_rows;
    Friends::read(text, &options)
}

fn surely(text: &str, header_rows: usize, columns: &[&str]) -> String {
    let mut options = ReadOptions::default();
    options.header_rows = header_rows;
    options.columns = columns.iter().map(|&column| column.to_owned()).collect();
    read(text, &options).0
}

fn as_written(text: &str) -> String {
    let mut options = ReadOptions::default();
    options.as_written = true;
    read(text, &options).0
}

fn notes(text: &str, header_rows: usize) -> Vec<WarningKind> {
    let (_, notes) = parse(text, header_rows).unwrap();
    notes.iter().filter_map(|note| note.kind.get().cloned()).collect()
}

/// Why a text is refused.
fn doubt(text: &str) -> WarningKind {
    let error = parse(text, 0).expect_err(text);
    assert!(error.place().is_some(), "{text:?}");
    error.kind().cloned().unwrap_or_else(|| panic!("{text:?}: {error}"))
}

#[test]
fn exports_are_read_by_their_columns() {
    assert_eq!(surely(FORM, 0, &["Name", "Friends"]), FOUR);
    assert_eq!(surely(FORM, 1, &["name", " FRIENDS"]), FOUR);
    assert_eq!(surely(FORM, 1, &["2", "3"]), FOUR);
    assert_eq!(surely(EDGES, 0, &["Target", "Source"]), FOUR);
    assert_eq!(surely(&format!("Class 3\n{EDGES}"), 0, &["Source", "Target"]), FOUR);
    let with_comments = "ID;Start time;Name;\"Who, of all?\nPick any\";Why\n\
        1;3/1/26 9:15;Ann;\"Bo;Cy;\";\"Well,\nwhy not\"\n2;3/1/26 9:16;Di;\"Bo;Cy;\";\n\
        3;3/1/26 9:17;Bo;\"Cy;\";";
    assert_eq!(surely(with_comments, 0, &["Name", "Who, of all? Pick any"]), FOUR);
    assert_eq!(surely("a b 0.5\nb c {'weight': 2}", 0, &["1", "2"]), "a-b b-c");
    assert_eq!(surely("# Nodes: 3 Edges: 2\n# From\tTo\n0\t1\n1\t2", 0, &[]), "0-1 1-2");
}

#[test]
fn headers_bullets_colons_and_nobody_are_no_people() {
    for text in [
        "Name,Friend 1,Friend 2\nAnn,Bo,Cy\nBo,Cy,Di\nCy,Di",
        "Class 3\n\nSTUDENT;Who would you like to work with?\nAnn;Bo, Cy\nBo;Cy, Di\nCy;Di",
        "이름\t친구1\t친구2\nAnn\tBo\tCy\nBo\tCy\tDi\nCy\tDi\t없음",
        "Ann,Bo,Cy\nBo,Cy,Di\nCy,Di,N/A\nDi,-,none",
        "1. Ann, Bo, Cy\n2. Bo, Cy, Di\n3. Cy, Di",
        "- Ann Bo\n- Ann Cy\nBo Cy\n• Bo Di\n• Cy Di",
        "Ann: Bo, Cy\nBo: Cy, Di\nCy: Di\nDi: none",
        "Ann:Bo,Cy\nBo:Cy,Di\nCy:Di",
        "Pair 1: Ann, Bo\nPair 2: Ann, Cy\nBo, Cy, Di\nCy, Di",
    ] {
        assert_eq!(surely(text, 0, &[]), FOUR, "{text:?}");
    }
    assert_eq!(surely("Ann Lee: Bo Kim", 0, &[]), "Ann Lee-Bo Kim");
    assert_eq!(as_written("Name,Friend\nAnn,none"), "Ann-none Friend-Name");
}

#[test]
fn a_column_that_is_not_people_is_refused() {
    use ColumnKind::*;
    for (text, odd) in [
        (FORM, (1, Timestamps)),
        (EDGES, (1, RowNumbers)),
        ("a,b,01.03.2026\nb,c,02.03.2026", (3, Timestamps)),
        ("1,Ann\n2,Bo\n3,Cy", (1, RowNumbers)),
        ("0,0,1\n1,0,2\n2,1,2\n3,1,3\n4,2,3", (1, RowNumbers)),
        ("1;2;0,5\n0;5;1,2\n2;5;1", (3, Numbers)),
        ("0,1,1\n0,2,1\n2,3,1", (3, Numbers)),
        ("0,1,7\n0,2,3\n1,2,5", (3, Numbers)),
        ("Ann,7\nBo,3", (2, Numbers)),
        ("2041,a,b\n2007,b,c", (1, Numbers)),
        ("0,1,Undirected\n0,2,Undirected\n1,2,Undirected", (3, RepeatedWords)),
        ("Ann,Bo,Yes\nCy,Di,No", (3, RepeatedWords)),
        ("Ann,Bo,red\nCy,Di,blue", (3, RepeatedWords)),
        ("a@example.org,a,b\nb@example.org,b,c", (1, Addresses)),
        ("Name,Team\nAnn,Red\nBo,Blue", (2, Headed)),
        ("First name,Last name\nAnn,Lee\nBo,Kim", (1, Headed)),
        ("Friend 2,Friend 1,Name\nCy,Bo,Ann\nDi,Cy,Bo", (1, Friends)),
    ] {
        let WarningKind::NotPeople { column, holds, .. } = doubt(text) else { panic!("{text:?}") };
        assert_eq!((column, holds), odd, "{text:?}");
    }
}

#[test]
fn columns_of_people_raise_no_doubt() {
    for text in [
        "0,1\n1,2\n2,3",
        "0,1,3\n1,0,2\n2,1,3\n3,2,0",
        "0,1,2,3\n1,2\n2,3\n3",
        "Ann,Bo\nAnn,Cy\nAnn,Di",
        "Ann,Bo\nCy,Di\nDi,Ed\nEd,Cy",
        "Ann,Bo,Zed\nBo,Cy,Zed\nCy,Di,Zed",
        "a,x,y,z\nb,x,y,z\nc,x,y,z",
        "a@example.org,b@example.org\nb@example.org,c@example.org",
        "Student 1,Student 2\nStudent 3,Student 4",
        "Team A,Team B\nTeam C,Team A",
        "a:1,b:1\nb:1,c:2",
        "Mary Ann,Mary\nAnn,Na\nNan,Ed & Co",
    ] {
        assert_eq!(notes(text, 0), [], "{text:?}");
    }
}

#[test]
fn a_cell_may_hold_several_friends() {
    for text in [
        "Ann,\"Bo, Cy\"\nBo,\"Cy,Di\"\nCy,Di",
        "Ann, \"Bo, Cy\"\nBo,\"Cy\nDi\"\nCy,Di",
        "Ann,Bo;Cy\nBo,Cy;Di;\nCy,Di;",
        "Ann;Bo, Cy\nBo;Cy, Di\nCy;Di, Ann\nDi;",
        "Ann\tBo; Cy\nBo\tCy; Di\nCy\tDi; Ann",
    ] {
        assert_eq!(surely(text, 0, &[]), FOUR, "{text:?}");
    }
}

#[test]
fn a_name_may_hold_a_comma() {
    assert_eq!(surely("Lee, Ann;Kim, Bo", 0, &[]), "Kim, Bo-Lee, Ann");
    assert_eq!(surely("Lee,Ann\nLee,\"lee, ann\"\n\"Lee, Ann\"", 0, &[]), "Ann-Lee Lee-lee, ann");
    assert_eq!(
        surely("\"Oh, Cy\",\"Lee, Ann; Kim, Bo\"", 0, &[]),
        "Kim, Bo-Oh, Cy Lee, Ann-Oh, Cy"
    );
}

#[test]
fn a_cell_with_unknown_parts_follows_the_rest_of_the_file_or_is_refused() {
    assert_eq!(surely("Ann,\"Bo, Cy\"\nBo,\"Cy, Di\"\nCy,\"Ann, Di\"", 0, &[]), FOUR);
    assert_eq!(surely("a,b\nb,c\nc,a;d", 0, &[]), "a-b a-c b-c c-d");
    for text in ["Bo,\"Lee, Ann\"\nAnn,Bo", "Bo,\"Lee, Ann\""] {
        assert!(matches!(doubt(text), WarningKind::OneName { name, .. } if name == "Lee, Ann"));
    }
    assert_eq!(as_written("Bo,\"Lee, Ann\""), "Bo-Lee, Ann");
}

#[test]
fn a_matrix_is_read_with_any_mark() {
    let matrix = ",Ann,Bo,Cy,Di\nAnn,_,+,+,_\nBo,+,_,+,+\nCy,+,+,_,+\nDi,_,+,+,_";
    let marks = ["x", "X", "O", "1", "1.0", "TRUE", "Yes", "✓", "✔\u{fe0f}"];
    for (mark, none) in marks.into_iter().cartesian_product(["", "0", "0.0", "FALSE", "no", "-"]) {
        let text = matrix.replace('+', mark).replace('_', none);
        for (corner, header_rows) in ["", "Name"].into_iter().cartesian_product([0, 1]) {
            let text = format!("{corner}{text}");
            assert_eq!(surely(&text, header_rows, &[]), FOUR, "{text:?}");
            assert!(matches!(
                notes(&text, header_rows)[..],
                [WarningKind::Matrix { people: 4, .. }]
            ));
        }
    }
}

#[test]
fn a_matrix_is_read_in_any_layout() {
    for text in [
        "\tAnn\tBo\tCy\tDi\nAnn\t\tx\tx\nBo\t\t\tx\tx\nCy\t\t\t\tx\nDi",
        "Who;Ann;Bo;Cy;Di\nAnn;self\nBo;x\nCy;x;x\nDi;;x;x",
        ",Di,Bo,Ann,Cy\nann,0,1,1,1\nBO,1,1,1,1\nCy,1,1,1,1\nDi,1,1,0,1",
        "Class 3\n\n,,Ann,Bo,Cy,Di\n,Ann,,x,x\n,Bo,,,x,x\n,Cy,,,,x\n,Di",
        "    Ann Bo Cy Di\nAnn 0 1 1 0\nBo 1 0 1 1\nCy 1 1 0 1\nDi 0 1 1 0",
    ] {
        assert_eq!(surely(text, 0, &[]), FOUR, "{text:?}");
    }
    assert_eq!(surely(",0,1,2\n0,0.0,1.0,0.0\n1,1.0,0.0,1.0\n2,0.0,1.0,0.0", 0, &[]), "0-1 1-2");
    assert_eq!(surely("id,1,2,3\n1,0,1,0\n2,1,0,1\n3,0,1,0", 0, &[]), "1-2 2-3");
}

#[test]
fn a_list_whose_first_person_knows_everyone_is_no_matrix() {
    assert_eq!(surely("Ann,Bo,Cy\nBo,Ann\nCy,,Di", 0, &[]), "Ann-Bo Ann-Cy Cy-Di");
    assert_eq!(surely("0,1,2\n1,0\n2,0,1", 0, &[]), "0-1 0-2 1-2");
    assert_eq!(surely("a,b,c\nb,x\nc,y", 0, &[]), "a-b a-c b-x c-y");
}

#[test]
fn what_is_unclear_in_a_matrix_is_refused() {
    use WarningKind::*;
    let crosses = ",a,b,c\na,,O,X\nb,O,,O\nc,X,O,";
    assert_eq!(surely(crosses, 0, &[]), "a-b b-c");
    assert!(matches!(notes(crosses, 0)[1], TwoMarks { cross_is_mark: false, .. }));
    assert!(matches!(doubt(",a,b,c\na,,O,X\nb\nc"), TwoMarks { cross_is_mark: true, .. }));

    let weights = ",a,b,c\na,0,4,0\nb,4,0,0.5\nc,0,0.5,0";
    assert!(matches!(doubt(weights), WeightAsMark { found, .. } if found == "4"));
    assert_eq!(as_written(weights), "a-b b-c");

    assert_eq!(doubt(",Ann,Bo,Cy\nAnne,,x,x\nBo,x,,x\nCy,x,x"), BrokenMatrix);
    assert_eq!(doubt("0,1,1\n1,0,0\n1,0,0"), BrokenMatrix);
    assert_eq!(doubt("Cy,Bo,Ann,\n1,1,0,Ann\n1,0,1,Bo\n0,1,1,Cy"), BrokenMatrix);

    let error = parse(",a,b\na,,x\nb,maybe", 0).unwrap_err();
    assert!(matches!(error.kind(), Some(ErrorKind::NotAMark { found, .. }) if found == "maybe"));
    assert_eq!(error.place().unwrap().to_string(), "3:3");
    // Between spaces, a mark after an empty cell would land in the wrong column.
    assert!(parse("   Ann Bo Cy\nAnn       x\nBo\nCy x", 0).is_err());
}

#[test]
fn whatever_else_may_be_no_friendship_is_refused() {
    use WarningKind::*;
    assert!(matches!(doubt("a,b\n,b,c"), NoPerson { name, .. } if name == "b"));
    assert!(matches!(doubt("1,2.0\n2,1"), NearTwins { .. }));
    assert!(matches!(doubt("a,b\nb.,a"), NearTwins { punctuated, .. } if punctuated == "b."));
    assert!(matches!(doubt("# a\nName,Wunsch\nAnn,Bo"), MayBeHeader { rows: 2, .. }));
    assert!(matches!(doubt("Class 3\nAnn,Bo"), MayBeHeader { rows: 1, .. }));
    assert!(matches!(doubt("Ann,Bo\nName,Friend\nCy,Di"), NotAPerson { .. }));
    assert!(matches!(doubt("a,b\nb,a\nc;d"), OtherSeparator { usual: ',', .. }));
    assert!(matches!(doubt("Ann,Bo and Cy\nBo,Di\nCy,Di"), OtherSeparator { .. }));
    assert!(matches!(doubt("c x\np edge 2 1\ne 1 2"), OtherFormat { format: "DIMACS", .. }));
    assert!(matches!(doubt("graph {\n a -- b\n}"), OtherFormat { format: "Graphviz", .. }));
    assert_eq!(doubt("4 3\n0 1\n1 2\n2 3"), Sizes);
    assert_eq!(doubt("Name\nAnn\nBo"), LoneNames);
    assert_eq!(doubt("Ann Kim\nBo Kim\nCy Lee\nDi Lee"), FullNames);
    assert_eq!(as_written("Ann Bo\nCy Di"), "Ann-Bo Cy-Di");
    assert!(matches!(&notes("a b\nb b", 0)[..], [OwnFriend { name, .. }] if name == "b"));
}

#[test]
fn a_column_of_names_that_is_wholly_empty_is_refused() {
    for text in [
        "Name,Friend 1,Friend 2\n,Ann,Bo\n,Cy,Di",
        ",Name,Friend 1,Friend 2\n,,Ann,Bo\n,,Cy,Di",
        "Class 3B\n이름,친구 1,친구 2\n,Ann,Bo\n,Cy,Di",
    ] {
        assert!(matches!(doubt(text), WarningKind::NoPerson { name, .. } if name == "Ann"));
    }
    let in_the_middle = doubt("Friend 1,Name,Friend 2\nAnn,,Bo\nCy,,Di");
    assert!(matches!(in_the_middle, WarningKind::NotPeople { holds: ColumnKind::Friends, .. }));
    // Any other column may be empty.
    for text in
        ["Email,Name,Friend\n,Ann,Bo\n,Cy,Di", "Person 1,Person 2,Person 3\nAnn,Bo,\nCy,Di,"]
    {
        assert_eq!(surely(text, 0, &[]), "Ann-Bo Cy-Di");
    }
}

proptest! {
    #[test]
    fn no_plain_list_of_friends_is_refused(
        rows in prop::collection::vec(prop::sample::subsequence(
            vec!["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Mary Ann", "가람"], 2..=4).prop_shuffle(), 1..12),
        separator in "[,;\t]|, ",
    ) {
        let text = rows.iter().map(|row| row.join(&separator)).join("\n");
        let pairs = rows.iter().flat_map(|row| row[1..].iter().map(|friend| [row[0], friend].into_iter().sorted().join("-")));
        prop_assert_eq!(surely(&text, 0, &[]), pairs.sorted().dedup().join(" "));
    }

    #[test]
    fn a_list_of_numbered_people_reads_as_written(
        rows in prop::collection::vec(prop::sample::subsequence(vec![0, 1, 2, 3], 0..=4), 2..=4),
    ) {
        let mut lines = Vec::new();
        let mut friendships = Vec::new();
        for (person, friends) in rows.iter().enumerate() {
            let mut friends = friends.iter().copied().filter(|&friend| friend != person);
            friendships.extend(friends.clone().map(|friend| (person.min(friend), person.max(friend))));
            lines.push(format!("{person},{}", friends.join(",")));
        }
        prop_assume!(!friendships.is_empty());
        let expected = friendships.iter().map(|(one, other)| format!("{one}-{other}"));
        prop_assert_eq!(surely(&lines.join("\n"), 0, &[]), expected.sorted().dedup().join(" "));
    }
}
