//! The line writer: a *head* that seldom changes, followed by one *ending* after another.
//!
//! The lines `1 2 3`, `1 2 4` and `1 2 5` have the head `1 2 ` and three endings. The head's text is
//! kept, and only its changed places are rewritten, so a line is two copies. A short text is copied
//! as a block of a fixed size, which needs no call, and the next text overwrites the unused end.

use std::io::Write;

use backtracking_core::Limits;

use crate::Result;

const BLOCK: usize = 32;
/// Text is handed on once there is this much.
const BATCH: usize = 1 << 16;

/// A text that is ready to be copied.
pub(super) struct Snippet {
    /// The text, padded to at least a block.
    bytes: Box<[u8]>,
    length: usize,
}

impl Snippet {
    pub(super) fn new(text: String) -> Self {
        let length = text.len();
        let mut bytes = text.into_bytes();
        bytes.resize(length.max(BLOCK), 0);
        Self { bytes: bytes.into(), length }
    }
}

/// Copies the first `length` bytes of `padded` to `at`, and returns where they end.
#[inline(always)]
fn copy(padded: &[u8], length: usize, target: &mut Vec<u8>, at: usize) -> usize {
    match (padded.first_chunk::<BLOCK>(), target.get_mut(at..).and_then(<[u8]>::first_chunk_mut)) {
        (Some(block), Some(room)) if length <= BLOCK => *room = *block,
        _ => copy_any(&padded[..length], target, at),
    }
    at + length
}

#[cold]
fn copy_any(text: &[u8], target: &mut Vec<u8>, at: usize) {
    let end = at + text.len();
    target.resize(target.len().max(end + BLOCK), 0);
    target[at..end].copy_from_slice(text);
}

pub(super) struct Lines<'a> {
    head: Vec<u8>,
    /// Where each place of the head starts, and then where the head ends.
    starts: Vec<usize>,
    /// Only the first `filled` bytes are text. The rest is room for blocks.
    buffer: Vec<u8>,
    filled: usize,
    limits: &'a Limits,
    out: &'a mut dyn Write,
}

impl<'a> Lines<'a> {
    /// Every line starts with `opening`.
    pub(super) fn new(opening: &str, limits: &'a Limits, out: &'a mut dyn Write) -> Self {
        let mut head = Vec::new();
        copy_any(opening.as_bytes(), &mut head, 0);
        Self { head, starts: vec![opening.len()], buffer: vec![0; BATCH], filled: 0, limits, out }
    }

    /// Keeps the first `kept` places of the head, and fills the others with `rest`.
    #[inline]
    pub(super) fn set_head<'s>(
        &mut self,
        kept: usize,
        rest: impl ExactSizeIterator<Item = &'s Snippet>,
    ) {
        self.starts.resize(kept + 1 + rest.len(), 0);
        let mut end = self.starts[kept];
        for (snippet, next_start) in rest.zip(&mut self.starts[kept + 1..]) {
            end = copy(&snippet.bytes, snippet.length, &mut self.head, end);
            *next_start = end;
        }
    }

    /// Adds one line for each ending.
    #[inline(always)]
    pub(super) fn add(&mut self, endings: &[Snippet]) -> Result {
        let (head, head_length) = (&self.head[..], self.starts[self.starts.len() - 1]);
        let mut filled = self.filled;
        for ending in endings {
            filled = copy(head, head_length, &mut self.buffer, filled);
            filled = copy(&ending.bytes, ending.length, &mut self.buffer, filled);
        }
        self.filled = filled;
        if filled >= BATCH {
            self.flush()?;
            self.limits.check()?;
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn flush(&mut self) -> Result {
        let filled = std::mem::take(&mut self.filled);
        Ok(self.out.write_all(&self.buffer[..filled])?)
    }
}
