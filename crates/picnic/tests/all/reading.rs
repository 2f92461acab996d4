//! The files that people bring: forms, edge tables and matrices.

use itertools::Itertools;
use picnic::{ColumnKind, ErrorKind, Picnic, ReadOptions, Warning, WarningKind};
use proptest::prelude::*;

/// The friendships of most files here. They allow two pairings.
const FOUR: &str = "Ann-Bo Ann-Cy Bo-Cy Bo-Di Cy-Di";

const FORM: &str = "Timestamp,Name,Friends\n\
    2026/03/01 9:15:00,Ann,Bo;Cy\n2026/03/02 9:15:01,Bo,Ann;Cy;Di\n2026/03/03 9:15:02,Cy,Bo;Di";

const EDGES: &str = "Id,Source,Target,Type,Weight\n0,Ann,Bo,Undirected,1.0\n\
    1,Ann,Cy,Undirected,2.5\n2,Bo,Cy,Undirected,1.0\n3,Bo,Di,Undirected,1.0\n4,Cy,Di,Undirected,1.0";

/// The friendships by name in alphabetical order, and the warnings.
fn read(text: &str, header_rows: usize, columns: &[&str]) -> (String, Vec<Warning>) {
    let mut options = ReadOptions::default();
    options.header_rows = header_rows;
    options.columns = columns.iter().map(|&column| column.to_owned()).collect();
    let (picnic, warnings) = Picnic::read(text, &options).unwrap();
    let named = |(one, other): (usize, usize)| {
        [&picnic.names()[one], &picnic.names()[other]].into_iter().sorted().join("-")
    };
    (picnic.friendships().map(named).sorted().join(" "), warnings)
}

/// The friendships of a text that must raise no doubt.
fn surely(text: &str, header_rows: usize, columns: &[&str]) -> String {
    let (friendships, warnings) = read(text, header_rows, columns);
    assert!(warnings.iter().all(|warning| warning.is_note), "{text:?}: {warnings:?}");
    friendships
}

fn kinds(text: &str, header_rows: usize) -> Vec<WarningKind> {
    let (_, warnings) = read(text, header_rows, &[]);
    warnings.iter().filter_map(|warning| warning.kind.get().cloned()).collect()
}

fn odd_columns(text: &str, header_rows: usize) -> Vec<(usize, ColumnKind)> {
    let column = |kind| match kind {
        WarningKind::NotPeople { column, holds, .. } => Some((column, holds)),
        _ => None,
    };
    kinds(text, header_rows).into_iter().filter_map(column).collect()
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
fn a_column_that_is_not_people_is_pointed_out() {
    use ColumnKind::*;
    for header_rows in [0, 1] {
        assert_eq!(odd_columns(FORM, header_rows), [(1, Timestamps)]);
        let odd = [(1, RowNumbers), (4, RepeatedWords), (5, Numbers)];
        assert_eq!(odd_columns(EDGES, header_rows), odd);
    }
    for (text, odd) in [
        ("a,b,01.03.2026\nb,c,02.03.2026", (3, Timestamps)),
        ("1,Ann\n2,Bo\n3,Cy", (1, RowNumbers)),
        ("0,0,1\n1,0,2\n2,1,2\n3,1,3\n4,2,3", (1, RowNumbers)),
        ("1;2;0,5\n0;5;1,2\n2;5;1", (3, Numbers)),
        ("Ann,7\nBo,3", (2, Numbers)),
        ("2041,a,b\n2007,b,c", (1, Numbers)),
        ("0,1,Undirected\n0,2,Undirected\n1,2,Undirected", (3, RepeatedWords)),
        ("a@example.org,a,b\nb@example.org,b,c", (1, Addresses)),
    ] {
        assert_eq!(odd_columns(text, 0), [odd], "{text:?}");
    }
}

#[test]
fn columns_of_people_raise_no_doubt() {
    for text in [
        "0,1\n1,2\n2,3",
        "0,1,3\n1,0,2\n2,1,3\n3,2,0",
        "0,1,2,3\n1,2\n2,3\n3",
        "Ann,Bo\nAnn,Cy\nAnn,Di",
        "a,x,y,z\nb,x,y,z\nc,x,y,z",
        "a@example.org,b@example.org\nb@example.org,c@example.org",
        "Ann\nBo\nCy\nDi",
    ] {
        assert_eq!(kinds(text, 0), [], "{text:?}");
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
    assert_eq!(surely("Bo,\"Lee, Ann\"", 0, &[]), "Bo-Lee, Ann");
    assert_eq!(surely("Lee, Ann;Kim, Bo", 0, &[]), "Kim, Bo-Lee, Ann");
    assert_eq!(surely("Lee,Ann\nLee,\"lee, ann\"\n\"Lee, Ann\"", 0, &[]), "Ann-Lee Lee-lee, ann");
    assert_eq!(
        surely("\"Oh, Cy\",\"Lee, Ann; Kim, Bo\"", 0, &[]),
        "Kim, Bo-Oh, Cy Lee, Ann-Oh, Cy"
    );
}

#[test]
fn a_rare_semicolon_between_strangers_is_part_of_a_name() {
    assert_eq!(read("a,b\nb,c\nc,R&D; Sales", 0, &[]).0, "R&D; Sales-c a-b b-c");
    assert!(matches!(kinds("a,b\nb,c\nc,R&D; Sales", 0)[..], [WarningKind::OneName { .. }]));
    assert_eq!(surely("a,b\nb,c\nc,a;d", 0, &[]), "a-b a-c b-c c-d");
}

#[test]
fn a_cell_with_some_known_parts_follows_the_rest_of_the_file_and_is_pointed_out() {
    let (friendships, warnings) = read("Bo,\"Lee, Ann\"\nAnn,Bo", 0, &[]);
    assert_eq!(friendships, "Ann-Bo Bo-Lee, Ann");
    assert!(matches!(warnings[0].kind.get(), Some(WarningKind::OneName { .. })));
    assert!(!warnings[0].is_note);

    let text = "Ann,\"Bo, Cy\"\nBo,\"Cy, Di\"\nCy,\"Ann, Di\"";
    assert_eq!(read(text, 0, &[]).0, FOUR);
    assert!(matches!(&kinds(text, 0)[1], WarningKind::OnlyInLists { name, .. } if name == "Di"));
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
                kinds(&text, header_rows)[..],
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
fn what_is_unclear_in_a_matrix_is_pointed_out() {
    use WarningKind::*;
    let crosses = ",a,b,c\na,,O,X\nb,O,,O\nc,X,O,";
    assert_eq!(read(crosses, 0, &[]).0, "a-b b-c");
    assert!(matches!(kinds(crosses, 0)[1], TwoMarks { cross_is_mark: false, .. }));
    assert_eq!(read(",a,b,c\na,,O,X\nb\nc", 0, &[]).0, "a-b a-c");

    let weights = ",a,b,c\na,0,4,0\nb,4,0,0.5\nc,0,0.5,0";
    assert_eq!(read(weights, 0, &[]).0, "a-b b-c");
    assert!(matches!(&kinds(weights, 0)[1], WeightAsMark { found, .. } if found == "4"));

    assert_eq!(kinds(",Ann,Bo,Cy\nAnne,,x,x\nBo,x,,x\nCy,x,x", 0), [BrokenMatrix]);
    assert_eq!(kinds("0,1,1\n1,0,0\n1,0,0", 0), [BrokenMatrix]);

    let error = Picnic::parse(",a,b\na,,x\nb,maybe", 0).unwrap_err();
    assert!(matches!(error.kind(), Some(ErrorKind::NotAMark { found, .. }) if found == "maybe"));
    assert_eq!(error.place().unwrap().to_string(), "3:3");
    // Between spaces, a mark after an empty cell would land in the wrong column.
    assert!(Picnic::parse("   Ann Bo Cy\nAnn       x\nBo\nCy x", 0).is_err());
}

#[test]
fn other_misreadings_are_pointed_out() {
    use WarningKind::*;
    assert!(matches!(&kinds("a,b\nb,N/A", 0)[..], [Placeholder { name, .. }] if name == "N/A"));
    assert!(matches!(&kinds("a,b\n,b,c", 0)[..], [NoPerson { name, .. }] if name == "b"));
    assert!(matches!(kinds("1,2.0\n2,1", 0)[..], [NearTwins { .. }]));
    assert!(matches!(kinds("Class 3\n# a\nname,friend\na,b", 1)[..], [Header { rows: 3, .. }]));
}

proptest! {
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
        let expected = friendships.iter().map(|(one, other)| format!("{one}-{other}"));
        prop_assert_eq!(read(&lines.join("\n"), 0, &[]).0, expected.sorted().dedup().join(" "));
    }
}
