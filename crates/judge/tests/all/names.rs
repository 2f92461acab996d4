//! What a problem may be called.

use judge::{ErrorKind, Problem};

#[test]
fn every_problem_answers_to_its_id_and_to_the_part_after_the_dash() {
    for problem in Problem::all() {
        let (_, short) = problem.id().split_once('-').unwrap();
        for name in [problem.id(), short, &short.to_uppercase()] {
            assert_eq!(Problem::find(name).map(Problem::id), Some(problem.id()), "{name}");
        }
    }
}

#[test]
fn a_korean_title_is_found_however_it_is_spaced_or_composed() {
    for (name, id) in [
        ("N과 M (1)", "boj-15649"),
        ("n과m 12", "boj-15666"),
        ("게임판덮기", "algospot-boardcover"),
        ("게임판 덮기 2", "algospot-boardcover2"),
        ("\u{1109}\u{1169}\u{1111}\u{116e}\u{11bc}", "algospot-picnic"),
    ] {
        assert_eq!(Problem::find(name).map(Problem::id), Some(id), "{name}");
    }
    for name in ["", "-", "boj", "240", "N과 M"] {
        assert!(Problem::find(name).is_none(), "{name}");
    }
}

#[test]
fn a_shared_title_names_both_problems() {
    let error = "하노이 탑".parse::<&Problem>().unwrap_err();
    assert!(matches!(error.kind(), Some(ErrorKind::AmbiguousProblem { .. })));
    assert_eq!(error.to_string(), "`하노이 탑` could be boj-1914 or boj-2270; give the ID");
}
