//! The faults and oddities that any input can have. Each problem has kinds for its own.

/// What is wrong with a text or a grid. Get it from [`InputError::kind`](crate::InputError::kind).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The bytes are neither UTF-8 nor marked as UTF-16.
    #[error("this is not UTF-8 text; save the file as UTF-8")]
    NotText,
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
}

/// What is odd about a grid that was read. Get it from a [`Warning`](crate::Warning)'s `kind`.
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
    /// A row has groups of signs, and what separates them may be meant as cells or as row ends.
    #[error(
        "the groups of signs on this line are joined into one row; \
         give every cell a sign, and every row a line"
    )]
    GroupsJoined,
    /// A note: a line that could be the rule under a Markdown table's header is read as a row.
    #[error("this line is read as a row; if it is the rule of a table, remove it")]
    RuleAsRow,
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
    #[error(
        "this row is unevenly indented or spaced, but its spaces are not read as cells; \
         give every cell a sign"
    )]
    SpacesIgnored,
    /// A note: some of the signs that were named are not in the grid.
    #[error("the grid has no {}", quoted(signs, " and no "))]
    #[non_exhaustive]
    UnusedSigns {
        /// Those signs.
        signs: Vec<String>,
    },
    /// A note: the signs that were not named are so many that some may be labels.
    #[error(
        "{count} different signs are not named, and are read alike, such as {}",
        quoted(first, " and ")
    )]
    #[non_exhaustive]
    ManyOtherSigns {
        /// How many.
        count: usize,
        /// The first few.
        first: Vec<String>,
    },
}

fn quoted(signs: &[String], between: &str) -> String {
    let quoted: Vec<String> = signs.iter().map(|sign| format!("`{sign}`")).collect();
    quoted.join(between)
}
