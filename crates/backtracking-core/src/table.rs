//! One level of a level-by-level count: a map from keys to counts that widen instead of overflowing.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::{BigUint, LimitError, Limits, Reservation};

/// Keys keep the order in which they came, and each has `width` words of count in one flat array.
pub(crate) struct Table<K> {
    slots: HashTable<u32>,
    keys: Vec<K>,
    words: Vec<u64>,
    capacity: usize,
    width: usize,
    key_bytes: usize,
    memory: Reservation,
}

impl<K: Hash + Eq> Table<K> {
    pub(crate) fn new(key_bytes: usize, limits: &Limits) -> Result<Self, LimitError> {
        Ok(Self {
            slots: HashTable::new(),
            keys: Vec::new(),
            words: Vec::new(),
            capacity: 0,
            width: 1,
            key_bytes,
            memory: limits.reserve(size_of::<Self>())?,
        })
    }

    pub(crate) fn keys(&self) -> &[K] {
        &self.keys
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    /// The count in `slot`, least significant word first, without leading zeros.
    #[inline]
    pub(crate) fn count(&self, slot: usize) -> &[u64] {
        let words = &self.words[slot * self.width..][..self.width];
        &words[..words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1)]
    }

    #[inline]
    fn find(&self, key: &K, hash: u64) -> Option<usize> {
        self.slots.find(hash, |&slot| self.keys[slot as usize] == *key).map(|&slot| slot as usize)
    }

    /// The slot of `key`, which starts at zero if it is new.
    #[inline]
    pub(crate) fn slot(&mut self, key: K) -> Result<usize, LimitError> {
        let hash = FxBuildHasher.hash_one(&key);
        if let Some(slot) = self.find(&key, hash) {
            return Ok(slot);
        }
        let slot = self.keys.len();
        if slot == self.capacity {
            self.lengthen()?;
        }
        self.keys.push(key);
        self.slots.insert_unique(hash, slot as u32, |&slot| hash_at(&self.keys, slot));
        Ok(slot)
    }

    #[inline]
    pub(crate) fn add(&mut self, slot: usize, addend: &[u64]) -> Result<(), LimitError> {
        if addend.len() > self.width {
            self.widen(addend.len())?;
        }
        // Long addition, a word at a time. A carry out of the top gives every count another word.
        let mut carry = false;
        for (place, word) in self.words[slot * self.width..][..self.width].iter_mut().enumerate() {
            (*word, carry) = word.carrying_add(addend.get(place).copied().unwrap_or(0), carry);
        }
        if carry {
            self.widen(self.width + 1)?;
            self.words[(slot + 1) * self.width - 1] = 1;
        }
        Ok(())
    }

    #[cold]
    fn lengthen(&mut self) -> Result<(), LimitError> {
        // Seven eighths of a power of two is what a hash table holds before it doubles.
        let capacity = (2 * self.keys.len()).max(7);
        u32::try_from(capacity).map_err(|_| LimitError::Memory)?;
        self.reserve(capacity, self.width)?;
        self.capacity = capacity;
        self.keys.reserve_exact(capacity - self.keys.len());
        self.words.resize(self.capacity * self.width, 0);
        // Rebuilding reads the keys in order, which is quicker than the table's own rehash.
        self.slots = HashTable::with_capacity(capacity);
        for slot in 0..self.keys.len() as u32 {
            self.slots
                .insert_unique(hash_at(&self.keys, slot), slot, |&slot| hash_at(&self.keys, slot));
        }
        Ok(())
    }

    #[cold]
    fn widen(&mut self, width: usize) -> Result<(), LimitError> {
        self.reserve(self.capacity, self.width + width)?;
        let mut words = vec![0; self.capacity * width];
        for (wide, narrow) in words.chunks_mut(width).zip(self.words.chunks(self.width)) {
            wide[..self.width].copy_from_slice(narrow);
        }
        (self.words, self.width) = (words, width);
        self.reserve(self.capacity, width)
    }

    fn reserve(&mut self, capacity: usize, width: usize) -> Result<(), LimitError> {
        const BYTES_PER_SLOT: usize = 6;
        let entry = self.key_bytes + BYTES_PER_SLOT + 8 * width;
        self.memory.resize(capacity.saturating_mul(entry).saturating_add(size_of::<Self>()))
    }
}

fn hash_at<K: Hash>(keys: &[K], slot: u32) -> u64 {
    FxBuildHasher.hash_one(&keys[slot as usize])
}

pub(crate) fn to_big(words: &[u64]) -> BigUint {
    BigUint::new(words.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]).collect())
}
