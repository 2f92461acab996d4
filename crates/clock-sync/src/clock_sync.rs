//! One state of the clocks, and its verbs.

use std::ops::ControlFlow;

use backtracking_core::{BigUint, Iter, LimitError, Limits, Random, Shard, Steps, Trace, Unproved};
use puzzle_input::InputError;

use crate::error::ErrorKind;
use crate::fast::ranks::Ranks;
use crate::fast::{certificate, fewest};
use crate::outcome::{Outcome, Presses};
use crate::search::Pressing;
use crate::wiring::Wiring;

/// Clocks at some positions, and the switches that turn them.
///
/// `iter` and `visit` give all the ways to press that set the clocks, with less than a full turn on
/// each switch.
#[derive(Debug, Clone)]
pub struct ClockSync {
    wiring: Wiring,
    positions: Vec<u32>,
}

impl ClockSync {
    /// The clocks of `wiring` at some positions. For many states, give each a clone of one wiring.
    ///
    /// # Errors
    /// Unless there is one position for each clock, and the dial has them all.
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{ClockSync, Limits, Wiring};
    ///
    /// let wiring: Wiring = "0 | 1 | 0 1".parse()?;
    /// for (positions, fewest) in [([3, 3], 1), ([2, 3], 2)] {
    ///     let clocks = ClockSync::new(wiring.clone(), positions.to_vec())?;
    ///     assert_eq!(clocks.solve(&Limits::default())?.total(), Some(fewest));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(wiring: Wiring, positions: Vec<u32>) -> Result<Self, InputError> {
        let given = positions.len();
        let wired = wiring.clock_count();
        if given != wired {
            return Err(InputError::of(ErrorKind::WrongClockCount { given, wired }));
        }
        match positions.iter().find(|&&position| position >= wiring.dial().positions()) {
            Some(&position) => Err(InputError::of(ErrorKind::NoSuchPosition { position })),
            None => Ok(Self { wiring, positions }),
        }
    }

    /// The clocks of [`EXAMPLE`](crate::EXAMPLE) on the standard wiring, which take nine presses.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(clock_sync::ClockSync::example().positions()[..4], [0, 3, 1, 0]);
    /// ```
    pub fn example() -> Self {
        crate::EXAMPLE.parse().expect("the example is valid")
    }

    /// The wiring.
    pub fn wiring(&self) -> &Wiring {
        &self.wiring
    }

    /// The position of each clock.
    pub fn positions(&self) -> &[u32] {
        &self.positions
    }

    /// The fewest presses, or a certificate that there are none. Of several best solutions it is the
    /// one that presses the early switches least.
    ///
    /// # Errors
    /// If a limit is reached. The error holds the best solution so far, if one is known.
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{ClockSync, Limits};
    ///
    /// assert_eq!(ClockSync::example().solve(&Limits::default())?.total(), Some(9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Result<Outcome, Unproved<Presses>> {
        // First find any presses that cancel the positions, or else a proof that none do.
        let howell = self.wiring.by_switch(limits)?;
        let Some(any) = howell.cancel(&self.positions) else {
            let certificate = certificate::find(&self.wiring, &self.positions, limits)?;
            return Ok(Outcome::Impossible(certificate));
        };
        // Then search the solutions that differ from that one by the kernel.
        let best = fewest::fewest(&self.wiring, howell, &self.positions, any, limits)?;
        Ok(Outcome::Solved(best))
    }

    /// The number of solutions, found without meeting them.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{ClockSync, Limits};
    ///
    /// assert_eq!(ClockSync::example().count(&Limits::default())?, 1u32.into());
    /// # Ok::<(), clock_sync::LimitError>(())
    /// ```
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        match self.ranks(limits)? {
            Some(_) => self.wiring.kernel_size(limits),
            None => Ok(BigUint::ZERO),
        }
    }

    /// The solutions on demand, those that press the early switches least first. If a limit is
    /// reached, that is the last item.
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{ClockSync, Limits};
    ///
    /// let clocks = ClockSync::new("0 | 1 | 0 1".parse()?, vec![3, 3])?;
    /// let all = clocks.iter(&Limits::default()).collect::<Result<Vec<_>, _>>()?;
    /// let all: Vec<_> = all.iter().map(|presses| presses.per_switch()).collect();
    /// assert_eq!(all, [[0, 0, 1], [1, 1, 0], [2, 2, 3], [3, 3, 2]]);
    /// # Ok::<(), clock_sync::InputError>(())
    /// ```
    pub fn iter<'a>(&'a self, limits: &'a Limits) -> Iter<'a, Presses> {
        let mut meter = limits.meter();
        let within_limits = move |presses| meter.tick().map(|()| presses);
        let all = |ranks: Ranks<'a>| ranks.starting_at(&BigUint::ZERO).map(within_limits);
        Iter::prepared(self.ranks(limits).map(|ranks| ranks.map(all)))
    }

    /// Calls `visitor` with each solution of `shard`, in the order of [`iter`](Self::iter), until it
    /// breaks.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// use std::ops::ControlFlow;
    /// use clock_sync::{ClockSync, Limits, Shard};
    ///
    /// let clocks = ClockSync::new("0 | 1 | 0 1".parse()?, vec![3, 3])?;
    /// let second_half = Shard::new(2, 2).unwrap();
    /// let first = clocks.visit(second_half, &Limits::default(), ControlFlow::Break)?;
    /// assert_eq!(first.break_value().unwrap().per_switch(), [2, 2, 3]);
    /// # Ok::<(), clock_sync::InputError>(())
    /// ```
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        visitor: impl FnMut(Presses) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let Some(ranks) = self.ranks(limits)? else { return Ok(ControlFlow::Continue(())) };
        let solutions = self.wiring.kernel_size(limits)?;
        shard.visit(&solutions, |rank| Ok(ranks.starting_at(rank)), limits, visitor)
    }

    /// A solution, each as likely as any other, or `None` if there is none.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{ClockSync, Limits, Random};
    ///
    /// let only = ClockSync::example().sample(&mut Random::new(1), &Limits::default())?;
    /// assert_eq!(only.unwrap().total(), 9);
    /// # Ok::<(), clock_sync::LimitError>(())
    /// ```
    pub fn sample(
        &self,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Presses>, LimitError> {
        let Some(ranks) = self.ranks(limits)? else { return Ok(None) };
        let rank = random.below_big(&self.wiring.kernel_size(limits)?);
        Ok(rank.map(|rank| ranks.nth(&rank)))
    }

    /// The first `most_steps` steps of the plain search. Each holds an [`Event`](crate::Event), and a
    /// choice is marked with its switch and its presses.
    ///
    /// # Errors
    /// If a limit is reached. The steps count as memory.
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{ClockSync, Limits};
    ///
    /// let trace = ClockSync::example().explain(20, &Limits::default())?;
    /// assert_eq!(trace.steps()[0].text, "leave switch 0 alone");
    /// # Ok::<(), clock_sync::LimitError>(())
    /// ```
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        self.steps().trace(most_steps, limits)
    }

    /// The steps of [`explain`](Self::explain), any part of them on demand.
    pub fn steps(&self) -> Steps<'_> {
        Steps::new(|recorder| {
            recorder.walk(&mut Pressing::new(&self.wiring, self.positions.clone()))
        })
    }

    /// All solutions, if there are any. A solution's *rank* is its place in their order, from 0.
    fn ranks(&self, limits: &Limits) -> Result<Option<Ranks<'_>>, LimitError> {
        limits.check()?;
        Ok(Ranks::new(self.wiring.by_switch(limits)?, &self.positions))
    }
}
