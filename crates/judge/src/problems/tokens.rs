//! Reads a judge's input as its solutions do, word by word, but says where it goes wrong.

use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::FromStr;

use itertools::Itertools;
use puzzle_input::{InputError, Span, lines};

use crate::error::ErrorKind;

/// What `read` makes of `text`. Any word that it leaves over is refused.
pub(crate) fn read_whole<T>(
    text: &str,
    read: impl FnOnce(&mut Tokens<'_>) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let numbered = lines(text).enumerate();
    let words = numbered.flat_map(|(line, span)| span.fields().map(move |word| (line, word)));
    let words: Box<dyn Iterator<Item = _>> = Box::new(words);
    let mut tokens = Tokens { text, words: words.peekable(), latest: None };
    let input = read(&mut tokens)?;
    match tokens.words.next() {
        Some((_, extra)) => Err(extra.expected("the end of the input, going by its counts")),
        None => Ok(input),
    }
}

/// The words of an input that are not yet read.
pub(crate) struct Tokens<'a> {
    text: &'a str,
    /// Each word with the index of its line.
    words: Peekable<Box<dyn Iterator<Item = (usize, Span<'a>)> + 'a>>,
    /// The word that was read last, which is where an error points.
    latest: Option<Span<'a>>,
}

impl<'a> Tokens<'a> {
    /// The whole input, for a problem whose own crate can read it.
    pub(crate) fn take_all(&mut self) -> &'a str {
        self.words.by_ref().for_each(drop);
        self.text
    }

    pub(crate) fn is_finished(&mut self) -> bool {
        self.words.peek().is_none()
    }

    /// The next word. `what` names it in an error, as in "the number of disks".
    pub(crate) fn word(&mut self, what: &'static str) -> Result<Span<'a>, InputError> {
        match (self.words.next(), self.latest) {
            (Some((_, word)), _) => Ok(*self.latest.insert(word)),
            (None, Some(last)) => Err(last.error_of(ErrorKind::CutOff { expected: what })),
            (None, None) => Err(InputError::of(ErrorKind::Empty { expected: what })),
        }
    }

    /// An error at the latest word.
    pub(crate) fn error(&self, kind: ErrorKind) -> InputError {
        match self.latest {
            Some(word) => word.error_of(kind),
            None => InputError::of(kind),
        }
    }

    pub(crate) fn number<N: FromStr>(&mut self, what: &'static str) -> Result<N, InputError> {
        self.word(what)?.number(what)
    }

    pub(crate) fn number_in(
        &mut self,
        range: RangeInclusive<usize>,
        what: &'static str,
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
            let others = tokens.words.peeking_take_while(|&(other, _)| Some(other) == line);
            let words = std::iter::once(first).chain(others.map(|(_, word)| word));
            let read = |cell: Span<'_>| {
                cell.text().parse().ok().and_then(&symbol).ok_or_else(|| cell.expected(legend))
            };
            let row: Vec<T> = words.flat_map(Span::characters).map(read).try_collect()?;
            if row.len() != columns {
                return Err(first.error_of(ErrorKind::WrongRowWidth { width: row.len(), columns }));
            }
            Ok(row)
        })
    }
}
