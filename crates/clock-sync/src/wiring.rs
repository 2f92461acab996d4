//! Which switch turns which clocks, and the algebra that depends on nothing else.

use std::sync::{Arc, OnceLock};

use backtracking_core::{BigUint, LimitError, Limits};
use puzzle_input::InputError;

use crate::dial::Dial;
use crate::error::ErrorKind;
use crate::fast::howell::Howell;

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

/// Switches wired to clocks.
///
/// It keeps its elimination, and its clones share that. So a clone is cheap, and solving many
/// states on clones of one wiring eliminates only once.
#[derive(Debug, Clone)]
pub struct Wiring(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    dial: Dial,
    clocks: usize,
    switches: Vec<Vec<usize>>,
    /// The two eliminations, each made when it is first needed. A `Howell` is the result of one,
    /// as `fast/howell.rs` explains.
    by_switch: OnceLock<Howell>,
    by_clock: OnceLock<Howell>,
}

impl Wiring {
    /// A wiring of so many `clocks`, in which each switch lists its clocks from 0.
    ///
    /// # Errors
    /// If a switch lists a clock twice or one that is not below `clocks`, or there are more than
    /// [`MAX_CLOCKS`] clocks or switches.
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{Dial, Wiring};
    ///
    /// assert!(Wiring::new(Dial::HOURS, 3, vec![vec![0, 1], vec![1, 2]]).is_ok());
    /// assert!(Wiring::new(Dial::HOURS, 2, vec![vec![0, 1], vec![1, 2]]).is_err());
    /// ```
    pub fn new(dial: Dial, clocks: usize, switches: Vec<Vec<usize>>) -> Result<Self, InputError> {
        LimitError::check_size(clocks, MAX_CLOCKS, "clocks")?;
        LimitError::check_size(switches.len(), MAX_CLOCKS, "switches")?;
        if let Some((_, kind)) = switches.iter().find_map(|switch| first_fault(switch, clocks)) {
            return Err(InputError::of(kind));
        }
        let shared = Shared {
            dial,
            clocks,
            switches,
            by_switch: OnceLock::new(),
            by_clock: OnceLock::new(),
        };
        Ok(Self(Arc::new(shared)))
    }

    /// The ten switches of the classic problem, on sixteen clocks.
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{Dial, Wiring};
    ///
    /// assert_eq!(Wiring::standard(Dial::HOURS).switches()[0], [0, 1, 2]);
    /// ```
    pub fn standard(dial: Dial) -> Self {
        let switches = STANDARD.iter().map(|clocks| clocks.to_vec()).collect();
        Self::new(dial, 16, switches).expect("the standard wiring is valid")
    }

    /// The dial of every clock.
    pub fn dial(&self) -> Dial {
        self.0.dial
    }

    /// The number of clocks.
    pub fn clock_count(&self) -> usize {
        self.0.clocks
    }

    /// The clocks of each switch.
    pub fn switches(&self) -> &[Vec<usize>] {
        &self.0.switches
    }

    /// How many ways of pressing change nothing. Every solvable state has that many solutions.
    ///
    /// # Errors
    /// If the elimination reaches a limit.
    ///
    /// # Examples
    /// ```
    /// // Any presses of the third switch can be made up for with the other two.
    /// let wiring: clock_sync::Wiring = "0 | 1 | 0 1".parse()?;
    /// assert_eq!(wiring.kernel_size(&clock_sync::Limits::default())?, 4u32.into());
    /// # Ok::<(), clock_sync::InputError>(())
    /// ```
    pub fn kernel_size(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        // Each such way is made of a few basic ones, the *generators*. A generator is taken from 0
        // to its `order` − 1 times, whatever the others do, so the choices multiply.
        let generators = self.by_switch(limits)?.kernel();
        Ok(generators.map(|generator| BigUint::from(generator.order())).product())
    }

    /// The elimination with one row for each switch, which gives solutions and the kernel.
    pub(crate) fn by_switch(&self, limits: &Limits) -> Result<&Howell, LimitError> {
        cached(&self.0.by_switch, || {
            Howell::new(self.switches(), self.clock_count(), self.dial().positions(), limits)
        })
    }

    /// The elimination with one row for each clock, whose kernel holds the certificates.
    pub(crate) fn by_clock(&self, limits: &Limits) -> Result<&Howell, LimitError> {
        cached(&self.0.by_clock, || {
            // Turn the wiring round: list for each clock the switches that turn it.
            let mut switches_of = vec![Vec::new(); self.clock_count()];
            for (switch, clocks) in self.switches().iter().enumerate() {
                for &clock in clocks {
                    switches_of[clock].push(switch);
                }
            }
            Howell::new(&switches_of, self.switches().len(), self.dial().positions(), limits)
        })
    }
}

/// What `cell` holds, which is made first if need be. A failure leaves it empty for another try.
fn cached(
    cell: &OnceLock<Howell>,
    make: impl FnOnce() -> Result<Howell, LimitError>,
) -> Result<&Howell, LimitError> {
    if let Some(known) = cell.get() {
        return Ok(known);
    }
    let made = make()?;
    Ok(cell.get_or_init(|| made))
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
