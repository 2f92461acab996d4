//! Random inputs for the listings, each with the answer of the library's fast method, and the
//! number of calls that the player shows.
//!
//! An input is whole numbers. A list starts with its length, and a table with its number of rows.

use backtracking_core::{Limits, Random, Trace};
use board_cover::BoardCover;
use boggle::{Boggle, Rules};
use clock_sync::{ClockSync, Dial, Wiring};
use combination::Combinations;
use hanoi::Hanoi;
use itertools::Itertools;
use permutation::Permutations;
use picnic::Picnic;
use pictures::listings::Problem;

pub(crate) struct Case {
    pub(crate) problem: Problem,
    pub(crate) input: String,
    pub(crate) answer: String,
    pub(crate) calls: usize,
}

pub(crate) fn random_case(problem: Problem, random: &mut Random) -> Case {
    let (input, answer, trace) = match problem {
        Problem::Hanoi => hanoi(random),
        Problem::Permutation => selection(random, true),
        Problem::Combination => selection(random, false),
        Problem::Boggle => boggle(random),
        Problem::Picnic => picnic(random),
        Problem::BoardCover => board_cover(random),
        Problem::ClockSync => clock_sync(random),
    };
    Case { problem, input, answer, calls: trace.nodes() }
}

/// The number of disks; every move.
fn hanoi(random: &mut Random) -> (String, String, Trace) {
    let disks = 1 + random.below(7);
    let solution = Hanoi::tower(disks).unwrap().solve(&Limits::default()).unwrap();
    let moves = solution.moves().map(|step| [step.from, step.to]).collect_vec();
    (
        disks.to_string(),
        format!("{moves:?}"),
        solution.explain(usize::MAX, &Limits::default()).unwrap(),
    )
}

/// The items and how many to pick; every result, in order.
fn selection(random: &mut Random, is_ordered: bool) -> (String, String, Trace) {
    let length = random.below(6);
    let items = numbers(random, length, 9);
    // For an order of more items than there are, the player says that the calls differ.
    let k = random.below(length + if is_ordered { 1 } else { 3 });
    let (results, trace) = if is_ordered {
        let orders = Permutations::new(items.clone(), k).unwrap();
        (orders.iter().collect_vec(), orders.explain(usize::MAX, &Limits::default()).unwrap())
    } else {
        let sets = Combinations::new(items.clone(), k).unwrap();
        (sets.iter().collect_vec(), sets.explain(usize::MAX, &Limits::default()).unwrap())
    };
    (format!("{} {k}", list(&items)), format!("{results:?}"), trace)
}

/// The board and the word as character codes, and 1 for reuse; the number of paths.
fn boggle(random: &mut Random) -> (String, String, Trace) {
    let (rows, columns, length) = (2 + random.below(3), 1 + random.below(4), 1 + random.below(7));
    let mut letters = |length| -> Vec<usize> {
        numbers(random, length, 3).iter().map(|letter| usize::from(b'a') + letter).collect()
    };
    let board = (0..rows).map(|_| letters(columns)).collect_vec();
    let word = letters(length);
    let mut rules = Rules::default();
    rules.reuse = random.below(2) == 1;
    let input = format!("{} {} {}", table(&board), list(&word), u8::from(rules.reuse));

    let spell = |codes: &Vec<usize>| codes.iter().map(|&code| char::from(code as u8)).join("");
    let (board, word) = (board.iter().map(spell).join("\n"), spell(&word));
    let game = Boggle::new(board.parse().unwrap(), word.parse().unwrap(), rules);
    (
        input,
        game.count(&Limits::default()).unwrap().to_string(),
        game.explain(usize::MAX, &Limits::default()).unwrap(),
    )
}

/// Who is whose friend, as a table of 0 and 1; the number of pairings.
fn picnic(random: &mut Random) -> (String, String, Trace) {
    let people = 1 + random.below(10);
    let everyone = (0..people).cartesian_product(0..people);
    let pairs = everyone.filter(|(one, other)| one < other && random.below(3) > 0).collect_vec();
    let mut friends = vec![vec![0; people]; people];
    for &(one, other) in &pairs {
        (friends[one][other], friends[other][one]) = (1, 1);
    }
    let names = (0..people).map(|person| person.to_string()).collect_vec();
    let picnic = Picnic::new(names, pairs).unwrap();
    let count = picnic.count(&Limits::default()).unwrap();
    (table(&friends), count.to_string(), picnic.explain(usize::MAX, &Limits::default()).unwrap())
}

/// The board, with 1 for a free cell; the number of tilings.
fn board_cover(random: &mut Random) -> (String, String, Trace) {
    let (rows, columns) = (2 + random.below(5), 2 + random.below(5));
    let mut free = vec![vec![1; columns]; rows];
    // Most boards have no tiling, so block only as many cells as leave a multiple of three.
    for cell in random.distinct(rows * columns % 3, rows * columns) {
        free[cell / columns][cell % columns] = 0;
    }
    let drawing =
        free.iter().map(|row| row.iter().map(|&cell| ["#", "."][cell]).join("")).join("\n");
    let cover = drawing.parse::<BoardCover>().unwrap();
    let count = cover.count(&Limits::default()).unwrap();
    (table(&free), count.to_string(), cover.explain(usize::MAX, &Limits::default()).unwrap())
}

/// The switches, the clocks and the number of positions; the fewest presses, or -1.
fn clock_sync(random: &mut Random) -> (String, String, Trace) {
    let (count, positions) = (1 + random.below(4), 2 + random.below(4));
    let clocks = numbers(random, count, positions);
    let switches = (0..1 + random.below(5))
        .map(|_| {
            let wired = 1 + random.below(count);
            random.distinct(wired, count)
        })
        .collect_vec();
    let input = format!("{} {} {positions}", table(&switches), list(&clocks));

    let wiring = Wiring::new(Dial::new(positions).unwrap(), count, switches).unwrap();
    let puzzle =
        ClockSync::new(wiring, clocks.iter().map(|&clock| clock as u32).collect()).unwrap();
    let fewest = puzzle.solve(&Limits::default()).unwrap().total();
    (
        input,
        fewest.map_or("-1".to_owned(), |presses| presses.to_string()),
        puzzle.explain(usize::MAX, &Limits::default()).unwrap(),
    )
}

fn numbers(random: &mut Random, length: usize, bound: usize) -> Vec<usize> {
    (0..length).map(|_| random.below(bound)).collect()
}

fn list(numbers: &[usize]) -> String {
    format!("{} {}", numbers.len(), numbers.iter().join(" "))
}

fn table(rows: &[Vec<usize>]) -> String {
    format!("{} {}", rows.len(), rows.iter().map(|row| list(row)).join(" "))
}
