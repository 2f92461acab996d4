//! Reads clocks, wirings and lights from text.

mod clocks;
mod lights;
mod lines;
mod wiring;

pub use lights::ReadOptions;
