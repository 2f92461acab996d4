//! Answers cases with the Rust listings: one case a line in, and one answer a line out. A case is a
//! problem's name and then whole numbers. `cases.rs` says what they mean.

#![allow(dead_code)]

mod board_cover;
mod boggle;
mod clock_sync;
mod combination;
mod hanoi;
mod permutation;
mod picnic;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static CALLS: AtomicUsize = AtomicUsize::new(0);

fn count_call() {
    CALLS.fetch_add(1, Relaxed);
}

struct Input<'a>(std::str::SplitWhitespace<'a>);

impl Input<'_> {
    fn number(&mut self) -> usize {
        self.0.next().unwrap().parse().unwrap()
    }

    fn list<T>(&mut self, convert: fn(usize) -> T) -> Vec<T> {
        (0..self.number()).map(|_| convert(self.number())).collect()
    }

    fn rows<T>(&mut self, convert: fn(usize) -> T) -> Vec<Vec<T>> {
        (0..self.number()).map(|_| self.list(convert)).collect()
    }
}

fn answer(problem: &str, mut input: Input<'_>) -> String {
    let (same, flag, letter) = (|it| it, |it| it == 1, |it| char::from(it as u8));
    match problem {
        "hanoi" => {
            let moves = hanoi::moves(input.number());
            format!("{:?}", Vec::from_iter(moves.into_iter().map(<[u8; 2]>::from)))
        }
        "permutation" => {
            format!("{:?}", permutation::permutations(&input.list(same), input.number()))
        }
        "combination" => {
            format!("{:?}", combination::combinations(&input.list(same), input.number()))
        }
        "boggle" => {
            let (board, word) = (input.rows(letter), input.list(letter));
            boggle::count_paths(&board, &word, input.number() == 1, &mut Vec::new()).to_string()
        }
        "picnic" => {
            let friends = input.rows(flag);
            picnic::count_pairings(&friends, &mut vec![false; friends.len()]).to_string()
        }
        "board-cover" => board_cover::count_tilings(&mut input.rows(flag)).to_string(),
        _ => {
            let (switches, mut clocks) = (input.rows(same), input.list(|it| it as u32));
            let fewest = clock_sync::fewest_presses(&switches, &mut clocks, input.number() as u32);
            fewest.map_or(-1, i64::from).to_string()
        }
    }
}

fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let (problem, numbers) = line.split_once(' ').unwrap();
        let answer = answer(problem, Input(numbers.split_whitespace()));
        println!("{answer} in {} calls", CALLS.swap(0, Relaxed));
    }
}
