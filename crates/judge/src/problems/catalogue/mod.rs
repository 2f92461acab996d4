//! The table of problems. To add one, write its `Format` in a file here and its statement in
//! `../statements/`, give it a row, and give it a plain solution in `src/tests/answers.rs`.

mod binomial;
mod blackjack;
mod boggle_score;
mod boggle_words;
mod carpet;
mod clocks;
mod dots;
mod hanoi_positions;
mod hanoi_towers;
mod letters;
mod lights;
mod lotto;
mod matrix;
mod n_and_m;
mod names;
mod operators;
mod orders;
mod packing;
mod passwords;
mod picnic;
mod prelude;
mod queens;
mod ranks;
mod subset_sums;
mod sudoku;
mod teams;
mod text;
mod tiling;
mod tours;
mod z_order;

use crate::problems::cases::Cases;
use crate::problems::problem::Problem;
use n_and_m::{NAndM, Order::*, Repeats::*, Values::*};

macro_rules! row {
    ($id:literal, $korean_title:literal, $title:literal, $format:expr) => {{
        let statement = include_str!(concat!("../statements/", $id, ".txt"));
        Problem { id: $id, korean_title: $korean_title, title: $title, statement, format: $format }
    }};
}

#[rustfmt::skip]
const TABLE: &[Problem] = &[
    row!("algospot-boggle", "보글 게임", "Find words on a board, with reuse", &Cases { most: 50, case: boggle_words::Words }),
    row!("algospot-picnic", "소풍", "Count the pairings of friends", &Cases { most: 50, case: picnic::Pairings }),
    row!("algospot-boardcover", "게임판 덮기", "Count the tilings by L-trominoes", &Cases { most: 30, case: tiling::Tiling }),
    row!("algospot-boardcover2", "게임판 덮기 2", "Pack the most copies of one piece", &Cases { most: 100, case: packing::Packing }),
    row!("algospot-clocksync", "시계 맞추기", "Set sixteen clocks to 12", &Cases { most: 30, case: clocks::Clocks }),
    row!("algospot-hanoi4", "하노이의 네 탑", "Gather disks on the last of four pegs", &Cases { most: 50, case: hanoi_positions::FourPegs }),
    row!("boj-11729", "하노이 탑 이동 순서", "List the moves of a tower", &hanoi_towers::Moves { disks: 1..=20, listed_up_to: usize::MAX }),
    row!("boj-1914", "하노이 탑", "Count the moves of a tall tower", &hanoi_towers::Moves { disks: 1..=100, listed_up_to: 20 }),
    row!("boj-23250", "하노이 탑 K", "Find move K of a tower", &hanoi_towers::KthMove),
    row!("boj-2270", "하노이 탑", "Gather disks on the quickest peg", &hanoi_positions::Gather),
    row!("boj-9942", "하노이의 네 탑", "Count the moves of towers on four pegs", &hanoi_towers::FourPegTowers),
    row!("boj-10972", "다음 순열", "The next permutation", &orders::Step { forward: true }),
    row!("boj-10973", "이전 순열", "The previous permutation", &orders::Step { forward: false }),
    row!("boj-10974", "모든 순열", "List all permutations", &orders::All),
    row!("boj-1722", "순열의 순서", "Rank and unrank permutations", &ranks::Ranks),
    row!("boj-6603", "로또", "List the choices of six numbers", &lotto::Lotto),
    row!("boj-2407", "조합", "An exact binomial", &binomial::Binomial),
    row!("boj-9202", "", "Score Boggle boards", &boggle_score::Scores),
    row!("boj-14939", "불 끄기", "Lights Out on 10 by 10", &lights::LightsOut { sides: 10..=10 }),
    row!("boj-14927", "전구 끄기", "Lights Out on N by N", &lights::LightsOut { sides: 2..=18 }),
    row!("boj-15649", "N과 M (1)", "Permutations of 1..N", &NAndM(Any, Never, OneToN)),
    row!("boj-15650", "N과 M (2)", "Combinations of 1..N", &NAndM(Ascending, Never, OneToN)),
    row!("boj-15651", "N과 M (3)", "Permutations of 1..N, with repetition", &NAndM(Any, Freely, OneToN)),
    row!("boj-15652", "N과 M (4)", "Combinations of 1..N, with repetition", &NAndM(Ascending, Freely, OneToN)),
    row!("boj-15654", "N과 M (5)", "Permutations of a list", &NAndM(Any, Never, Different)),
    row!("boj-15655", "N과 M (6)", "Combinations of a list", &NAndM(Ascending, Never, Different)),
    row!("boj-15656", "N과 M (7)", "Permutations of a list, with repetition", &NAndM(Any, Freely, Different)),
    row!("boj-15657", "N과 M (8)", "Combinations of a list, with repetition", &NAndM(Ascending, Freely, Different)),
    row!("boj-15663", "N과 M (9)", "Permutations of a list with equal values", &NAndM(Any, Never, MaybeEqual)),
    row!("boj-15664", "N과 M (10)", "Combinations of a list with equal values", &NAndM(Ascending, Never, MaybeEqual)),
    row!("boj-15665", "N과 M (11)", "Permutations of a list with equal values, with repetition", &NAndM(Any, Freely, MaybeEqual)),
    row!("boj-15666", "N과 M (12)", "Combinations of a list with equal values, with repetition", &NAndM(Ascending, Freely, MaybeEqual)),
    row!("boj-9663", "N-Queen", "Count the ways to place N queens", &queens::Queens),
    row!("boj-2580", "스도쿠", "Fill in a sudoku", &sudoku::Sudoku),
    row!("boj-1182", "부분수열의 합", "Count the subsets with a sum", &subset_sums::SubsetSums),
    row!("boj-1759", "암호 만들기", "List the passwords with a vowel and two consonants", &passwords::Passwords),
    row!("boj-14888", "연산자 끼워넣기", "Put operators between numbers", &operators::Operators),
    row!("boj-14889", "스타트와 링크", "Split players into two even teams", &teams::Teams),
    row!("boj-2447", "별 찍기 - 10", "Draw the Sierpinski carpet", &carpet::Carpet),
    row!("boj-1074", "Z", "Number a cell in Z order", &z_order::ZOrder),
    row!("boj-2798", "블랙잭", "Choose the best three cards", &blackjack::Blackjack),
    row!("boj-10971", "외판원 순회 2", "Find the cheapest tour of the cities", &tours::Tours),
];

impl Problem {
    /// Every problem.
    ///
    /// # Examples
    /// ```
    /// let first = &judge::Problem::all()[0];
    /// assert_eq!(first.id(), "algospot-boggle");
    /// ```
    pub fn all() -> &'static [Self] {
        TABLE
    }
}
