//! The verbs and options of `backtrack hanoi`.

use backtracking_core::BigUint;
use clap::{Args, Subcommand, ValueEnum};

use crate::options::{Cut, Drawing, Sharding};
use crate::values::{amount, big_number, within};
use crate::{Explaining, examples};

#[derive(Subcommand)]
pub enum Verb {
    /// Print the number of moves, then the moves
    #[command(after_help = examples(&["hanoi solve 3", "hanoi solve 3 --start 221 --goal 112"]))]
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        cut: Cut,
    },
    /// Print the number of moves
    #[command(after_help = examples(&["hanoi count 100", "hanoi count 10 --rule cyclic --goal 2"]))]
    Count(Input),
    /// Print the moves, one `FROM TO` a line
    #[command(after_help = examples(&["hanoi list 4 --pegs 4", "hanoi list 64 --skip 1000000000000 --limit 5"]))]
    List {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        cut: Cut,
        #[command(flatten)]
        sharding: Sharding,
    },
    /// Draw the pegs after some moves
    #[command(after_help = examples(&["hanoi show 5 --after 20"]))]
    Show {
        #[command(flatten)]
        input: Input,
        /// The number of moves made
        #[arg(long, value_name = "K", value_parser = big_number, default_value = "0")]
        after: BigUint,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Show the recursion step by step
    #[command(after_help = examples(&["hanoi explain 3", "hanoi explain 5 --html hanoi.html", "hanoi explain 3 --breadth-first"]))]
    Explain {
        #[command(flatten)]
        input: Input,
        /// Show the search of all positions, from the start and from the goal at once
        #[arg(long)]
        breadth_first: bool,
        #[command(flatten)]
        explaining: Explaining,
    },
}

#[derive(Args)]
pub struct Input {
    /// The number of disks
    #[arg(value_parser = amount, required_unless_present = "example")]
    pub(super) disks: Option<usize>,
    /// Use 3 disks
    #[arg(long, conflicts_with = "disks")]
    pub(super) example: bool,
    /// The number of pegs, 3 to 9
    #[arg(long, value_name = "P", default_value_t = 3, value_parser = |text: &str| within(text, 3, 9).map(|pegs| pegs as u8))]
    pub(super) pegs: u8,
    /// Which moves are allowed
    #[arg(long, value_enum, ignore_case = true, default_value_t = RuleName::Free)]
    pub(super) rule: RuleName,
    /// One peg digit for each disk, smallest first, or one for the whole tower
    #[arg(long, value_name = "POS", default_value = "1")]
    pub(super) start: String,
    /// The position to reach [default: the last peg]
    #[arg(long, value_name = "POS")]
    pub(super) goal: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum RuleName {
    Free,
    Adjacent,
    Cyclic,
}
