//! Reading text. The [`rosters`] crate does the work, and gives back plain names and pairs.

use std::str::FromStr;

use backtracking_core::LimitError;
use puzzle_input::{InputError, Warning};
use rosters::{Friends, ReadOptions, Weights};

use crate::{Picnic, Weighted};

impl Picnic {
    /// Reads a [table](puzzle_input::table) whose rows each name a person and then their friends,
    /// or a matrix with the same names in its first row and first column. A cell may list several
    /// friends, and a header of known headings is passed over. The notes tell how the text was read.
    ///
    /// # Errors
    /// An [`ErrorKind`](crate::ErrorKind), a doubt among the [`WarningKind`](crate::WarningKind)s,
    /// or either of the table's; or a size limit as in [`new`](Self::new).
    ///
    /// # Examples
    /// ```
    /// use picnic::{Picnic, ReadOptions};
    ///
    /// let mut options = ReadOptions::default();
    /// options.columns = vec!["Name".into(), "Friends".into()];
    /// let (picnic, _warnings) = Picnic::read("Time,Name,Friends\n9:15,Ann,Bo;Cy", &options)?;
    /// assert_eq!(picnic.names(), ["Ann", "Bo", "Cy"]);
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        let (friends, notes) = Friends::read(text, options)?;
        Ok((Self::of_friends(friends), notes))
    }

    /// Like [`read`](Self::read), where the only option is to skip the first `header_rows` rows.
    ///
    /// # Errors
    /// As `read`.
    ///
    /// # Examples
    /// ```
    /// let (picnic, warnings) = picnic::Picnic::parse("name, friend\nAnn, Bo", 1)?;
    /// assert_eq!(picnic.names(), ["Ann", "Bo"]);
    /// assert!(warnings.is_empty());
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn parse(text: &str, header_rows: usize) -> Result<(Self, Vec<Warning>), InputError> {
        let mut options = ReadOptions::default();
        options.header_rows = header_rows;
        Self::read(text, &options)
    }
}

/// Like [`Picnic::read`], with the default options and without the notes.
impl FromStr for Picnic {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (picnic, _warnings) = Self::read(text, &ReadOptions::default())?;
        Ok(picnic)
    }
}

/// Some different people, in the order of their list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Roster(rosters::Roster, Picnic);

impl Roster {
    /// Reads one name a line, such as `Ann Lee` or `Lee, Ann`. Of a table it reads the columns that
    /// `options` choose, and joins several into one name; or else the one whose heading says that it
    /// holds names. A header, bullets and a total are passed over.
    ///
    /// # Errors
    /// If the column of names is not clear, a name is there twice, a row may be no person, there is
    /// nobody, or as [`Picnic::read`].
    ///
    /// # Examples
    /// ```
    /// use picnic::{ReadOptions, Roster};
    ///
    /// let (roster, _warnings) = Roster::read("Ann Kim\nLee, Bo", &ReadOptions::default())?;
    /// assert_eq!(roster.names(), ["Ann Kim", "Lee, Bo"]);
    /// assert_eq!(roster.everyone().friendship_count(), 1);
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        let (roster, notes) = rosters::Roster::read(text, options)?;
        let everyone = in_teams(Picnic::everyone(roster.names())?, roster.teams())?;
        Ok((Self(roster, everyone), notes))
    }

    /// The names.
    pub fn names(&self) -> &[String] {
        self.0.names()
    }

    /// These people, who may all pair with each other, unless [`ReadOptions::apart`] parts them.
    pub fn everyone(&self) -> Picnic {
        self.1.clone()
    }

    /// These people, each to pair with one of `second`.
    ///
    /// # Errors
    /// If someone is on both, a row that was declared a header could be a person, or they are too
    /// many together.
    pub fn with(&self, second: &Self) -> Result<Picnic, InputError> {
        self.0.check_beside(&second.0)?;
        let teams = self.0.teams().iter().zip(second.0.teams());
        let teams = Vec::from_iter(teams.map(|(first, second)| [&first[..], second].concat()));
        Ok(in_teams(Picnic::across(self.names(), second.names())?, &teams)?)
    }
}

fn in_teams(people: Picnic, columns: &[Vec<Option<String>>]) -> Result<Picnic, LimitError> {
    columns.iter().try_fold(people, |people, teams| people.apart(teams.iter().map(Option::as_ref)))
}

impl Weighted {
    /// Reads a table whose rows each have two names and their weight, or a matrix of weights in which
    /// an empty cell is a pair that may not meet. A name alone adds a person.
    ///
    /// # Errors
    /// If a weight is missing, no number or [could go either way](puzzle_input::Amounts::read), one
    /// pair has two weights, or as [`Picnic::read`].
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        let (weights, notes) = Weights::read(text, options)?;
        Ok((Self::new(weights.names, weights.pairs)?, notes))
    }
}
