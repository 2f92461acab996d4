//! Who is paired with whom, and who gives to whom.

use std::io::{self, Write};

use itertools::Itertools;
use picnic::{Pairs, Picnic, ROUNDS_HEADER, Weight};
use serde::Serialize;

use crate::answer::{Picture, json};
use crate::{Answer, Json, mark_for_spreadsheet, spreadsheet_cell};

/// One of a list, a sample or some rounds.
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

/// Rounds for a spreadsheet. Each group has a row, with its round and up to three names.
pub(super) struct Table<'a>(pub(super) &'a [Pairs]);

impl Answer for Table<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut names = self.0.iter().take(1).flat_map(Pairs::named_groups).flatten();
        writeln!(out, "{}{ROUNDS_HEADER}", mark_for_spreadsheet(names.all(str::is_ascii)))?;
        for (pairs, round) in self.0.iter().zip(1..) {
            for names in pairs.named_groups() {
                let mut cells =
                    names.into_iter().map(spreadsheet_cell).pad_using(3, |_| String::new());
                writeln!(out, "{round},{}", cells.join(","))?;
            }
        }
        Ok(())
    }

    fn json(&self) -> Json {
        json(&self.0.iter().map(|pairs| pairs.named_groups().collect_vec()).collect_vec())
    }
}

#[derive(Serialize)]
pub(super) struct Gift<'a> {
    pub(super) giver: &'a str,
    pub(super) receiver: &'a str,
}

impl Answer for Gift<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} -> {}", self.giver, self.receiver)
    }

    fn json(&self) -> Json {
        json(self)
    }
}
