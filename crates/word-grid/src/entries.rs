//! Words on their way into a dictionary: folded, sorted, and each kept once.

use std::cmp::Ordering;
use std::ops::Range;

use backtracking_core::{LimitError, Limits, Reservation};

use crate::MAX_WORD_LETTERS;
use crate::letters::folding::{Folding, has_capital_ss, lower_case};
use crate::scoring::compounds::Compounds;

/// The most letters in all the words of a dictionary.
pub const MAX_LETTERS: usize = 60_000_000;

pub(crate) struct Entries {
    /// All spellings and keys end to end, in the order in which they came. One long text takes far
    /// less memory than a `String` for each.
    text: String,
    list: Vec<Entry>,
    /// The letters met so far that can be spelled in more than one way, such as ß.
    pub(crate) compounds: Compounds,
    pub(crate) longest_word: usize,
    memory: Reservation,
}

/// Where one word lies in the text.
struct Entry {
    /// The letters to compare with a board. For most words, it is the spelling itself.
    key: Range<u32>,
    spelling: Range<u32>,
    /// Whether every spelling of it that was met is like STRAUSS.
    is_capital: bool,
}

impl Entries {
    pub(crate) fn sorted<'a>(
        words: impl IntoIterator<Item = &'a str>,
        folding: &Folding,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let mut entries = Self {
            text: String::new(),
            list: Vec::new(),
            compounds: Compounds::default(),
            longest_word: 0,
            memory: limits.reserve(0)?,
        };
        let mut letters = 0;
        let mut room = 0;
        for spelling in words {
            let length = entries.add(spelling, folding)?;
            letters += length;
            entries.longest_word = entries.longest_word.max(length);
            LimitError::check_size(length, MAX_WORD_LETTERS, "letters in a word")?;
            LimitError::check_size(letters, MAX_LETTERS, "letters in a dictionary")?;

            // The budget is asked for some bytes ahead, so that it is asked seldom.
            let bytes = entries.text.len() + size_of_val(entries.list.as_slice());
            if bytes > room {
                room = bytes + bytes / 64;
                entries.memory.resize(room)?;
                limits.check()?;
            }
        }
        entries.sort(folding.turkic, limits)?;
        Ok(entries)
    }

    /// Adds a word, and returns the number of its letters. A word that has none is left out.
    fn add(&mut self, word: &str, folding: &Folding) -> Result<usize, LimitError> {
        let spelling = self.store(word)?;
        let mut key = spelling.clone();
        let mut length = word.len();
        let mut is_capital = false;
        if !is_plain(word) {
            is_capital = has_capital_ss(word);
            let folded = folding.fold(word);
            self.compounds.add(&folded, is_capital);
            length = folded.chars().count();
            if folded != word {
                key = self.store(&folded)?;
            }
        }
        if length > 0 {
            self.list.push(Entry { key, spelling, is_capital });
        }
        Ok(length)
    }

    /// Appends `word` to the text, and returns where it lies.
    fn store(&mut self, word: &str) -> Result<Range<u32>, LimitError> {
        let start = self.text.len();
        LimitError::check_size(start + word.len(), u32::MAX as usize, "bytes in a dictionary")?;
        self.text.push_str(word);
        Ok(start as u32..self.text.len() as u32)
    }

    fn sort(&mut self, turkic: bool, limits: &Limits) -> Result<(), LimitError> {
        let text = self.text.as_str();
        let key = |entry: &Entry| at(text, &entry.key);
        // Words that share a key, as cafe and café may, are ordered by their accents.
        let compare = |a: &Entry, b: &Entry| {
            let by_key = key(a).cmp(key(b));
            by_key.then_with(|| compare_accents(text, a, b, turkic))
        };
        // The sort is stable, so the first spelling of a word is the one that stays.
        let _memory_of_sort = limits.reserve(size_of_val(self.list.as_slice()))?;
        self.list.sort_by(compare);
        limits.check()?;
        // Equal words are now neighbours. Keep the first, which counts as being in capitals only if
        // all of them do. A spelling in lower case wins, since Bill is a name and bill the word.
        self.list.dedup_by(|later, first| {
            let is_same = key(first) == key(later) && compare(first, later).is_eq();
            first.is_capital &= !is_same || later.is_capital;
            if is_same
                && !at(text, &later.spelling).contains(char::is_uppercase)
                && at(text, &first.spelling).contains(char::is_uppercase)
            {
                first.spelling = later.spelling.clone();
            }
            is_same
        });
        if self.compounds.has_sharp_s_and_capitals() {
            self.join_sharp_s(turkic);
        }
        Ok(())
    }

    /// Makes one word of Strauß and STRAUSS, with the key of Strauß and the spelling that came
    /// first. MASSE is not joined to Maße if the list also has Masse, since it is that word already.
    fn join_sharp_s(&mut self, turkic: bool) {
        let text = self.text.as_str();
        let with_accents = |entry: &Entry| lower_case(at(text, &entry.spelling), turkic);
        let mut is_joined = vec![false; self.list.len()];
        for sharp in 0..self.list.len() {
            let key = at(text, &self.list[sharp].key);
            if !key.contains('ß') {
                continue;
            }
            // Look for the same word with ss. The list is sorted by key and then by accents.
            let key = key.replace('ß', "ss");
            let word = with_accents(&self.list[sharp]).replace('ß', "ss");
            let found = self.list.binary_search_by(|entry| {
                at(text, &entry.key).cmp(&key).then_with(|| with_accents(entry).cmp(&word))
            });
            if let Ok(capitals) = found
                && self.list[capitals].is_capital
                && !is_joined[capitals]
            {
                // The text is in the order of arrival, so the lower start is the earlier spelling.
                is_joined[capitals] = true;
                if self.list[capitals].spelling.start < self.list[sharp].spelling.start {
                    self.list[sharp].spelling = self.list[capitals].spelling.clone();
                }
            }
        }
        // Drop the words in capitals that were joined. `retain` meets each entry once, in order.
        let mut is_joined = is_joined.into_iter();
        self.list.retain(|_| is_joined.next() == Some(false));
    }

    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.list.iter().map(|entry| at(&self.text, &entry.key))
    }

    pub(crate) fn spellings(&self) -> impl Iterator<Item = &str> {
        self.list.iter().map(|entry| at(&self.text, &entry.spelling))
    }
}

/// Orders two words by their lower case, accents included. Few words need this, so `#[cold]` tells
/// the compiler to keep it out of the sort's inner loop.
#[cold]
fn compare_accents(text: &str, a: &Entry, b: &Entry, turkic: bool) -> Ordering {
    lower_case(at(text, &a.spelling), turkic).cmp(&lower_case(at(text, &b.spelling), turkic))
}

fn at<'a>(text: &'a str, range: &Range<u32>) -> &'a str {
    &text[range.start as usize..range.end as usize]
}

/// Most words need no folding.
fn is_plain(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_lowercase())
}
