//! The numbers by which a method is chosen, each with a job that shows its worth.
//!
//! They count steps and never time, so every machine makes the same choice. Those for a plan, a
//! list, `solve` and `pack` also decide which tiling comes first, so to change one can change a
//! picture. The jobs that are marked * are rows of `cargo xtask bench tilings`.

// A plan. Pentominoes* take the sweep on 6 by 10, and the exact cover in 2 by 5 by 6 and 3 by 4 by 5.

/// The steps of about a millisecond of merging. L-trominoes on 6 by 8 need under a thousand.
pub(super) const A_MOMENT: u64 = 10_000;

/// What a node of the exact cover costs, counted in nodes of the bitboard.
pub(super) const EXACT_NODE: f64 = 18.0;

/// How many orientations the general sweep tries in the time of one node of the bitboard.
pub(super) const ORIENTATIONS_PER_NODE: f64 = 8.0;

/// A sweep that costs no more than this is over before an exact cover could be built and surveyed.
pub(super) const QUICK: f64 = 1e5;

/// A survey can be out by this factor, and in doubt the sweep is better, as it remembers dead ends.
pub(super) const MARGIN: f64 = 3.0;

/// Tilings are plentiful if there is one for this many nodes. The shards of `bench cliffs` need it.
pub(super) const PLENTIFUL: f64 = 100.0;

// One tiling. Bands solve Y-pentominoes on 50 by 50, repairs L-trominoes and one square on 64 by
// 64*, and restarts the 35 hexominoes. No other method does any of these within a second.

/// The budgets of each round, as multiples of those below.
pub(super) const ROUNDS: [u64; 4] = [1, 4, 16, 64];

/// A *glance* is a try with this part of a budget. On a small board one comes first, which
/// Y-pentominoes in 5 by 5 by 6 need.
pub(super) const GLANCE: u64 = 8;

/// The placements of a sweep: this many, and more for each position.
pub(super) const STEPS: u64 = 500_000;
pub(super) const STEPS_PER_POSITION: u64 = 4;

/// With each so many orientations to try, a placement takes as long again to find.
pub(super) const ORIENTATIONS_PER_STEP: u64 = 32;

/// The cells that repairs look at: this many, and more for each position.
pub(super) const WORK: u64 = 20_000_000;
pub(super) const WORK_PER_POSITION: u64 = 2_000;

/// A placement of restarts takes as long as this much of that work.
pub(super) const WORK_PER_RESTART_STEP: u64 = 64;

/// The one round of a short search, which gives up within about a second.
pub(super) const BRIEF_ROUND: u64 = 4;

/// Its restarts' placements times the area, as each looks at every cell. The hexominoes need this.
pub(super) const BRIEF_RESTART_WORK: u64 = 40_000_000;

/// A board no wider than this is not cut into bands, since it has few frontiers.
pub(super) const NARROW_FOR_BANDS: isize = 10;

/// A sweep of this many steps takes a few seconds.
pub(super) const SHORT_SWEEP: f64 = 1e8;

/// A sweep of dominoes that can meet no more frontiers than this is quick on any board.
pub(super) const FEW_FRONTIERS: usize = 1 << 24;

// A list. L-trominoes on 39 by 39* need a guide with windows, and Y-pentominoes on 15 by 15 are better without those.

/// An exact cover of this many nodes is listed in a moment, so its shards need no merging.
pub(super) const SHORT_LIST: f64 = 3e5;

/// No list of a larger tree is read to its end, so there it matters more that the list goes on soon.
pub(super) const LONG_LIST: f64 = 1e9;

/// A list keeps the plain order if a glance finds this many tilings, or all that there are.
pub(super) const QUICK_START: usize = 200;

/// On a board of at most this area one tiling is enough for that, and a guide needs no windows.
pub(super) const SMALL_AREA: usize = 100;

/// Up to this area, a guide gets no windows if bands and repairs find no tiling. Such a board has
/// few tilings, and windows would only slow the list down.
pub(super) const MODEST_AREA: usize = 400;

// A count. L-trominoes on 18 by 18* must be merged, and pentominoes on 6 by 10* are quicker to meet.

/// Merging gets one step for this many of the plan's. Its steps are slower, as each fills a table.
pub(super) const STEPS_PER_MERGE: f64 = 64.0;

/// It gets this many more for each tiling, since many tilings are a sign that many paths meet.
pub(super) const MERGES_PER_TILING: f64 = 4.0;

/// With more tilings than this, it is better to report a full memory than to meet them one by one.
pub(super) const TOO_MANY_TO_MEET: f64 = 1e9;

/// Dominoes on a region no wider than this, such as 2 by 30,000*, are not worth a matrix.
pub(super) const NARROW_FOR_MATRIX: isize = 4;

// A packing. L-trominoes on 100 by 100* need the steps that follow the short search.

/// The pieces and bare cells that the first, short search may place.
pub(super) const SHORT_SEARCH: u64 = 300_000;
