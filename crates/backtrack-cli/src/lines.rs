//! Writes permutations and combinations as fast as they come.
//!
//! The head of a line, all but its last four items, seldom changes, so its text is kept. Short texts
//! are copied in blocks of a fixed size, which needs no call, and the next one overwrites the excess.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

const TAIL: usize = 4;
const BATCH: usize = 1 << 16;

// The blocks for an item and for the head, and room for one line of them.
const ITEM_BLOCK: usize = 16;
const HEAD_BLOCK: usize = 32;
const LINE_ROOM: usize = 128;

/// A short text, with its length in the last byte.
#[derive(Clone, Copy)]
struct Block([u8; ITEM_BLOCK]);

impl Block {
    fn new(text: &str) -> Option<Self> {
        let mut block = [0; ITEM_BLOCK];
        block[..ITEM_BLOCK - 1].get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        block[ITEM_BLOCK - 1] = text.len() as u8;
        Some(Self(block))
    }

    /// Returns where the text ends.
    #[inline(always)]
    fn write(&self, line: &mut [u8; LINE_ROOM], at: usize) -> usize {
        line[at..at + ITEM_BLOCK].copy_from_slice(&self.0);
        at + usize::from(self.0[ITEM_BLOCK - 1]) % ITEM_BLOCK
    }
}

/// A result is a list of indices into the items.
pub(crate) struct Lines {
    /// Each item followed by the separator, and followed by the end of the line.
    texts: Vec<[String; 2]>,
    /// The same as blocks, or nothing if any is too long.
    blocks: Vec<[Block; 2]>,
    empty_line: &'static str,
    /// The text of the head, where each of its places starts, and its first block.
    head: Vec<u8>,
    starts: Vec<usize>,
    head_block: [u8; HEAD_BLOCK],
    /// Always has `LINE_ROOM` bytes after the `filled` ones while a batch lasts.
    buffer: Vec<u8>,
    filled: usize,
}

impl Lines {
    pub(crate) fn new(items: &[&str], separator: &str, json: bool) -> Self {
        let (opening, separator, closing, empty_line) =
            if json { ("[", ",", "]\n", "[]\n") } else { ("", separator, "\n", "\n") };
        let shown = |item: &str| {
            if json { serde_json::Value::from(item).to_string() } else { item.to_owned() }
        };
        let texts: Vec<_> = items
            .iter()
            .map(|item| [separator, closing].map(|after| shown(item) + after))
            .collect();
        let blocks: Option<_> = texts
            .iter()
            .map(|[inner, last]| Some([Block::new(inner)?, Block::new(last)?]))
            .collect();
        let mut lines = Self {
            texts,
            blocks: blocks.unwrap_or_default(),
            empty_line,
            head: opening.into(),
            starts: vec![opening.len()],
            head_block: [0; HEAD_BLOCK],
            buffer: vec![0; BATCH + LINE_ROOM],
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
        let (blocks, start) = (&self.blocks[..], self.head.len());
        match (tail, self.buffer[self.filled..].first_chunk_mut()) {
            (&[a, b, c, d], Some(line)) if start <= HEAD_BLOCK && !blocks.is_empty() => {
                line[..HEAD_BLOCK].copy_from_slice(&self.head_block);
                let end = [a, b, c]
                    .iter()
                    .fold(start, |end, &item| blocks[item as usize][0].write(line, end));
                self.filled += blocks[d as usize][1].write(line, end);
            }
            _ => self.push_any(tail),
        }
        self.filled >= BATCH
    }

    #[inline(never)]
    fn push_any(&mut self, tail: &[u32]) {
        let mut append = |bytes: &[u8]| {
            let end = self.filled + bytes.len();
            if end > self.buffer.len() {
                self.buffer.resize(end, 0);
            }
            self.buffer[std::mem::replace(&mut self.filled, end)..end].copy_from_slice(bytes);
        };
        append(if tail.is_empty() { self.empty_line.as_bytes() } else { &self.head });
        for (place, &item) in tail.iter().enumerate() {
            append(self.texts[item as usize][usize::from(place + 1 == tail.len())].as_bytes());
        }
    }

    #[inline(never)]
    fn set_head(&mut self, head: &[u32], unchanged: usize) {
        self.starts.truncate(unchanged + 1);
        self.head.truncate(self.starts[unchanged]);
        for &item in &head[unchanged..] {
            self.head.extend(self.texts[item as usize][0].bytes());
            self.starts.push(self.head.len());
        }
        let kept = self.head.len().min(HEAD_BLOCK);
        self.head_block[..kept].copy_from_slice(&self.head[..kept]);
    }

    pub(crate) fn flush(&mut self, output: &mut impl Write) -> io::Result<()> {
        output.write_all(&self.buffer[..std::mem::take(&mut self.filled)])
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
