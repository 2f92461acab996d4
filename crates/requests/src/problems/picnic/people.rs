//! Reads who may pair with whom.

use itertools::Itertools;
use picnic::{History, Odd, Picnic, ReadOptions, Roster, WarningKind, Weighted};
use pictures::Scene;
use puzzle_input::{InputError, Warning};

use super::NoteKind;
use super::options::{Input, OddName, OddOption};
use crate::{Error, Host, Note, Purpose, Result, Text};

type Reader<T> = fn(&str, &ReadOptions) -> Result<(T, Vec<Warning>), InputError>;

impl OddOption {
    pub(super) fn get(&self) -> Option<Odd> {
        self.odd.map(|name| match name {
            OddName::Trio => Odd::Trio,
            OddName::Bye => Odd::Bye,
        })
    }
}

impl Input {
    /// The people to pair, with a note if they plainly cannot be.
    pub(super) fn read(&self, odd: Option<Odd>, host: &mut dyn Host) -> Result<Picnic> {
        let people = self.people(host)?;
        let people = odd.into_iter().fold(people, Picnic::with_odd);
        if let Some(obstacle) = people.obstacle() {
            host.note(Note::of(NoteKind::NoPairing(obstacle)));
        }
        host.before_search(Scene::Friends(&people).into())?;
        Ok(people)
    }

    /// The people, without the pairs that are ruled out.
    pub(super) fn people(&self, host: &mut dyn Host) -> Result<Picnic> {
        let people = match self.everyone {
            _ if self.example => Picnic::example(),
            true => self.rosters(host)?,
            false => self.parse(&self.text(host)?, false, Picnic::read, host)?,
        };
        let histories = self.histories(&people, host)?;
        Ok(histories.iter().fold(people, Picnic::except))
    }

    pub(super) fn weighted(&self, thousands: bool, host: &mut dyn Host) -> Result<Weighted> {
        let weighted = self.parse(&self.text(host)?, thousands, Weighted::read, host)?;
        let histories = self.histories(weighted.people(), host)?;
        let weighted = histories.iter().fold(weighted, Weighted::except);
        host.before_search(Scene::Friends(weighted.people()).into())?;
        Ok(weighted)
    }

    fn text(&self, host: &dyn Host) -> Result<Text> {
        host.read(self.file.as_deref(), Purpose::Puzzle, "--example")
    }

    fn parse<T>(
        &self,
        text: &Text,
        thousands: bool,
        read: Reader<T>,
        host: &mut dyn Host,
    ) -> Result<T> {
        text.read(host, |text, as_written| {
            let mut options = ReadOptions::default();
            options.header_rows = self.header.unwrap_or(0);
            options.columns = self.columns.clone().unwrap_or_default();
            options.apart = self.apart.concat();
            (options.thousands, options.as_written) = (thousands, as_written);
            read(text, &options)
        })
    }

    fn rosters(&self, host: &mut dyn Host) -> Result<Picnic> {
        let (first, second) =
            (self.text(host)?, host.read_if_named(self.with.as_deref(), "a file")?);
        let first = self.parse(&first, false, Roster::read, host)?;
        let Some(second) = second else { return Ok(first.everyone()) };
        let both = first.with(&self.parse(&second, false, Roster::read, host)?);
        both.map_err(|error| match error.kind::<WarningKind>() {
            Some(_) => Error::from(error).doubt(),
            None => second.error(error),
        })
    }

    /// Says who was read, and reads each history for them, with one note for all who are not among them.
    fn histories(&self, people: &Picnic, host: &mut dyn Host) -> Result<Vec<History>> {
        if let (Some(first), Some(last), false) =
            (people.names().first(), people.names().last(), self.example)
        {
            let (count, ends) = (people.names().len(), [first.clone(), last.clone()]);
            host.note(Note::of(NoteKind::People { count, ends }));
        }
        let mut histories = Vec::new();
        for path in &self.except {
            let text = host.read(Some(path), Purpose::History, "a file")?;
            histories.push(text.read(host, |text, as_written| {
                let read = if as_written { History::read_as_written } else { History::read };
                Ok((read(text, people)?, Vec::new()))
            })?);
        }
        host.may_add_to(&self.except);
        let strangers =
            histories.iter().flat_map(History::strangers).unique().cloned().collect_vec();
        if !strangers.is_empty() {
            host.note(Note::of(NoteKind::Strangers(strangers)));
        }
        Ok(histories)
    }
}
