//! Writes permutations and combinations as fast as they come.
//!
//! The *tail* of a result is its last four items, and the *head* is the rest. Heads seldom change:
//! among the orders of 1 to 6, the first 24 all start `1 2`. So the text of the head is kept, and
//! tails are only noted down until it changes. Then one tight loop writes all their lines.
//!
//! That loop copies short texts in blocks of a fixed size, which needs no call and no branch. Each
//! block overwrites the unused end of the one before.

use std::io::Write;
use std::ops::ControlFlow;

use backtracking_core::Limits;

use super::Format;
use crate::listing::outcome;
use crate::{Result, Selections};

const TAIL: usize = 4;
const MOST_TAILS: usize = 256;
/// Text is handed on once there is this much.
const BATCH: usize = 1 << 16;

const ITEM_BLOCK: usize = 16;
const HEAD_BLOCK: usize = 32;
/// Room for a head block and four item blocks.
const LINE_ROOM: usize = HEAD_BLOCK + TAIL * ITEM_BLOCK;

pub(super) fn write(
    stretch: &Selections<'_>,
    format: Format,
    limits: &Limits,
    out: &mut dyn Write,
) -> Result {
    let mut lines = Lines::new(stretch, format, limits, out);
    let mut tails = [[0; TAIL]; MOST_TAILS];
    let mut waiting = 0;
    let nothing = stretch.items.len() as u32;
    let flow = stretch.visit(
        limits,
        #[inline(always)]
        |result, unchanged| {
            let head = &result[..result.len().saturating_sub(TAIL)];
            if unchanged < head.len() || waiting >= MOST_TAILS {
                if let Err(error) = lines.next_head(&tails[..waiting], head, unchanged) {
                    return ControlFlow::Break(Err(error));
                }
                waiting = 0;
            }
            tails[waiting] =
                result.last_chunk().copied().unwrap_or_else(|| padded(result, nothing));
            waiting += 1;
            ControlFlow::Continue(())
        },
    )?;
    outcome(flow)?;
    lines.add(&tails[..waiting])?;
    lines.flush()
}

/// The tail of a result that is shorter than one.
#[inline(never)]
fn padded(result: &[u32], nothing: u32) -> [u32; TAIL] {
    let mut tail = [nothing; TAIL];
    tail[TAIL - result.len()..].copy_from_slice(result);
    tail
}

/// A short text, with its length in the last byte.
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
        // The remainder changes nothing, but shows the compiler that the next block fits too.
        at + usize::from(self.0[ITEM_BLOCK - 1]) % ITEM_BLOCK
    }
}

struct Lines<'a> {
    /// Each item followed by the separator, and followed by the end of the line. One more entry
    /// stands for no item.
    texts: Vec<[String; 2]>,
    /// The same as blocks, unless any is too long.
    blocks: Option<Vec<[Block; 2]>>,
    head: Vec<u8>,
    /// Where each place of the head starts, and where the head ends.
    starts: Vec<usize>,
    /// Only the first `filled` bytes are text. The rest is room for blocks.
    buffer: Vec<u8>,
    filled: usize,
    limits: &'a Limits,
    out: &'a mut dyn Write,
}

impl<'a> Lines<'a> {
    fn new(
        stretch: &Selections<'_>,
        format: Format,
        limits: &'a Limits,
        out: &'a mut dyn Write,
    ) -> Self {
        let (opening, separator, closing) = match format {
            Format::Text => ("", stretch.separator, "\n"),
            Format::Json => ("[", ",", "]\n"),
        };
        let mut texts = Vec::new();
        for &item in stretch.items {
            let shown = match format {
                Format::Text => item.to_owned(),
                Format::Json => serde_json::Value::from(item).to_string(),
            };
            texts.push([format!("{shown}{separator}"), format!("{shown}{closing}")]);
        }
        texts.push([String::new(), closing.to_owned()]);
        let as_blocks = |[inner, last]: &[String; 2]| Some([Block::new(inner)?, Block::new(last)?]);
        Self {
            blocks: texts.iter().map(as_blocks).collect(),
            texts,
            head: opening.into(),
            starts: vec![opening.len()],
            buffer: vec![0; BATCH + MOST_TAILS * LINE_ROOM],
            filled: 0,
            limits,
            out,
        }
    }

    /// Adds the lines of the old head, then takes a `head` that shares `unchanged` places with it.
    #[inline(never)]
    fn next_head(&mut self, tails: &[[u32; TAIL]], head: &[u32], unchanged: usize) -> Result {
        self.add(tails)?;
        let kept = unchanged.min(head.len());
        self.starts.truncate(kept + 1);
        self.head.truncate(self.starts[kept]);
        for &item in &head[kept..] {
            self.head.extend_from_slice(self.texts[item as usize][0].as_bytes());
            self.starts.push(self.head.len());
        }
        Ok(())
    }

    /// Adds one line for each tail.
    fn add(&mut self, tails: &[[u32; TAIL]]) -> Result {
        match &self.blocks {
            Some(blocks) if self.head.len() <= HEAD_BLOCK => {
                self.filled +=
                    copy_blocks(&self.head, tails, blocks, &mut self.buffer[self.filled..]);
                self.flush_if_full()
            }
            _ => tails.iter().try_for_each(|tail| self.add_long(tail)),
        }
    }

    /// Adds a line that blocks are too small for.
    fn add_long(&mut self, &[a, b, c, d]: &[u32; TAIL]) -> Result {
        let text =
            |item: u32, is_last: bool| self.texts[item as usize][usize::from(is_last)].as_bytes();
        for part in [&self.head, text(a, false), text(b, false), text(c, false), text(d, true)] {
            let end = self.filled + part.len();
            if end > self.buffer.len() {
                self.buffer.resize(end, 0);
            }
            self.buffer[self.filled..end].copy_from_slice(part);
            self.filled = end;
        }
        self.flush_if_full()
    }

    fn flush_if_full(&mut self) -> Result {
        if self.filled >= BATCH {
            self.flush()?;
            self.limits.check()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> Result {
        let filled = std::mem::take(&mut self.filled);
        Ok(self.out.write_all(&self.buffer[..filled])?)
    }
}

/// Writes the line of each tail to `room`, and returns their bytes.
#[inline(never)]
fn copy_blocks(
    head: &[u8],
    tails: &[[u32; TAIL]],
    blocks: &[[Block; 2]],
    room: &mut [u8],
) -> usize {
    let mut head_block = [0; HEAD_BLOCK];
    head_block[..head.len()].copy_from_slice(head);
    let mut filled = 0;
    for &[a, b, c, d] in tails {
        let line = room[filled..].first_chunk_mut().expect("there is room for every tail");
        line[..HEAD_BLOCK].copy_from_slice(&head_block);
        let end = blocks[a as usize][0].write(line, head.len());
        let end = blocks[b as usize][0].write(line, end);
        let end = blocks[c as usize][0].write(line, end);
        filled += blocks[d as usize][1].write(line, end);
    }
    filled
}
