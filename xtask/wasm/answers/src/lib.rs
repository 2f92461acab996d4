//! One question for each library. `check.mjs` asks them and knows the answers.

use std::error::Error;
use std::time::Duration;

use hanoi::Limits;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

type Answer = Result<String, Box<dyn Error>>;

/// Answers the named question within a time limit, so that the clock is read.
#[wasm_bindgen]
pub fn answer(question: &str, milliseconds: u32) -> Result<String, JsError> {
    // If the clock stood still, the memory limit would end the hopeless question.
    let timeout = Duration::from_millis(milliseconds.into());
    let limits = Limits::default().with_timeout(timeout).with_memory(256 << 20);
    let answer = match question {
        "hanoi" => fewest_moves(&limits),
        "permutation" => anagrams(&limits),
        "combination" => subsets_with_a_sum(&limits),
        "boggle" => words(&limits),
        "picnic" => pairings(&limits),
        "board-cover" => tilings(6, 8, &limits),
        "clock-sync" => fewest_presses(&limits),
        "hopeless" => tilings(30, 30, &limits),
        _ => Err("there is no such question".into()),
    };
    answer.map_err(|error| JsError::new(&error.to_string()))
}

fn fewest_moves(limits: &Limits) -> Answer {
    Ok(hanoi::Hanoi::tower(64)?.solve(limits)?.count().to_string())
}

fn anagrams(limits: &Limits) -> Answer {
    let orders = permutation::Permutations::new("mississippi".chars(), 11)?;
    Ok(orders.distinct().count(limits)?.to_string())
}

fn subsets_with_a_sum(limits: &Limits) -> Answer {
    let halves = combination::Combinations::new(1..=60, 30)?;
    Ok(halves.with_sum(470).count(limits)?.to_string())
}

fn words(limits: &Limits) -> Answer {
    use boggle::{Accents, Board, Dictionary, Rules, Solver};

    let dictionary = Dictionary::new(["cat", "act", "tact", "at"], Accents::Kept)?;
    let found =
        Solver::new(&dictionary, Rules::default()).list(&"ca/t.".parse::<Board>()?, limits)?;
    let words: Vec<&str> = found.iter().map(|found| found.word.as_str()).collect();
    Ok(words.join(" "))
}

fn pairings(limits: &Limits) -> Answer {
    Ok(picnic::Picnic::example().count(limits)?.to_string())
}

fn tilings(rows: usize, columns: usize, limits: &Limits) -> Answer {
    use board_cover::{Board, BoardCover, Pieces};

    let cover = BoardCover::new(Board::rectangle(rows, columns)?, Pieces::l_tromino())?;
    Ok(cover.count(limits)?.to_string())
}

fn fewest_presses(limits: &Limits) -> Answer {
    use clock_sync::{ClockSync, Outcome};

    match ClockSync::example().solve(limits)? {
        Outcome::Solved(presses) => Ok(presses.total().to_string()),
        _ => Ok("none".to_owned()),
    }
}
