//! Which switch turns which clocks, and the algebra that depends on nothing else.

use std::sync::OnceLock;

use backtracking_core::{BigUint, LimitError, Limits};
use puzzle_input::InputError;

use crate::error::ErrorKind;
use crate::fast::howell::Howell;
use crate::{Clocks, Dial};

/// The most clocks, and the most switches.
pub const MAX_CLOCKS: usize = 4096;

const STANDARD: [&[usize]; 10] = [
    &[0, 1, 2],
    &[3, 7, 9, 11],
    &[4, 10, 14, 15],
    &[0, 4, 5, 6, 7],
    &[6, 7, 8, 10, 12],
    &[0, 2, 14, 15],
    &[3, 14, 15],
    &[4, 5, 7, 14, 15],
    &[1, 2, 3, 4, 5],
    &[3, 4, 5, 9, 13],
];

/// Switches wired to clocks. It keeps its elimination, so solve many states on one wiring.
#[derive(Debug, Clone)]
pub struct Wiring {
    dial: Dial,
    clocks: usize,
    switches: Vec<Vec<usize>>,
    by_switch: OnceLock<Howell>,
    by_clock: OnceLock<Howell>,
}

impl Wiring {
    /// Each switch lists its clocks from 0. Fails if one is not below `clocks`, or is listed twice.
    pub fn new(dial: Dial, clocks: usize, switches: Vec<Vec<usize>>) -> Result<Self, InputError> {
        LimitError::check_size(clocks, MAX_CLOCKS, "clocks")?;
        LimitError::check_size(switches.len(), MAX_CLOCKS, "switches")?;
        match switches.iter().find_map(|switch| first_fault(switch, clocks)) {
            Some((_, kind)) => Err(InputError::of(kind)),
            None => Ok(Self {
                dial,
                clocks,
                switches,
                by_switch: OnceLock::new(),
                by_clock: OnceLock::new(),
            }),
        }
    }

    /// The ten switches of the classic problem, on sixteen clocks.
    pub fn standard(dial: Dial) -> Self {
        Self::new(dial, 16, STANDARD.map(<[_]>::to_vec).to_vec())
            .expect("the standard wiring is valid")
    }

    /// The clocks of this wiring at some positions. Fails if those do not fit it.
    pub fn clocks(&self, positions: Vec<u32>) -> Result<Clocks<'_>, InputError> {
        if positions.len() != self.clocks {
            let (given, wired) = (positions.len(), self.clocks);
            return Err(InputError::of(ErrorKind::WrongClockCount { given, wired }));
        }
        match positions.iter().find(|&&position| position >= self.dial.positions()) {
            Some(&position) => Err(InputError::of(ErrorKind::NoSuchPosition { position })),
            None => Ok(Clocks::new(self, positions)),
        }
    }

    /// The dial of every clock.
    pub fn dial(&self) -> Dial {
        self.dial
    }

    /// The clocks of each switch.
    pub fn switches(&self) -> &[Vec<usize>] {
        &self.switches
    }

    /// How many ways of pressing change nothing. Every solvable state has that many solutions.
    pub fn kernel_size(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        let orders =
            self.by_switch(limits)?.kernel().map(|(_, lead, _)| self.dial.positions() / lead);
        Ok(orders.map(BigUint::from).product())
    }

    /// The elimination with one row for each switch, which gives solutions and the kernel.
    pub(crate) fn by_switch(&self, limits: &Limits) -> Result<&Howell, LimitError> {
        cached(&self.by_switch, || {
            Howell::new(&self.switches, self.clocks, self.dial.positions(), limits)
        })
    }

    /// The elimination with one row for each clock, whose kernel holds the certificates.
    pub(crate) fn by_clock(&self, limits: &Limits) -> Result<&Howell, LimitError> {
        cached(&self.by_clock, || {
            let mut rows = vec![Vec::new(); self.clocks];
            for (switch, clocks) in self.switches.iter().enumerate() {
                clocks.iter().for_each(|&clock| rows[clock].push(switch));
            }
            Howell::new(&rows, self.switches.len(), self.dial.positions(), limits)
        })
    }
}

fn cached(
    cell: &OnceLock<Howell>,
    make: impl FnOnce() -> Result<Howell, LimitError>,
) -> Result<&Howell, LimitError> {
    match cell.get() {
        Some(known) => Ok(known),
        None => make().map(|made| cell.get_or_init(|| made)),
    }
}

/// The index of the first entry of a switch that is wrong, and what is wrong with it.
pub(crate) fn first_fault(switch: &[usize], clocks: usize) -> Option<(usize, ErrorKind)> {
    let mut seen = vec![false; clocks];
    for (index, &clock) in switch.iter().enumerate() {
        if clock >= clocks {
            return Some((index, ErrorKind::NoSuchClock { clock, clocks }));
        }
        if seen[clock] {
            return Some((index, ErrorKind::RepeatedClock { clock }));
        }
        seen[clock] = true;
    }
    None
}
