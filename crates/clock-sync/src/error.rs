//! What can be wrong with clocks, a wiring or lights.

/// The cause of an [`InputError`](crate::InputError), as data. A fault in the shape of a grid of
/// lights is an [`InputErrorKind`](crate::InputErrorKind) instead.
///
/// # Examples
/// ```
/// use clock_sync::{Dial, ErrorKind};
///
/// let error = Dial::HOURS.parse("12 5").unwrap_err();
/// assert!(matches!(error.kind(), Some(ErrorKind::NotAnHour { found, .. }) if found == "5"));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A dial was asked for that could not turn.
    #[error("a dial needs at least 2 positions, not {positions}")]
    #[non_exhaustive]
    TooFewPositions {
        /// The number that was asked for.
        positions: usize,
    },
    /// The text of some clocks has none.
    #[error("the input has no clocks")]
    NoClocks,
    /// A spreadsheet's row of clocks has a gap.
    #[error("this cell is empty, which would shift every clock after it")]
    EmptyCell,
    /// A text is not on the dial of hours.
    #[error("expected 3, 6, 9 or 12, found `{found}`")]
    #[non_exhaustive]
    NotAnHour {
        /// The start of that text.
        found: String,
    },
    /// A text is not on a dial that counts from 0.
    #[error("expected a number from 0 to {highest}, found `{found}`")]
    #[non_exhaustive]
    NotOnDial {
        /// The highest number on the dial.
        highest: u32,
        /// The start of that text.
        found: String,
    },
    /// A clock is at a position past the last one of its dial.
    #[error("the dial has no position {position}")]
    #[non_exhaustive]
    NoSuchPosition {
        /// The first such position.
        position: u32,
    },
    /// There are more or fewer clocks than the wiring has.
    #[error("there are {given} clocks, but the wiring is for {wired}")]
    #[non_exhaustive]
    WrongClockCount {
        /// The number of positions that were given.
        given: usize,
        /// The wiring's number of clocks.
        wired: usize,
    },
    /// The text of a wiring has no switches.
    #[error("the wiring has no switches")]
    NoSwitches,
    /// A switch lists something other than a number.
    #[error("expected a clock's number, found `{found}`")]
    #[non_exhaustive]
    NotAClock {
        /// The start of that text.
        found: String,
    },
    /// A switch lists a clock past the last one.
    #[error("there is no clock {clock}: the {clocks} clocks count from 0")]
    #[non_exhaustive]
    NoSuchClock {
        /// That clock.
        clock: usize,
        /// The number of clocks.
        clocks: usize,
    },
    /// A switch lists a clock twice.
    #[error("clock {clock} is listed twice for one switch")]
    #[non_exhaustive]
    RepeatedClock {
        /// That clock.
        clock: usize,
    },
    /// A cell in a grid of lights is neither on nor off.
    #[error("expected `O`, `1` or `x` for on, or `#`, `.`, `0` or `-` for off, found `{found}`")]
    #[non_exhaustive]
    NotALight {
        /// The start of the cell's text.
        found: String,
    },
    /// A grid of lights mixes two ways of drawing, as `x` and `O` do.
    #[error("it is not clear which lights are on in a grid with both `{}` and `{}`", signs[0], signs[1])]
    #[non_exhaustive]
    ClashingSigns {
        /// The two signs.
        signs: [String; 2],
    },
    /// A grid of lights has several signs, and they all mean off.
    #[error("`{}` and `{}` both mean off, but either could be meant as on", signs[0], signs[1])]
    #[non_exhaustive]
    BothOff {
        /// The first two.
        signs: [String; 2],
    },
}

/// Why lights or a wiring are in doubt. Get it from [`InputError::kind`](crate::InputError::kind).
/// What any grid or file can have, such as a title, is an
/// [`InputWarningKind`](crate::InputWarningKind) instead.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WarningKind {
    /// The only sign of a grid is `#`.
    #[error("`#` means off, but in a grid with no other sign it could be meant as on")]
    NoneOn,
    /// A grid has several signs, and they all mean on.
    #[error("`{}` and `{}` both mean on, but either could be meant as off", signs[0], signs[1])]
    #[non_exhaustive]
    BothOn {
        /// The first two.
        signs: [String; 2],
    },
    /// The first numbers of a wiring's lines count up, and are set apart from the others.
    #[error(
        "the first number of each line could be a clock or the switch's own; put a colon after a switch's number"
    )]
    SwitchNumbers,
}
