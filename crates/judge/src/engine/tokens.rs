//! Reads a judge's input as its solutions do, word by word, but says where it goes wrong.

use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::FromStr;

use itertools::Itertools;
use puzzle_input::{InputError, Span, lines};

pub(crate) struct Tokens<'a> {
    text: &'a str,
    /// Each word with the index of its line.
    words: Peekable<Box<dyn Iterator<Item = (usize, Span<'a>)> + 'a>>,
    latest: Option<Span<'a>>,
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let words = lines(text)
            .enumerate()
            .flat_map(|(line, span)| span.fields().map(move |word| (line, word)));
        Self {
            text,
            words: (Box::new(words) as Box<dyn Iterator<Item = _>>).peekable(),
            latest: None,
        }
    }

    /// The whole input, for a problem whose own crate can read it.
    pub(crate) fn take_all(&mut self) -> &'a str {
        self.words.by_ref().for_each(drop);
        self.text
    }

    pub(crate) fn is_finished(&mut self) -> bool {
        self.words.peek().is_none()
    }

    pub(crate) fn word(&mut self, what: &str) -> Result<Span<'a>, InputError> {
        match (self.words.next(), self.latest) {
            (Some((_, word)), _) => Ok(*self.latest.insert(word)),
            (None, Some(last)) => {
                Err(last.error(format!("the input is cut off after this; expected {what}")))
            }
            (None, None) => Err(InputError::new(format!("the input is empty; expected {what}"))),
        }
    }

    /// An error at the latest word.
    pub(crate) fn error(&self, message: impl Into<String>) -> InputError {
        match self.latest {
            Some(word) => word.error(message),
            None => InputError::new(message),
        }
    }

    pub(crate) fn number<N: FromStr>(&mut self, what: &str) -> Result<N, InputError> {
        self.word(what)?.number(what)
    }

    pub(crate) fn number_in(
        &mut self,
        range: RangeInclusive<usize>,
        what: &str,
    ) -> Result<usize, InputError> {
        let word = self.word(what)?;
        let number = word.text().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| match *range.end() {
            usize::MAX => word.expected(&format!("{what}, at least {}", range.start())),
            end => word.expected(&format!("{what} from {} to {end}", range.start())),
        })
    }

    /// Reads `amount` things. Nothing is allocated ahead, since the amount may be a lie.
    pub(crate) fn repeat<T>(
        &mut self,
        amount: usize,
        mut read: impl FnMut(&mut Self) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        (0..amount).map(|_| read(self)).try_collect()
    }

    pub(crate) fn check_different(&self, numbers: &[usize], what: &str) -> Result<(), InputError> {
        match numbers.iter().duplicates().next() {
            Some(twice) => Err(self.error(format!("{what} {twice} is listed twice"))),
            None => Ok(()),
        }
    }

    /// Reads a grid of characters, spaced or not, with each row on its own line.
    pub(crate) fn grid<T>(
        &mut self,
        (rows, columns): (usize, usize),
        legend: &str,
        symbol: impl Fn(char) -> Option<T>,
    ) -> Result<Vec<Vec<T>>, InputError> {
        self.repeat(rows, |tokens| {
            let line = tokens.words.peek().map(|&(line, _)| line);
            let first = tokens.word("a row of the grid")?;
            let others = tokens
                .words
                .peeking_take_while(|&(other, _)| Some(other) == line)
                .map(|(_, word)| word);
            let cells = std::iter::once(first).chain(others).flat_map(Span::characters);
            let read = |cell: Span<'_>| {
                cell.text()
                    .chars()
                    .exactly_one()
                    .ok()
                    .and_then(&symbol)
                    .ok_or_else(|| cell.expected(legend))
            };
            let row: Vec<T> = cells.map(read).try_collect()?;
            if row.len() != columns {
                return Err(
                    first.error(format!("this row is {} wide, but should be {columns}", row.len()))
                );
            }
            Ok(row)
        })
    }

    pub(crate) fn finish(mut self) -> Result<(), InputError> {
        self.words.next().map_or(Ok(()), |(_, extra)| {
            Err(extra.expected("the end of the input, going by its counts"))
        })
    }
}
