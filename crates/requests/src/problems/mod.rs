//! One folder for each problem.

pub mod board_cover;
pub mod boggle;
pub mod clock_sync;
pub mod hanoi;
pub mod picnic;
pub mod selection;

use clap::{Parser, Subcommand};

use crate::{Common, Host, Result, examples};

/// A command line that needs no more than a [`Host`].
#[derive(Parser)]
pub struct Line {
    /// What it asks.
    #[command(subcommand)]
    pub request: Request,
    /// The options that every verb takes.
    #[command(flatten)]
    pub common: Common,
}

/// A problem, with a verb and its options.
#[derive(Subcommand)]
pub enum Request {
    /// The Tower of Hanoi, from any position to any position
    #[command(subcommand, after_help = examples(&["hanoi solve 3", "hanoi count 20 --pegs 4"]))]
    Hanoi(hanoi::Verb),
    /// Ways to line up K of N items
    #[command(subcommand, after_help = examples(&["permutation list -k 2 a b c", "permutation count --distinct --chars mississippi"]))]
    Permutation(selection::Verb<selection::Ordered>),
    /// Ways to choose K of N items
    #[command(subcommand, after_help = examples(&["combination list -k 2 a b c", "combination count -k 6 1..45"]))]
    Combination(selection::Verb<selection::Unordered>),
    /// Words on a grid of letters, and new boards
    #[command(subcommand, after_help = examples(&["boggle find --example", "boggle list --board pers/latg/sine/ters"]))]
    Boggle(boggle::Verb),
    /// Ways to pair everyone with a friend
    #[command(subcommand, after_help = examples(&["picnic list --example", "picnic count friends.csv --header"]))]
    Picnic(picnic::Verb),
    /// Ways to cover a board with pieces
    #[command(subcommand, after_help = examples(&["board-cover count --example", "board-cover solve --size 6x10 --pieces pentominoes --once"]))]
    BoardCover(board_cover::Verb),
    /// The fewest presses that set wired clocks, or put out lights
    #[command(subcommand, after_help = examples(&["clock-sync solve --example", "clock-sync lights --size 5x5"]))]
    ClockSync(clock_sync::Verb),
}

impl Request {
    /// Gives `host` the answers and the notes, in order.
    pub fn answer(&self, host: &mut dyn Host) -> Result {
        match self {
            Self::Hanoi(verb) => verb.answer(host),
            Self::Permutation(verb) => verb.answer(host),
            Self::Combination(verb) => verb.answer(host),
            Self::Boggle(verb) => verb.answer(host),
            Self::Picnic(verb) => verb.answer(host),
            Self::BoardCover(verb) => verb.answer(host),
            Self::ClockSync(verb) => verb.answer(host),
        }
    }
}
