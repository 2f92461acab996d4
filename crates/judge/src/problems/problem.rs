//! The public face of one problem.

use std::fmt;
use std::io::Write;
use std::str::FromStr;

use backtracking_core::Limits;
use puzzle_input::InputError;

use crate::error::{ErrorKind, JudgeError};
use crate::problems::comparing::Ruling;
use crate::problems::dice::Dice;
use crate::problems::format::TextFormat;
use crate::problems::real_limits::RealLimits;
use crate::problems::searches::Searches;

/// How big a generated input is. It is read from `small` or `large`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// Small enough to read.
    Small,
    /// Near the judge's limits.
    Large,
}

impl FromStr for Size {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        match name {
            "small" => Ok(Self::Small),
            "large" => Ok(Self::Large),
            _ => Err(InputError::of(ErrorKind::UnknownSize { name: name.to_owned() })),
        }
    }
}

/// One judge problem. Get it from [`Problem::all`] or [`Problem::find`], or parse its ID.
pub struct Problem {
    pub(crate) id: &'static str,
    /// Empty if it has none. Some problems share one.
    pub(crate) korean_title: &'static str,
    /// In English and in Korean.
    pub(crate) statements: [&'static str; 2],
    pub(crate) format: &'static dyn TextFormat,
    /// Given an input, rules on an output that is not our answer, but may be right as well.
    pub(crate) check_other: fn(&str, &str) -> Ruling,
}

impl fmt::Debug for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Problem")
            .field("id", &self.id)
            .field("title", &self.title())
            .finish_non_exhaustive()
    }
}

impl Problem {
    /// Such as `boj-11729`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The time and the memory that its original judge allowed, where they are known.
    pub fn real_limits(&self) -> RealLimits {
        RealLimits::of(self.id)
    }

    /// A small input.
    ///
    /// # Examples
    /// ```
    /// let binomial = judge::Problem::find("boj-2407").unwrap();
    /// assert_eq!(binomial.example(), "8 5\n");
    /// ```
    pub fn example(&self) -> String {
        self.format.example()
    }

    /// Writes the exact expected output. Input past the judge's limits is still answered, and
    /// nothing is written unless the whole input can be read.
    ///
    /// # Errors
    /// [`JudgeError::Input`] if the input is wrong or a limit is reached, and [`JudgeError::Output`]
    /// if `output` fails. A limit may be reached after a part of the answer has been written.
    ///
    /// # Examples
    /// ```
    /// use judge::{Limits, Problem};
    ///
    /// let tower = Problem::find("boj-11729").unwrap();
    /// let mut output = Vec::new();
    /// tower.answer("2\n", &Limits::default(), &mut output)?;
    /// assert_eq!(output, b"3\n1 2\n1 3\n2 3\n");
    /// # Ok::<(), judge::JudgeError>(())
    /// ```
    pub fn answer(
        &self,
        input: &str,
        limits: &Limits,
        output: &mut dyn Write,
    ) -> Result<(), JudgeError> {
        self.format.answer(input, limits, output)
    }

    /// Whether the judge could give `text` as an input: it is in this format, and within the limits.
    ///
    /// # Examples
    /// ```
    /// let picnic = judge::Problem::find("algospot-picnic").unwrap();
    /// assert!(picnic.is_input("1\n2 1\n0 1\n"));
    /// assert!(!picnic.is_input("Ann Bo\n"));
    /// ```
    pub fn is_input(&self, text: &str) -> bool {
        self.format.is_valid(text)
    }

    /// An input within the judge's limits, the same for the same seed.
    ///
    /// # Examples
    /// ```
    /// use judge::{Problem, Size};
    ///
    /// let binomial = Problem::find("boj-2407").unwrap();
    /// assert_eq!(binomial.generate(1, Size::Small), "10 8\n");
    /// ```
    pub fn generate(&self, seed: u64, size: Size) -> String {
        let scale = match size {
            Size::Small => 50,
            Size::Large => 100,
        };
        self.format.generate(&mut Dice::new(seed, scale))
    }

    /// Whether `backtrack judge explain` has a search to show for this problem.
    ///
    /// # Examples
    /// ```
    /// use judge::Problem;
    ///
    /// assert!(Problem::find("algospot-picnic").unwrap().has_search());
    /// assert!(!Problem::find("boj-2407").unwrap().has_search());
    /// ```
    #[doc(hidden)]
    pub fn has_search(&self) -> bool {
        self.searches(&self.example()).is_ok_and(|mut searches| searches.next().is_some())
    }

    /// One search for each case of `input`, or none if the problem has no search.
    ///
    /// # Errors
    /// If the input is wrong.
    #[doc(hidden)]
    pub fn searches(&self, input: &str) -> Result<Searches, InputError> {
        self.format.searches(input)
    }
}
