//! Who is paired with whom, and who gives to whom.

use std::io::{self, Write};

use itertools::Itertools;
use picnic::{Pairs, Picnic, Weight};
use serde::Serialize;

use crate::answer::{Picture, json};
use crate::{Answer, Json};

/// One of a list or a sample.
pub(super) struct Pairing<'a>(pub(super) &'a Picnic, pub(super) &'a Pairs);

impl Answer for Pairing<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.1)
    }

    fn json(&self) -> Json {
        json(&self.1.named_groups().collect_vec())
    }

    fn svg(&self) -> Option<Picture> {
        Some(pictures::svg::pairing(self.0, self.1))
    }
}

/// As many pairs as there can be, which may leave people over.
pub(super) struct Largest<'a> {
    pub(super) people: &'a Picnic,
    pub(super) pairs: &'a Pairs,
    /// Their weight, if they were chosen for that.
    pub(super) total: Option<Weight>,
}

impl Answer for Largest<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match self.pairs.is_complete() {
            true => writeln!(out, "{}", self.pairs)?,
            false => {
                writeln!(out, "none\n{}\n{}", self.pairs, self.pairs.named_left_over().join(", "))?
            }
        }
        self.total.map_or(Ok(()), |total| writeln!(out, "{total}"))
    }

    fn json(&self) -> Json {
        #[derive(Serialize)]
        struct Fields<'a> {
            pairs: Vec<Vec<&'a str>>,
            left_over: Vec<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            total: Option<String>,
        }
        let (pairs, left_over) =
            (self.pairs.named_groups().collect(), self.pairs.named_left_over().collect());
        json(&Fields { pairs, left_over, total: self.total.map(|total| total.to_string()) })
    }

    fn svg(&self) -> Option<Picture> {
        Pairing(self.people, self.pairs).svg()
    }
}

#[derive(Serialize)]
pub(super) struct Gift<'a> {
    pub(super) giver: &'a str,
    pub(super) receiver: &'a str,
}
