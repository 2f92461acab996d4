//! The grid reader. `reader.rs` has the rules for every grid, and `drawing.rs` those for signs.
//!
//! A *sign* is the one character, as people count them, that stands in a cell. Read in this order:
//!
//! 1. `reader.rs`: finds the rows and cells of any grid, whatever the cells hold.
//! 2. `borders.rs`: tells a box that is drawn around the cells from the cells.
//! 3. `rectangle.rs`: checks the rows against each other, and against a stated size.
//! 4. `drawing.rs`: reads cells of one sign each, in steps that the next files take.
//! 5. `legend.rs`: which signs a drawing may have.
//! 6. `row.rs` and `signs.rs`: cut a row into signs, and number those.
//! 7. `preamble.rs` and `layers.rs`: a title and a size above the rows, and `---` between them.
//! 8. `spacing.rs` and `labels.rs`: spaces that may be cells, and cells that may be labels.
//! 9. `brackets.rs`: turns a program's list of lists into rows.

mod borders;
mod brackets;
mod drawing;
mod labels;
mod layers;
mod legend;
mod preamble;
mod reader;
mod rectangle;
mod row;
mod signs;
mod spacing;

pub use brackets::unbracketed;
pub use drawing::Drawing;
pub use legend::Legend;
pub use reader::GridReader;
pub use signs::Sign;
