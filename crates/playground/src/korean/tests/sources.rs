//! Looks through the libraries' source for what the compiler cannot point out: a new enum of kinds,
//! and a new size limit, which is only a string.

use std::fs;
use std::path::Path;

use crate::korean::limits::SIZES;

/// Each crate or folder that a job runs, and the file that words its kinds.
const CRATES: &[(&str, &str)] = &[
    ("backtracking-core", "selection"),
    ("board-cover", "board_cover"),
    ("boggle", "boggle"),
    ("clock-sync", "clock_sync"),
    ("combination", "selection"),
    ("hanoi", "hanoi"),
    ("matchings", "picnic"),
    ("permutation", "selection"),
    ("picnic", "picnic"),
    ("pictures", "faults"),
    ("playground", "faults"),
    ("polyomino", "board_cover"),
    ("puzzle-input", "reading"),
    ("requests/src/problems/board_cover", "board_cover"),
    ("requests/src/problems/boggle", "boggle"),
    ("requests/src/problems/clock_sync", "clock_sync"),
    ("requests/src/problems/hanoi", "hanoi"),
    ("requests/src/problems/picnic", "picnic"),
    ("requests/src/problems/selection", "selection"),
    ("rosters", "picnic"),
    ("selections", "selection"),
    ("word-grid", "boggle"),
];

/// The code of a crate, without its comments and its tests.
fn code_of(name: &str) -> String {
    let mut code = String::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name);
    let mut paths = vec![if name.contains('/') { folder } else { folder.join("src") }];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            let inside = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
            paths.extend(inside.filter(|path| !path.ends_with("tests")));
        } else {
            let text = fs::read_to_string(path).unwrap();
            let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
            code.extend(lines.map(str::trim).filter(|line| !line.starts_with("//")));
        }
    }
    code
}

#[test]
fn every_size_limit_has_a_korean_noun() {
    let mut named = Vec::new();
    for (name, _) in CRATES {
        let code = code_of(name);
        for start in ["LimitError::check_size(", "LimitError::size("] {
            for rest in code.split(start).skip(1) {
                let statement = rest.split([';', '{', '}']).next().unwrap();
                named.extend(statement.split('"').nth(1).map(str::to_owned));
            }
        }
    }
    // The one limit that is named by a constant.
    named.extend(
        code_of("matchings").split("FRONTIER_VERTICES: &str = \"").nth(1).map(first_string),
    );
    named.sort();
    named.dedup();
    let known: Vec<&str> = SIZES.iter().map(|(english, ..)| *english).collect();
    assert_eq!(named, known);
}

fn first_string(after_quote: &str) -> String {
    after_quote.chars().take_while(|&sign| sign != '"').collect()
}

#[test]
fn every_enum_of_kinds_is_matched_in_korean() {
    let is_worded = |name: &&str| {
        ["Kind", "Briefing", "Event", "Obstacle", "Reason"].iter().any(|end| name.ends_with(end))
            && *name != "StepKind"
    };
    let mut found = 0;
    for (name, file) in CRATES {
        let path = format!("{}/src/korean/{file}.rs", env!("CARGO_MANIFEST_DIR"));
        let korean = fs::read_to_string(path).unwrap();
        let code = code_of(name);
        let enums =
            code.split("pub enum ").skip(1).filter_map(|rest| rest.split([' ', '<']).next());
        // Boggle's notes are all about making boards, which the page does not offer.
        let is_shown = |kinds: &&str| (*file, *kinds) != ("boggle", "NoteKind");
        for kinds in enums.filter(is_worded).filter(is_shown) {
            assert!(korean.contains(&format!("{kinds}::")), "{file}.rs lacks {name}'s {kinds}");
            found += 1;
        }
    }
    assert!(found >= 25, "only {found} enums were found");
}
