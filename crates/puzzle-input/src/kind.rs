//! The faults and oddities that any input can have. Each problem has kinds for its own.

use crate::Decimal;

/// What is wrong with a text or a grid. Get it from [`InputError::kind`](crate::InputError::kind).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The bytes are neither UTF-8 nor marked as UTF-16.
    #[error("this is not UTF-8 text; save the file as UTF-8, which in Excel is \"CSV UTF-8\"")]
    NotText,
    /// The bytes are not in the encoding that was named, or that their byte-order mark names.
    #[error("this is not {encoding} text")]
    #[non_exhaustive]
    NotInEncoding {
        /// Its name.
        encoding: &'static str,
    },
    /// A reader met something other than it wanted.
    #[error("expected {what}, found `{found}`")]
    #[non_exhaustive]
    Expected {
        /// What it wanted, in its own words.
        what: String,
        /// The start of what stands there.
        found: String,
    },
    /// A grid was asked for with no rows or no columns.
    #[error("a grid needs at least one row and one column")]
    NoCells,
    /// The text of a grid has no rows.
    #[error("the input is empty: it has no rows")]
    NoRows,
    /// The line above a grid states another size than the grid has.
    #[error(
        "this line gives the size {} by {}, but the grid below it is {} by {}",
        stated.0, stated.1, found.0, found.1
    )]
    #[non_exhaustive]
    WrongSize {
        /// The rows and columns on that line.
        stated: (usize, usize),
        /// The rows and columns of the grid.
        found: (usize, usize),
    },
    /// A layer has no rows, or not as many as the first.
    #[error(
        "a line `---` stands between layers with equally many rows, but layer {layer} has {rows}{}",
        if *layer > 1 { format!(" and the first has {usual}") } else { String::new() }
    )]
    #[non_exhaustive]
    UnevenLayers {
        /// That layer, from 1.
        layer: usize,
        /// Its rows.
        rows: usize,
        /// The rows of the first layer.
        usual: usize,
    },
    /// A row differs in width from most others.
    #[error(
        "this row is {width} wide, but others are {usual}{}",
        if *is_first { "; if it is a title, remove it" } else { "" }
    )]
    #[non_exhaustive]
    RaggedRow {
        /// Its cells.
        width: usize,
        /// The cells of most rows.
        usual: usize,
        /// Whether it is the first row, which may be a title.
        is_first: bool,
    },
    /// A spreadsheet's row leaves a cell empty that other rows fill.
    #[error("this row has an empty cell; fill in every cell of the grid")]
    EmptyCell,
    /// The rows of a grid start in different columns, and yet make no clear outline.
    #[error(
        "this row is indented, which could be an outline or a slip; \
         start all rows in one column, and give every cell a sign"
    )]
    IndentedRow,
    /// The signs that were named for a grid are none, or only separators.
    #[error("no sign is named: spaces, commas, semicolons and quotes only set cells apart")]
    NoSigns,
    /// Brackets hold something other than rows of cells.
    #[error("expected one list of rows in brackets, with a sign in every cell")]
    Brackets,
    /// A text is no amount.
    #[error("expected a number, such as 12, -0.5 or $1,200.50, found `{found}`")]
    #[non_exhaustive]
    NotAnAmount {
        /// The start of the text.
        found: String,
    },
    /// Two amounts of one column differ in their decimal sign or their currency.
    #[error(
        "`{found}` and `{earlier}` differ in their decimal sign or their currency; write all alike"
    )]
    #[non_exhaustive]
    TwoConventions {
        /// The later one.
        found: String,
        /// The earlier one.
        earlier: String,
    },
    /// Nothing shows whether the sign in an amount such as `3.000` sets off thousands.
    #[error("`{found}` could be {small} or {large}")]
    #[non_exhaustive]
    EitherWay {
        /// The amount.
        found: String,
        /// Its value if the sign starts the decimals.
        small: Decimal,
        /// Its value if the sign sets off thousands.
        large: Decimal,
    },
}

/// How a grid was read, or why that is in doubt. A note is a [`Warning`](crate::Warning)'s `kind`,
/// and a doubt an [`InputError::kind`](crate::InputError::kind).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WarningKind {
    /// A note: the first lines are a title, and no data.
    #[error("{} passed over as a title", match lines {
        1 => "this line is".to_owned(),
        _ => format!("this line and {} more are", lines - 1),
    })]
    #[non_exhaustive]
    Title {
        /// How many lines, not counting blank ones.
        lines: usize,
    },
    /// A note: the only line of a grid holds several rows.
    #[error("this line is read as {rows} rows; for one row, take out what separates them")]
    #[non_exhaustive]
    RowsInOneLine {
        /// How many.
        rows: usize,
    },
    /// A row has a gap between groups of signs.
    #[error(
        "the gap in this row could be missing cells or only spacing; \
         give every cell a sign, and every row a line"
    )]
    GroupsJoined,
    /// A line stands where a Markdown table has the rule under its header.
    #[error("this line could be a row, or the rule of a table; if it is the rule, remove it")]
    RuleAsRow,
    /// Blank lines part the rows into blocks.
    #[error(
        "after the blank line, this could be the same grid or another; remove the blank line, \
         or between the layers of a box write `---`"
    )]
    Blocks,
    /// The signs along an edge count up, as `1 2 3` and `A B C` do.
    #[error(
        "the signs along this edge count up, so they could be cells or labels; remove any labels"
    )]
    Labels,
    /// A note: the spaces in front of cells and between them stand for missing cells.
    #[error(
        "the indentation and the gaps are read as an outline: \
         of {rows} by {columns} cells, those with no sign are left out"
    )]
    #[non_exhaustive]
    Outline {
        /// The height of the outline.
        rows: usize,
        /// Its width.
        columns: usize,
    },
    /// A grid in one sign has uneven spaces, which may be meant as its second sign.
    #[error("the uneven spaces in this row could be cells or a slip; give every cell a sign")]
    SpacesIgnored,
    /// Some of the signs that were named are not in the grid.
    #[error(
        "the grid has no `{}`, so that sign could be mistyped, or just not needed",
        signs.join("` and no `")
    )]
    #[non_exhaustive]
    UnusedSigns {
        /// Those signs.
        signs: Vec<String>,
    },
}
