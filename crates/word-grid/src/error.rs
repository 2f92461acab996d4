//! What can be wrong with a board, a word or a word list.

/// What is wrong with the input. Get it from [`InputError::kind`](crate::InputError::kind).
/// The faults that any grid can have, such as a short row, are an
/// [`InputErrorKind`](crate::InputErrorKind).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A word has no letters.
    #[error("the word is empty")]
    EmptyWord,
    /// A cell shows something that no tile can.
    #[error("expected a tile of letters, `.` or `?`, found `{found}`")]
    #[non_exhaustive]
    NotATile {
        /// The start of what stands there.
        found: String,
    },
    /// The first row of a board reads like a sentence.
    #[error("this line looks like a title and not a row of tiles; remove it")]
    TitleRow,
    /// A board on one line has no `/`, and its tiles do not fill a square.
    #[error("{tiles} tiles do not make a square; join the rows with `/`")]
    #[non_exhaustive]
    NotSquare {
        /// How many tiles the line has.
        tiles: usize,
    },
    /// The text of a `Boggle` does not start with a word and `in`.
    #[error("expected a word and a board, as in `cats in ca/ts`, found `{found}`")]
    #[non_exhaustive]
    NotWordInBoard {
        /// The start of its first line.
        found: String,
    },
    /// A file of dice has none.
    #[error("there are no dice")]
    NoDice,
    /// The dice are not as many as the cells.
    #[error("{rows} by {columns} takes {} dice, but there are {dice}", rows * columns)]
    #[non_exhaustive]
    WrongNumberOfDice {
        /// How many dice there are.
        dice: usize,
        /// The rows of the board.
        rows: usize,
        /// Its columns.
        columns: usize,
    },
    /// A board of one column was asked of dice with a face such as Qu.
    #[error(
        "a board of one column cannot be written with a tile of several letters; make it one row"
    )]
    LongTileInOneColumn,
    /// A word to make a board for holds a sign that is no letter.
    #[error("the word {word:?} holds {sign:?}, which is no letter")]
    #[non_exhaustive]
    NotAllLetters {
        /// The word, in lower case.
        word: String,
        /// Its first such sign.
        sign: char,
    },
    /// A dictionary has no letter that a tile could show.
    #[error("the word list has no letters to put on a board")]
    NoLetters,
    /// A word list has no words.
    #[error("the word list has no words")]
    NoWords,
    /// Most lines of a word list have several words.
    #[error("expected one word a line, found `{found}`")]
    #[non_exhaustive]
    SeveralWords {
        /// The start of the first such line.
        found: String,
    },
}

/// How input was read, or why that is in doubt. A note is a [`Warning`](crate::Warning)'s `kind`, and
/// a doubt an [`InputError::kind`](crate::InputError::kind).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WarningKind {
    /// A note: some lines of a word list have several words. It points at the first.
    #[error("lines with more than one word are left out: this one and {more} more")]
    #[non_exhaustive]
    LinesLeftOut {
        /// How many such lines follow the first.
        more: usize,
    },
    /// Some tiles hold a sign that is no letter. For a hyphen or an apostrophe it is only a note.
    #[error(
        "the tile `{tile}` can match nothing, unless a word has `{sign}` in it{}",
        if *more > 0 { format!(", and {more} more are like it") } else { String::new() }
    )]
    #[non_exhaustive]
    NotALetter {
        /// The start of the tile.
        tile: String,
        /// Its first sign that is no letter.
        sign: char,
        /// How many such tiles follow the first.
        more: usize,
    },
    /// The input has İ or ı, and [`ReadOptions::turkic`](crate::ReadOptions::turkic) is off.
    #[error("İ and ı could follow the Turkish rule, or be letters apart from I and i")]
    TurkicLetter,
    /// The word list is Hunspell's. As written, its stems are read.
    #[error(
        "this is a Hunspell list, whose stems lack their plurals and other forms; use a full list of words"
    )]
    StemsOnly,
    /// A note: the word list has a number or a definition beside each word.
    #[error("only the word on each line is read, and not the numbers or the definition beside it")]
    Annotated,
    /// A note: the lines of a word list have several words, but only their first ones are in order.
    #[error("only the first word of each line is read, since the rest looks like its definition")]
    FirstWordsOnly,
    /// A note: the first line of a word list names its columns.
    #[error("this line is passed over as a header")]
    Header,
    /// A note: the entries with a capital letter in an English list are left out. It points at the first.
    #[error("entries with a capital letter, such as this one, are left out as names")]
    NamesLeftOut,
    /// A word has commas or spaces in it.
    #[error("this could be one word or several; give each word by itself")]
    SeveralWords,
    /// No word of a dictionary has a letter of the board.
    #[error(
        "no word of the list has any of this board's letters, so it may be for another language"
    )]
    ForeignBoard,
}
