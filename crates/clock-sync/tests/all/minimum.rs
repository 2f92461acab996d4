//! The algebra against the plain search and a published table. Every answer's proof is checked.

use clock_sync::*;
use itertools::Itertools;
use proptest::prelude::*;

/// Checks that the presses solve the clocks, or that the certificate holds.
fn verify(outcome: &Outcome, switches: &[Vec<usize>], positions: &[u32], modulus: u32) {
    match outcome {
        Outcome::Solved(presses) => {
            let mut turned = positions.to_vec();
            for (switch, times) in switches.iter().zip_eq(presses.per_switch()) {
                switch.iter().for_each(|&clock| turned[clock] += times);
            }
            assert!(turned.iter().all(|position| position % modulus == 0));
        }
        Outcome::Impossible(certificate) => {
            let weights = certificate.weights();
            assert!(switches.iter().all(|switch| {
                switch.iter().map(|&clock| weights[clock]).sum::<u32>() % modulus == 0
            }));
            assert_ne!(
                weights.iter().zip_eq(positions).map(|(weight, at)| weight * at).sum::<u32>()
                    % modulus,
                0
            );
        }
    }
}

fn wiring_of(lights: &Lights) -> (Vec<Vec<usize>>, Vec<u32>) {
    let grid = lights.grid();
    let switches = (0..grid.cells().len()).map(|cell| grid.beside(cell).chain([cell]).collect());
    (switches.collect(), grid.cells().iter().map(|&on| on.into()).collect())
}

proptest! {
    /// So few clocks make dependent, repeated and empty switches common.
    #[test]
    fn any_wiring_agrees_with_the_textbook(
        modulus in 2..=12u32,
        clocks in 1..5usize,
        masks in prop::collection::vec(0..16usize, 0..12),
        shown in prop::collection::vec(0..12u32, 4),
    ) {
        let affordable = 50_000u32.ilog(modulus) as usize;
        let switches = masks.iter().take(affordable).map(|mask| (0..clocks).filter(|clock| mask >> clock & 1 == 1).collect()).collect_vec();
        let mut positions = shown[..clocks].iter().map(|position| position % modulus).collect_vec();
        let wiring = Wiring::new(Dial::new(modulus as usize)?, clocks, switches.clone())?;
        let outcome = ClockSync::new(wiring.clone(), positions.clone())?.solve(&Limits::default())?;
        verify(&outcome, &switches, &positions, modulus);
        prop_assert_eq!(outcome.total(), textbook::fewest_presses(&switches, &mut positions, modulus).map(u64::from));
    }

    #[test]
    fn lights_agree_with_the_general_solver(rows in 1..10usize, columns in 1..10usize, seed in any::<u128>(), from_presses in any::<bool>()) {
        let random = Lights::new(rows, columns, |row, column| seed >> (row * columns + column) & 1 == 1)?;
        let (switches, pressed) = wiring_of(&random);
        let flipped = |row: usize, column: usize| switches[row * columns + column].iter().map(|&cell: &usize| pressed[cell]).sum::<u32>() % 2 == 1;
        let lights = if from_presses { Lights::new(rows, columns, flipped)? } else { random };
        let (outcome, positions) = (lights.solve(&Limits::default())?, wiring_of(&lights).1);
        verify(&outcome, &switches, &positions, 2);
        let wiring = Wiring::new(Dial::new(2)?, rows * columns, switches)?;
        prop_assert_eq!(outcome.total(), ClockSync::new(wiring.clone(), positions)?.solve(&Limits::default())?.total());
    }

    #[test]
    fn no_text_panics_a_reader(text in "[0-9 ,;|\r\nOa#\"]{0,30}") {
        if let Ok(positions) = Dial::HOURS.parse(&text) {
            let printed = positions.iter().map(|&position| Dial::HOURS.shown(position)).join(" ");
            prop_assert_eq!(Dial::HOURS.parse(&printed), Ok(positions));
        }
        if let Ok(wiring) = Wiring::parse(Dial::HOURS, 10, &text) {
            prop_assert!(ClockSync::new(wiring.clone(), vec![1; 10])?.solve(&Limits::default()).is_ok());
        }
        if let Ok(lights) = text.parse::<Lights>() {
            prop_assert_eq!(lights.grid().draw(|&on| if on { 'O' } else { '#' }).parse(), Ok(lights));
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_switch_of_the_standard_wiring_is_pressed_the_tenth_too() {
    let wiring = Wiring::standard(Dial::HOURS);
    for switch in wiring.switches() {
        let mut positions =
            (0..16).map(|clock| if switch.contains(&clock) { 3 } else { 0 }).collect_vec();
        assert_eq!(
            ClockSync::new(wiring.clone(), positions.clone())
                .unwrap()
                .solve(&Limits::default())
                .unwrap()
                .total(),
            Some(1)
        );
        assert_eq!(textbook::fewest_presses(wiring.switches(), &mut positions, 4), Some(1));
    }
}

#[test]
fn lit_squares_match_the_oeis() {
    // A075464
    for (side, fewest) in [
        (1, 1),
        (2, 4),
        (3, 5),
        (4, 4),
        (5, 15),
        (9, 25),
        (11, 55),
        (16, 104),
        (19, 141),
        (23, 231),
        (32, 428),
        (33, 469),
    ] {
        let outcome =
            Lights::new(side, side, |_, _| true).unwrap().solve(&Limits::default()).unwrap();
        assert_eq!(outcome.total(), Some(fewest), "{side}");
    }
}

#[test]
fn wide_grids_are_solved_and_a_huge_kernel_is_not_called_minimal() {
    for (rows, columns) in [(79, 79), (100, 100), (64, 130), (129, 65)] {
        let lights = Lights::new(rows, columns, |_, _| true).unwrap();
        let outcome = lights.solve(&Limits::default());
        assert_eq!(
            matches!(outcome, Err(Unproved { limit: LimitError::Size { .. }, .. })),
            rows == 79
        );
        let (switches, positions) = wiring_of(&lights);
        verify(
            &outcome.unwrap_or_else(|unproved| Outcome::Solved(unproved.best.unwrap())),
            &switches,
            &positions,
            2,
        );
    }
}

#[test]
fn a_limit_leaves_an_unproved_solution() {
    let wiring = Wiring::parse(Dial::HOURS, 2, "0|1|0 1").unwrap();
    wiring.kernel_size(&Limits::default()).unwrap();
    let cancelled = Limits::default();
    cancelled.cancel();
    let unproved =
        ClockSync::new(wiring.clone(), vec![3, 3]).unwrap().solve(&cancelled).unwrap_err();
    verify(&Outcome::Solved(unproved.best.unwrap()), wiring.switches(), &[3, 3], 4);
}
