//! One permutation or combination, and its rank.

use std::io::{self, Write};

use serde::Serialize;

use crate::answer::json;
use crate::{Answer, Json};

pub(super) struct Picked<'a> {
    pub(super) items: &'a [&'a str],
    /// What stands between them in text.
    pub(super) separator: &'a str,
}

impl Answer for Picked<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.items.join(self.separator))
    }

    fn json(&self) -> Json {
        json(&self.items)
    }
}

/// How many results come before a given one.
#[derive(Serialize)]
pub(super) struct Rank {
    pub(super) rank: String,
}

impl Answer for Rank {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.rank)
    }

    fn json(&self) -> Json {
        json(self)
    }
}
