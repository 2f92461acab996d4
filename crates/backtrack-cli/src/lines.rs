//! Writes permutations and combinations as fast as they come.
//!
//! The head of a line, all but its last four items, seldom changes, so its text is kept. Short texts
//! are copied in blocks of a fixed size, which needs no call, and the next one overwrites the excess.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

const BLOCK: usize = 16;
const TAIL: usize = 4;
const BATCH: usize = 1 << 16;

/// Some bytes, with the first block of them at hand.
#[derive(Clone)]
struct Text {
    start: [u8; BLOCK],
    bytes: Vec<u8>,
}

impl Text {
    fn new(text: String) -> Self {
        let mut start = [0; BLOCK];
        start.iter_mut().zip(text.bytes()).for_each(|(slot, byte)| *slot = byte);
        Self { start, bytes: text.into_bytes() }
    }

    /// Returns where the text ends.
    #[inline(always)]
    fn write(&self, buffer: &mut [u8], at: usize) -> usize {
        if self.bytes.len() <= BLOCK {
            buffer[at..][..BLOCK].copy_from_slice(&self.start);
        } else {
            buffer[at..][..self.bytes.len()].copy_from_slice(&self.bytes);
        }
        at + self.bytes.len()
    }
}

/// A result is a list of indices into the items.
pub(crate) struct Lines {
    /// Each item followed by the separator, and each followed by the end of the line.
    inner: Vec<Text>,
    last: Vec<Text>,
    longest: usize,
    empty: &'static str,
    /// The text of the head, and where each of its places starts.
    head: Vec<u8>,
    starts: Vec<usize>,
    buffer: Vec<u8>,
    filled: usize,
}

impl Lines {
    pub(crate) fn new(items: &[&str], separator: &str, json: bool) -> Self {
        let (opening, separator, closing, empty) =
            if json { ("[", ",", "]\n", "[]\n") } else { ("", separator, "\n", "\n") };
        let shown = |item: &str| {
            if json { serde_json::Value::from(item).to_string() } else { item.to_owned() }
        };
        let [inner, last] = [separator, closing].map(|after| {
            items.iter().map(|item| Text::new(shown(item) + after)).collect::<Vec<_>>()
        });
        let longest =
            inner.iter().chain(&last).map(|text| text.bytes.len()).fold(BLOCK, usize::max);
        let mut lines = Self {
            inner,
            last,
            longest,
            empty,
            head: opening.into(),
            starts: vec![opening.len()],
            buffer: Vec::new(),
            filled: 0,
        };
        lines.set_head(&[], 0);
        lines
    }

    /// Adds a line whose first `unchanged` places are those of the line before. Returns whether it
    /// is time to [`flush`](Self::flush).
    #[inline(always)]
    pub(crate) fn push(&mut self, result: &[u32], unchanged: usize) -> bool {
        let (head, tail) = result.split_at(result.len().saturating_sub(TAIL));
        if unchanged < head.len() {
            self.set_head(head, unchanged);
        }
        let (buffer, mut end) = (&mut self.buffer[self.filled..], self.starts[head.len()]);
        if end <= 2 * BLOCK {
            buffer[..2 * BLOCK].copy_from_slice(&self.head[..2 * BLOCK]);
        } else {
            buffer[..end].copy_from_slice(&self.head[..end]);
        }
        if let Some((&last, others)) = tail.split_last() {
            end =
                others.iter().fold(end, |end, &item| self.inner[item as usize].write(buffer, end));
            self.filled += self.last[last as usize].write(buffer, end);
        } else {
            buffer[..self.empty.len()].copy_from_slice(self.empty.as_bytes());
            self.filled += self.empty.len();
        }
        self.filled >= BATCH
    }

    #[inline(never)]
    fn set_head(&mut self, head: &[u32], unchanged: usize) {
        self.starts.truncate(unchanged + 1);
        let mut end = self.starts[unchanged];
        for &item in &head[unchanged..] {
            grow(&mut self.head, end + self.longest);
            end = self.inner[item as usize].write(&mut self.head, end);
            self.starts.push(end);
        }
        grow(&mut self.head, 2 * BLOCK);
        grow(&mut self.buffer, BATCH + end + TAIL * self.longest);
    }

    pub(crate) fn flush(&mut self, output: &mut impl Write) -> io::Result<()> {
        output.write_all(&self.buffer[..std::mem::take(&mut self.filled)])
    }
}

fn grow(bytes: &mut Vec<u8>, length: usize) {
    if bytes.len() < length {
        bytes.resize(length, 0);
    }
}

/// The different texts among `items` in order of first appearance, and each item's index in those.
pub(crate) fn intern(items: &[String]) -> (Vec<&str>, Vec<u32>) {
    let (mut texts, mut indices) = (Vec::new(), FxHashMap::default());
    let numbered = items.iter().map(|item| {
        *indices.entry(item).or_insert_with(|| {
            texts.push(item.as_str());
            texts.len() as u32 - 1
        })
    });
    let numbered = numbered.collect();
    (texts, numbered)
}
