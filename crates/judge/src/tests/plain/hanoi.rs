//! The six problems about disks. Pegs count from 1, so the third of three is `6 - from - to`.

use std::collections::VecDeque;

use crate::tests::reader::Reader;

/// boj-11729 and boj-1914. The first never has more than 20 disks.
pub(crate) fn moves(input: &mut Reader<'_>) -> String {
    let disks = input.number();
    let mut output = format!("{}\n", (1u128 << disks) - 1);
    if disks <= 20 {
        move_tower(disks, 1, 3, &mut output);
    }
    output
}

fn move_tower(disks: usize, from: u8, to: u8, output: &mut String) {
    if disks == 0 {
        return;
    }
    let spare = 6 - from - to;
    move_tower(disks - 1, from, spare, output);
    output.extend([char::from(b'0' + from), ' ', char::from(b'0' + to), '\n']);
    move_tower(disks - 1, spare, to, output);
}

/// boj-23250.
pub(crate) fn kth_move(input: &mut Reader<'_>) -> String {
    let disks = input.number();
    find_move(disks, input.word().parse().unwrap(), 1, 3)
}

/// The largest disk makes the middle move. Before and after it, a smaller tower moves.
fn find_move(disks: usize, number: u64, from: u8, to: u8) -> String {
    let middle = 1 << (disks - 1);
    let spare = 6 - from - to;
    if number < middle {
        find_move(disks - 1, number, from, spare)
    } else if number > middle {
        find_move(disks - 1, number - middle, spare, to)
    } else {
        format!("{from} {to}\n")
    }
}

/// The peg of each disk of boj-2270, smallest disk first.
pub(crate) fn read_three_pegs(input: &mut Reader<'_>) -> Vec<usize> {
    let mut pegs = vec![0; input.number()];
    for (peg, height) in (1..).zip(input.numbers(3)) {
        for disk in input.numbers(height) {
            pegs[disk - 1] = peg;
        }
    }
    pegs
}

/// The binary digits of the fewest moves that gather all disks on `goal`, highest digit first.
pub(crate) fn moves_in_binary(pegs: &[usize], mut goal: usize) -> Vec<u32> {
    let mut digits = Vec::new();
    for &peg in pegs.iter().rev() {
        // A disk on the wrong peg sends the smaller ones to the third peg. Then it moves, and they
        // follow it as a tower, which together is a power of two.
        digits.push(u32::from(peg != goal));
        if peg != goal {
            goal = 6 - peg - goal;
        }
    }
    digits
}

/// boj-2270. It tries all three pegs; lists of digits of one length compare as their numbers do.
pub(crate) fn gather_soonest(input: &mut Reader<'_>) -> String {
    let pegs = read_three_pegs(input);
    let (digits, goal) = (1..=3).map(|goal| (moves_in_binary(&pegs, goal), goal)).min().unwrap();
    let moves = digits.iter().fold(0, |moves, digit| (2 * moves + digit) % 1_000_000);
    format!("{goal}\n{moves}\n")
}

/// boj-9942, by the recurrence of Frame and Stewart: park the top disks with four pegs, move the
/// others with three, and fetch the parked ones.
pub(crate) fn four_peg_towers(input: &mut Reader<'_>) -> String {
    let mut fewest: Vec<u128> = vec![0];
    for disks in 1..=1000 {
        // No answer comes near 2^100, so it never pays to move more than 100 disks with three pegs.
        let total = |others: usize| 2 * fewest[disks - others] + (1 << others) - 1;
        fewest.push((1..=disks.min(100)).map(total).min().unwrap());
    }
    let mut output = String::new();
    let mut case = 0;
    while !input.is_finished() {
        case += 1;
        output += &format!("Case {case}: {}\n", fewest[input.number()]);
    }
    output
}

/// algospot-hanoi4. A position is a number in base 4, with a digit for the peg of each disk.
pub(crate) fn gather_on_four_pegs(input: &mut Reader<'_>) -> String {
    input.cases(|case| {
        let disks = case.number();
        let mut start = 0;
        for peg in 0..4 {
            for _ in 0..case.number() {
                start += peg << (2 * (case.number() - 1));
            }
        }
        distances_from(start, disks).last().unwrap().unwrap()
    })
}

/// A breadth-first search. The last position has every digit 3, so all disks are on the last peg.
fn distances_from(start: usize, disks: usize) -> Vec<Option<u32>> {
    let mut distances = vec![None; 1 << (2 * disks)];
    distances[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        // From the smallest disk up: a disk moves between two pegs that hold no smaller one.
        let mut holds_smaller = [false; 4];
        for disk in 0..disks {
            let from = (position >> (2 * disk)) % 4;
            for to in 0..4 {
                let next = position - (from << (2 * disk)) + (to << (2 * disk));
                if !holds_smaller[from] && !holds_smaller[to] && distances[next].is_none() {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
            holds_smaller[from] = true;
        }
    }
    distances
}
