//! Reads people and their friends from text.
//!
//! [`puzzle_input::table`] cuts the text into cells. They are read as a matrix if they have that
//! shape, and otherwise as a list, which is then checked for things that may not be people.

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{InputError, Span, Warning, lines, settle};

use crate::list::List;
use crate::matrix::Matrix;
use crate::{ErrorKind, ReadOptions, WarningKind, doubts};

/// The most people.
pub const MAX_PEOPLE: usize = 200_000;

/// The most friendships, repeated ones included.
pub const MAX_FRIENDSHIPS: usize = 10_000_000;

/// Some people, numbered from 0, and who is whose friend.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Friends {
    /// The names, by number.
    pub names: Vec<String>,
    /// The friendships as they were given. One may come twice, or name the same person twice.
    pub pairs: Vec<(usize, usize)>,
}

impl Friends {
    /// Checks that the pairs are among these people, and that neither are too many.
    ///
    /// # Errors
    /// [`ErrorKind::NoSuchPerson`], or a size limit past [`MAX_PEOPLE`] or [`MAX_FRIENDSHIPS`].
    pub fn new(
        names: impl IntoIterator<Item: ToString>,
        pairs: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, InputError> {
        // One past the limit is enough to refuse a list, even an endless one.
        let names = names.into_iter().take(MAX_PEOPLE + 1).map(|it| it.to_string()).collect_vec();
        let people = names.len();
        LimitError::check_size(people, MAX_PEOPLE, "people")?;

        let pairs = pairs.into_iter().take(MAX_FRIENDSHIPS + 1).collect_vec();
        LimitError::check_size(pairs.len(), MAX_FRIENDSHIPS, "friendships")?;
        match pairs.iter().map(|&(one, other)| one.max(other)).find(|&person| person >= people) {
            Some(person) => Err(InputError::of(ErrorKind::NoSuchPerson { person, people })),
            None => Ok(Self { names, pairs }),
        }
    }

    /// Reads rows that each name a person and then their friends, or a matrix. The notes tell how
    /// the text was read.
    ///
    /// # Errors
    /// An [`ErrorKind`], a doubt among the [`WarningKind`]s, or either of the table's; or a size
    /// limit as in [`new`](Self::new).
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        settle(Vec::from_iter(doubts::other_format(text)), options.as_written)?;
        // In `Ann Lee: Bo Kim` the colon separates, and the spaces do not.
        let has_colon =
            |line: Span<'_>| line.text().contains(": ") && !line.text().starts_with(['#', '%']);
        let is_plain = options.as_written || !options.columns.is_empty();
        let (mut table, mut warnings) =
            options.table(text, !is_plain && lines(text).any(has_colon))?;

        if options.columns.is_empty()
            && let Some(matrix) = Matrix::find(&table, false)
        {
            return Ok((matrix.read(&mut warnings)?, settle(warnings, options.as_written)?));
        }
        warnings.extend(options.find_header(&mut table));
        let list = List::read(&table, options, &mut warnings)?;
        warnings.extend(doubts::about(&list, !options.columns.is_empty()));
        if let Some(entry) = list.entries().find(|it| it.friends().contains(&it.person())) {
            let name = list.name(entry.person()).to_owned();
            warnings.push(entry.row.line().note_of(WarningKind::OwnFriend { name }));
        }
        Ok((list.to_friends()?, settle(warnings, options.as_written)?))
    }
}
