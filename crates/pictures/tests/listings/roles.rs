//! What the player is given: the right text, and the right lines for each step.

use itertools::Itertools;
use pictures::listings::{Code, Language, Problem};
use serde_json::Value;

/// For each role, a part of each of its lines. `|` parts the ways that the languages write it.
fn expected(problem: Problem) -> Vec<(&'static str, Vec<&'static str>)> {
    let push = "picked.push(|picked.push_back(|picked.append(|picked.add(";
    let pop = "picked.pop()|picked.pop_back()|picked.remove(";
    let keep = vec!["found.push(|found.push_back(|found.append(|found.add(", "return"];
    let each_cell = "in &cells|in cells|: cells";
    let base_case_of_clocks =
        vec!["== 0", "else { none }|else none|: optionalint.empty()|: nullopt"];
    let [choose, recurse, undo, solution, dead_end] = match problem {
        Problem::Hanoi => {
            return vec![
                ("aside", vec!["from, spare|source, spare"]),
                ("solution", vec!["from, to|source, target", "return"]),
                ("move", vec!["from, to|source, target"]),
                ("back", vec!["spare, to|spare, target"]),
            ];
        }
        Problem::Permutation => [
            vec!["used[index] = true", push],
            vec!["pick(items"],
            vec![pop, "used[index] = false"],
            keep,
            vec!["for "],
        ],
        Problem::Combination => [vec![push], vec!["index + 1"], vec![pop], keep, vec!["for "]],
        Problem::Boggle => [
            vec!["path.push(|path.push_back(|path.append(|path.add("],
            vec!["paths += count"],
            vec!["path.pop()|path.pop_back()|path.remove("],
            vec!["return 1"],
            vec!["paths"],
        ],
        Problem::Picnic => [
            vec!["[first] = true", "[partner] = true"],
            vec!["pairings += count"],
            vec!["[first] = false", "[partner] = false"],
            vec!["return 1"],
            vec!["pairings"],
        ],
        Problem::BoardCover => [
            vec![each_cell, "] = false"],
            vec!["tilings += count"],
            vec![each_cell, "] = true"],
            vec!["return 1"],
            vec!["tilings"],
        ],
        Problem::ClockSync => [
            vec![", times, clocks"],
            vec!["= fewest_presses(|= fewestpresses("],
            vec!["positions - times"],
            base_case_of_clocks.clone(),
            base_case_of_clocks,
        ],
    };
    vec![
        ("choose", choose),
        ("recurse", recurse),
        ("undo", undo),
        ("solution", solution),
        ("dead-end", dead_end),
    ]
}

fn marked<'a>(listing: &'a Value, role: &str) -> Vec<&'a str> {
    let lines = listing["lines"].as_array().unwrap().iter();
    let lines = lines.filter(|line| line["roles"].as_array().unwrap().contains(&role.into()));
    lines.map(|line| line["code"].as_str().unwrap()).collect()
}

#[test]
fn every_role_marks_its_kind_of_line() {
    for problem in Problem::ALL {
        let code = serde_json::to_value(Code::new(problem, true)).unwrap();
        for language in ["rust", "python", "java", "cpp"] {
            let listing = &code["listings"][language];
            let place = format!("{problem:?} in {language}");

            let signature = marked(listing, "enter").concat();
            assert!(signature.contains(listing["name"].as_str().unwrap()), "{place}");
            assert!(
                signature.starts_with(['f', 'p', 'd', 's', 'v', 'l', 'o']),
                "{place}: {signature}"
            );
            assert!(signature.ends_with(['{', ':']), "{place}: {signature}");

            let roles = expected(problem);
            let lines = listing["lines"].as_array().unwrap().iter();
            let used = lines.flat_map(|line| line["roles"].as_array().unwrap()).unique();
            assert_eq!(used.count(), roles.len() + 1, "{place}");
            for (role, parts) in roles {
                let mut lines = marked(listing, role);
                lines.retain(|line| line.trim() != "}");
                assert_eq!(lines.len(), parts.len(), "{place}, {role}: {lines:?}");
                for (line, part) in lines.iter().zip(parts) {
                    let fits = part.split('|').any(|way| line.to_lowercase().contains(way));
                    assert!(fits, "{place}, {role}: {line}");
                }
            }
        }
    }
}

#[test]
fn a_dead_end_is_where_the_function_ends() {
    let code = serde_json::to_value(Code::new(Problem::BoardCover, false)).unwrap();
    assert_eq!(marked(&code["listings"]["rust"], "dead-end"), ["    tilings"]);
    assert_eq!(marked(&code["listings"]["python"], "dead-end"), ["    return tilings"]);
    assert_eq!(marked(&code["listings"]["java"], "dead-end"), ["    return tilings;"]);
}

#[test]
fn rust_is_the_end_of_the_real_file() {
    let lines = &Code::new(Problem::Boggle, true).listings[&Language::Rust].lines;
    assert!(lines[0].comment.as_ref().unwrap().starts_with("The number of ways"));
    let code = lines.iter().filter(|line| line.comment.is_none()).map(|line| line.code).join("\n");
    let mut file = boggle::TEXTBOOK_SOURCE.lines().filter(|line| !line.trim().starts_with("//"));
    assert!(file.join("\n").ends_with(&code));
}

#[test]
fn all_but_rust_fit_a_side_pane() {
    for problem in Problem::ALL {
        let mut listings = Code::new(problem, true).listings;
        listings.remove(&Language::Rust);
        for line in listings.values().flat_map(|listing| &listing.lines) {
            assert!(line.code.chars().count() <= 72, "{problem:?}: {}", line.code);
        }
    }
}
