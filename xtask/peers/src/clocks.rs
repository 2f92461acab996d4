//! The algebra, against the plain search and a general solver.

use backtracking_core::Random;
use clock_sync::{Dial, Lights, Limits, Wiring, textbook};
use itertools::Itertools;

use crate::measure::{compare, on_threads, print_ratio, python, timed};

pub fn run(_: &crate::Options) {
    let (switches, limits, mut random) =
        (Wiring::standard(Dial::HOURS).switches().to_vec(), Limits::default(), Random::new(1));
    let solvable = |_| {
        let mut positions = vec![0; 16];
        (0..60)
            .flat_map(|_| &switches[random.below(switches.len())])
            .for_each(|&clock| positions[clock] = (positions[clock] + 1) % 4);
        positions
    };
    let states = (0..30).map(solvable).collect_vec();
    let ours = || {
        let wiring = Wiring::standard(Dial::HOURS);
        states
            .iter()
            .map(|state| {
                clock_sync::ClockSync::new(wiring.clone(), state.clone())
                    .unwrap()
                    .solve(&limits)
                    .unwrap()
                    .total()
            })
            .collect_vec()
    };
    let plain = || {
        states
            .iter()
            .map(|state| textbook::fewest_presses(&switches, &mut state.clone(), 4).map(u64::from))
            .collect_vec()
    };
    compare(
        "30 solvable clock states, elimination included",
        "the textbook search",
        1000.0,
        ours,
        plain,
    );

    if let Some((theirs, answer)) = python("cp_sat.py", "ortools", "19") {
        let (ours, fewest) = timed(on_threads(1, || {
            Lights::new(19, 19, |_, _| true).unwrap().solve(&limits).unwrap().total().unwrap()
        }));
        let (status, best) = answer.split_once(' ').unwrap();
        assert!(
            best.parse::<u64>().ok().is_none_or(|best| if status == "OPTIMAL" {
                best == fewest
            } else {
                best >= fewest
            }),
            "CP-SAT disagrees"
        );
        let work = format!("Lights Out on 19 by 19, {fewest} presses");
        if status == "OPTIMAL" {
            print_ratio(&work, ours, "OR-Tools CP-SAT", theirs, 0.0);
        } else {
            // Its time is only its limit, so there is no ratio.
            println!(
                "| {work} | {ours:.1?} | OR-Tools CP-SAT (its best: {best}) | no proof in {theirs:.0?} | | |"
            );
        }
    }
}
