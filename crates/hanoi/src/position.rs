//! Where the disks are.

use std::fmt;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::InputError;

/// The most disks in a position.
pub const MAX_DISKS: usize = 1_000_000;

/// The peg of each disk, from 1, smallest disk first. Every such list is a legal position, because
/// the disks on one peg can lie in only one order.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) Vec<u8>);

impl Position {
    /// Fails on a peg outside 1 to 9, and past [`MAX_DISKS`].
    pub fn new(pegs: Vec<u8>) -> Result<Self, InputError> {
        LimitError::check_size(pegs.len(), MAX_DISKS, "disks")?;
        match pegs.iter().find(|peg| !(1..=9).contains(*peg)) {
            Some(peg) => Err(InputError::new(format!("there is no peg {peg}; pegs count from 1"))),
            None => Ok(Self(pegs)),
        }
    }

    /// All disks on one peg.
    pub fn tower(disks: usize, peg: u8) -> Result<Self, InputError> {
        LimitError::check_size(disks, MAX_DISKS, "disks")?;
        Self::new(vec![peg; disks])
    }

    /// Reads one peg digit for each of `disks`, such as `221`, or one digit for the whole tower.
    pub fn parse(text: &str, disks: usize) -> Result<Self, InputError> {
        let digits = text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',');
        let peg = |symbol: char| match symbol.to_digit(10) {
            Some(peg) => Ok(peg as u8),
            None => {
                Err(InputError::new(format!("a position is made of peg digits, not {symbol:?}")))
            }
        };
        let pegs: Vec<u8> = digits.map(peg).try_collect()?;
        match pegs[..] {
            [peg] => Self::tower(disks, peg),
            _ if pegs.len() == disks => Self::new(pegs),
            _ => Err(InputError::new(format!(
                "a position needs one digit for each of the {disks} disks, or one for all, but this has {}",
                pegs.len()
            ))),
        }
    }

    /// The peg of each disk, smallest disk first.
    pub fn pegs(&self) -> &[u8] {
        &self.0
    }

    /// The disks on `peg`, from the bottom up. Disk 1 is the smallest.
    pub fn disks_on(&self, peg: u8) -> impl Iterator<Item = usize> {
        self.0.iter().positions(move |&on| on == peg).rev().map(|index| index + 1)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().format("").fmt(out)
    }
}
