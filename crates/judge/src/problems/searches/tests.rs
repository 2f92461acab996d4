//! A search obeys its problem's rules, so its solutions give the judge's answer.

use backtracking_core::{StepKind, Trace};
use itertools::Itertools;

use crate::problems::comparing::Ruling;
use crate::{CaseSearch, Limits, Problem};

fn whole_trace(search: &CaseSearch) -> Trace {
    search.with_steps(|steps| steps.trace(usize::MAX, &Limits::default())).unwrap().unwrap()
}

/// Compares the answer to each edge case with what `conclude` makes of the solutions of its searches.
fn compare(id: &str, conclude: fn(&[&str]) -> String) {
    let (problem, limits) = (Problem::find(id).unwrap(), Limits::default());
    for input in problem.format.edge_cases() {
        let mut concluded = Vec::new();
        for search in problem.searches(&input).unwrap() {
            let trace = whole_trace(&search.unwrap());
            let solutions = trace.steps().iter().filter(|step| step.kind == StepKind::Solution);
            concluded.push(conclude(&solutions.map(|step| step.text.as_str()).collect_vec()));
        }
        let mut answer = Vec::new();
        problem.answer(&input, &limits, &mut answer).unwrap();
        let answer = String::from_utf8(answer).unwrap().replace("\n\n", "\n");
        assert_eq!(concluded.join("\n"), answer.trim_end(), "{id} on\n{input}");
    }
}

fn first_number(text: &&str) -> i32 {
    text.split(' ').find_map(|word| word.parse().ok()).unwrap()
}

#[test]
fn the_solutions_are_the_lines_of_a_list() {
    let n_and_m = (15649..=15652).chain(15654..=15657).chain(15663..=15666);
    for number in n_and_m.chain([6603, 10974, 1759]) {
        compare(&format!("boj-{number}"), |solutions| solutions.join("\n"));
    }
}

#[test]
fn the_solutions_are_as_many_as_a_count() {
    for id in ["algospot-picnic", "algospot-boardcover", "boj-9663", "boj-1182"] {
        compare(id, |solutions| solutions.len().to_string());
    }
}

#[test]
fn the_best_solution_is_the_answer() {
    compare("algospot-boardcover2", |solutions| {
        solutions.iter().map(first_number).max().unwrap().to_string()
    });
    compare("boj-14927", |solutions| {
        solutions.iter().map(first_number).min().unwrap_or(-1).to_string()
    });
    for id in ["boj-14889", "boj-10971"] {
        compare(id, |solutions| solutions.iter().map(first_number).min().unwrap().to_string());
    }
    compare("boj-2798", |solutions| solutions.iter().map(first_number).max().unwrap().to_string());
    compare("boj-14888", |solutions| {
        let (least, most) = solutions.iter().map(first_number).minmax().into_option().unwrap();
        format!("{most}\n{least}")
    });
}

#[test]
fn the_sudoku_of_the_search_is_accepted() {
    let problem = Problem::find("boj-2580").unwrap();
    let search = problem.searches(&problem.example()).unwrap().next().unwrap().unwrap();
    let trace = whole_trace(&search);
    let solved = trace.steps().iter().find(|step| step.kind == StepKind::Solution).unwrap();
    let output = solved.text.split(' ').map(|row| row.chars().join(" ")).join("\n");
    assert_eq!((problem.check_other)(&problem.example(), &output), Ruling::Right, "{output}");
}
