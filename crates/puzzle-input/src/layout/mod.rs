//! The grid reader. `reader.rs` has the rules for every grid, and `drawing.rs` those for signs.

mod borders;
mod cells;
mod drawing;
mod layers;
mod legend;
mod outline;
mod preamble;
mod reader;
mod rectangle;
mod rows;
mod signs;

pub use drawing::Drawing;
pub use legend::Legend;
pub use reader::GridReader;
pub use signs::Sign;
