//! What can be wrong with the items, and the options that help.

use backtracking_core::Detail;

use crate::advice::Advice;

/// Why some items, or a result of them, are refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    #[error("the range {first}..{last} runs backwards; write {last}..{first}")]
    BackwardsRange { first: i128, last: i128 },
    #[error("there are no items")]
    NoItems,
    #[error("`{item}` could be the only item, or stand for several")]
    OneItem { item: String },
    #[error("the commas in `{item}` could be part of an item, or set items apart")]
    CommasInItem { item: String },
    #[error("this is a table, and more than one of its columns could hold the items")]
    SeveralColumns,
    #[error("this row lacks its label or its amount")]
    MissingCell,
    #[error("this line could be an item or a title; if it is a title, remove it")]
    MayBeTitle,
    /// An amount does not fit 64 bits, in the smallest unit that any has.
    #[error(
        "an amount may have 18 digits, but {item:?} has more when written with {places} decimals"
    )]
    LongAmount { item: String, places: u32 },
    #[error("with repetition there is no largest result; say how many items to choose")]
    RepeatWithoutSize,
    #[error("--of {result:?} is not one of the results that `list` prints")]
    NotAResult { result: String },
    /// The items hold the separator so often that a result cannot be read back in good time.
    #[error("--of: the result can be split into items in too many ways")]
    TooManyReadings { separated: bool },
}

/// The whole message for the command, where that starts with an option.
pub(crate) fn reworded(kind: &Detail) -> Option<String> {
    Some(match kind.get()? {
        ErrorKind::LongAmount { .. } => format!("--sum: {kind}"),
        ErrorKind::RepeatWithoutSize => {
            "with --repeat there is no largest result; say how many items to choose, with -k K"
                .to_owned()
        }
        _ => return None,
    })
}

pub(crate) fn advice(kind: &Detail) -> Option<Advice> {
    Some(match kind.get()? {
        ErrorKind::OneItem { .. } => [
            "write a range as 1..5, take each letter with --chars, or each line of a file with --items",
            "put spaces between items, or write a range as 1..5",
        ],
        ErrorKind::CommasInItem { .. } => ["set items apart with spaces, or put each on a line"; 2],
        ErrorKind::SeveralColumns => ["choose with --columns", "paste only the one that does"],
        ErrorKind::TooManyReadings { separated: false } => ["set them apart with spaces", ""],
        ErrorKind::TooManyReadings { separated: true } => ["choose a --sep that no item holds", ""],
        _ => return None,
    })
}
