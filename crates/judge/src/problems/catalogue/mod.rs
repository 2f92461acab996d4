//! The table of problems. To add one, write its `Format` in a file here and its statements in
//! `../statements/`. Give it a row, a plain solution in `src/tests/answers.rs`, and a place in the
//! playground's `practice/course.js`.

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
use crate::problems::comparing::Ruling;
use crate::problems::problem::Problem;
use n_and_m::{ANY, ASCENDING, DIFFERENT, FREELY, MAYBE_EQUAL, NEVER, ONE_TO_N, n_and_m};

macro_rules! row {
    ($id:literal, $korean_title:literal, $format:expr) => {{
        let statements = [
            include_str!(concat!("../statements/en/", $id, ".txt")),
            include_str!(concat!("../statements/ko/", $id, ".txt")),
        ];
        let check_other = |_: &str, _: &str| Ruling::DIFFERENT;
        Problem { id: $id, korean_title: $korean_title, statements, format: $format, check_other }
    }};
}

#[rustfmt::skip]
const TABLE: &[Problem] = &[
    row!("algospot-boggle", "보글 게임", &Cases { most: 50, case: boggle_words::WORDS }),
    row!("algospot-picnic", "소풍", &Cases { most: 50, case: picnic::PAIRINGS }),
    row!("algospot-boardcover", "게임판 덮기", &Cases { most: 30, case: tiling::TILING }),
    row!("algospot-boardcover2", "게임판 덮기 2", &Cases { most: 100, case: packing::PACKING }),
    row!("algospot-clocksync", "시계 맞추기", &Cases { most: 30, case: clocks::CLOCK_SYNC }),
    row!("algospot-hanoi4", "하노이의 네 탑", &Cases { most: 50, case: hanoi_positions::FOUR_PEGS }),
    row!("boj-11729", "하노이 탑 이동 순서", &hanoi_towers::MOVES),
    row!("boj-1914", "하노이 탑", &hanoi_towers::TALL_TOWER),
    row!("boj-23250", "하노이 탑 K", &hanoi_towers::KTH_MOVE),
    row!("boj-2270", "하노이 탑", &hanoi_positions::GATHER),
    row!("boj-9942", "하노이의 네 탑", &hanoi_towers::FOUR_PEG_TOWERS),
    row!("boj-10972", "다음 순열", &orders::NEXT),
    row!("boj-10973", "이전 순열", &orders::PREVIOUS),
    row!("boj-10974", "모든 순열", &orders::ALL),
    row!("boj-1722", "순열의 순서", &ranks::RANKS),
    row!("boj-6603", "로또", &lotto::LOTTO),
    row!("boj-2407", "조합", &binomial::BINOMIAL),
    row!("boj-9202", "", &boggle_score::SCORES),
    row!("boj-14939", "불 끄기", &lights::TEN_BY_TEN),
    row!("boj-14927", "전구 끄기", &lights::N_BY_N),
    row!("boj-15649", "N과 M (1)", &n_and_m::<ANY, NEVER, ONE_TO_N>()),
    row!("boj-15650", "N과 M (2)", &n_and_m::<ASCENDING, NEVER, ONE_TO_N>()),
    row!("boj-15651", "N과 M (3)", &n_and_m::<ANY, FREELY, ONE_TO_N>()),
    row!("boj-15652", "N과 M (4)", &n_and_m::<ASCENDING, FREELY, ONE_TO_N>()),
    row!("boj-15654", "N과 M (5)", &n_and_m::<ANY, NEVER, DIFFERENT>()),
    row!("boj-15655", "N과 M (6)", &n_and_m::<ASCENDING, NEVER, DIFFERENT>()),
    row!("boj-15656", "N과 M (7)", &n_and_m::<ANY, FREELY, DIFFERENT>()),
    row!("boj-15657", "N과 M (8)", &n_and_m::<ASCENDING, FREELY, DIFFERENT>()),
    row!("boj-15663", "N과 M (9)", &n_and_m::<ANY, NEVER, MAYBE_EQUAL>()),
    row!("boj-15664", "N과 M (10)", &n_and_m::<ASCENDING, NEVER, MAYBE_EQUAL>()),
    row!("boj-15665", "N과 M (11)", &n_and_m::<ANY, FREELY, MAYBE_EQUAL>()),
    row!("boj-15666", "N과 M (12)", &n_and_m::<ASCENDING, FREELY, MAYBE_EQUAL>()),
    row!("boj-9663", "N-Queen", &queens::QUEENS),
    Problem { check_other: sudoku::check_other, ..row!("boj-2580", "스도쿠", &sudoku::SUDOKU) },
    row!("boj-1182", "부분수열의 합", &subset_sums::SUBSET_SUMS),
    row!("boj-1759", "암호 만들기", &passwords::PASSWORDS),
    row!("boj-14888", "연산자 끼워넣기", &operators::EXPRESSIONS),
    row!("boj-14889", "스타트와 링크", &teams::TEAMS),
    row!("boj-2447", "별 찍기 - 10", &carpet::CARPET),
    row!("boj-1074", "Z", &z_order::Z_ORDER),
    row!("boj-2798", "블랙잭", &blackjack::BLACKJACK),
    row!("boj-10971", "외판원 순회 2", &tours::TOURS),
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
