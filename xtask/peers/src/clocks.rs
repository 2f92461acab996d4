//! The algebra, against the plain search and a general solver.

use backtracking_core::Random;
use clock_sync::{ClockSync, Dial, Lights, Limits, Wiring, textbook};
use itertools::Itertools;

use crate::measure::{compare, on_threads, print_ratio, python, shown, timed};

pub fn run() {
    let switches = Wiring::standard(Dial::HOURS).switches().to_vec();
    let (limits, mut random) = (Limits::default(), Random::new(1));
    let solvable = |_| {
        let mut positions = vec![0; 16];
        for &clock in (0..60).flat_map(|_| &switches[random.below(switches.len())]) {
            positions[clock] = (positions[clock] + 1) % 4;
        }
        positions
    };
    let states = (0..30).map(solvable).collect_vec();
    let ours = || {
        let wiring = Wiring::standard(Dial::HOURS);
        let puzzles = states.iter().map(|state| ClockSync::new(wiring.clone(), state.clone()));
        puzzles.map(|puzzle| puzzle.unwrap().solve(&limits).unwrap().total()).collect_vec()
    };
    let fewest = |mut state: Vec<u32>| textbook::fewest_presses(&switches, &mut state, 4);
    let plain = || states.iter().map(|state| fewest(state.clone()).map(u64::from)).collect_vec();
    compare("30 solvable clock states, elimination included", "the textbook search", ours, plain);

    let Some((theirs, answer)) = python("cp_sat.py", "ortools", "19") else { return };
    let (ours, fewest) = timed(on_threads(1, || {
        Lights::new(19, 19, |_, _| true).unwrap().solve(&limits).unwrap().total().unwrap()
    }));
    let (status, best) = answer.split_once(' ').unwrap();
    let work = format!("Lights Out on 19 by 19, {fewest} presses");
    if status == "OPTIMAL" {
        assert_eq!(best.parse(), Ok(fewest), "CP-SAT disagrees");
        print_ratio(&work, ours, "OR-Tools CP-SAT", theirs);
    } else {
        assert!(!best.parse().is_ok_and(|best: u64| best < fewest), "CP-SAT disagrees");
        // Its time is only its limit, so there is no ratio.
        let peer = format!("OR-Tools CP-SAT (its best: {best})");
        println!("| {work} | {} | {peer} | no proof in {} | |", shown(ours), shown(theirs));
    }
}
