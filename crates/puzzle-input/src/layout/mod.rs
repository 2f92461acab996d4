//! The grid reader. `reader.rs` has the rules for every grid, and `drawing.rs` those for signs.
//!
//! A *sign* is the one character, as people count them, that stands in a cell. Read in this order:
//!
//! 1. `borders.rs`: tells a box that is drawn around the cells from the cells.
//! 2. `rectangle.rs`: checks the rows against each other, and against a stated size.
//! 3. `reader.rs`: puts those together, for cells that may hold anything.
//! 4. `legend.rs`: which signs a drawing may have.
//! 5. `cells.rs` and `signs.rs`: cut a row into signs, and number those.
//! 6. `layers.rs`: the line between two layers.
//! 7. `preamble.rs` and `rows.rs`: find the rows, below any title and size.
//! 8. `outline.rs`: reads spaces as missing cells.
//! 9. `doubts.rs`: blocks, labels and unused signs.
//! 10. `drawing.rs`: puts those together, for cells of one sign each.
//! 11. `brackets.rs`: turns a program's list of lists into rows.

mod borders;
mod brackets;
mod cells;
mod doubts;
mod drawing;
mod layers;
mod legend;
mod outline;
mod preamble;
mod reader;
mod rectangle;
mod rows;
mod signs;

pub use brackets::unbracketed;
pub use drawing::Drawing;
pub use legend::Legend;
pub use reader::GridReader;
pub use signs::Sign;
