//! Making boards. `lib.rs` gives an order to read these files in.

mod alphabet;
mod annealing;
mod dice;
mod frame;
mod maker;
mod narrowing;
mod placing;
mod restarts;
mod rolling;
mod wanted;

pub use annealing::Richness;
pub use dice::Dice;
pub use maker::BoardMaker;
pub use wanted::MAX_PLACED_LETTERS;
