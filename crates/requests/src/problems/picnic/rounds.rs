//! `picnic rounds`: the rounds as lines or as a table, or why there are none.

use std::fmt;

use backtracking_core::LimitError;
use itertools::Itertools;
use picnic::{Groups, Obstacle, Odd};

use super::options::Rounds;
use super::{NoteKind, note_left_over};
use crate::answer::{NOTHING, Plain};
use crate::{Host, Note, Result, mark_for_spreadsheet, spreadsheet_cell};

impl Rounds {
    pub(super) fn answer(&self, host: &mut dyn Host) -> Result {
        let (size, amount) = (self.groups_of.unwrap_or(2), self.n);
        // Among groups of two, the one who is left over makes a trio.
        let people = self.input.read(self.groups_of.map(|_| Odd::Trio).or(self.odd.get()), host)?;
        let (random, limits) = (&mut self.seed.random(host), &host.limits());
        let found = match self.fewest_repeats {
            true => people.fewest_repeats(size, amount, random, limits),
            false => people.groups(size, amount, random, limits),
        };
        if found == Err(LimitError::Time) && !self.fewest_repeats {
            host.note(Note::of(NoteKind::RoundsInDoubt));
        }
        let has_history = !self.input.except.is_empty();
        let rounds = match found? {
            Ok(rounds) => rounds,
            Err(obstacle) => {
                // A reason that has nothing to do with earlier meetings is the one to give.
                let lasting = people.lasting_obstacle(size, limits)?;
                let may_repeat =
                    lasting.is_none() && !self.fewest_repeats && (has_history || amount > 1);
                let obstacle = lasting.unwrap_or(obstacle);
                let names_nobody = !matches!(obstacle, Obstacle::ManyApart { .. });
                // The plainest reasons have been given already.
                if people.obstacle().is_none() {
                    host.note(Note::of(NoteKind::NoRounds { amount, obstacle, may_repeat }));
                }
                // The answer is whole, so a limit that is reached here costs only the note.
                if size == 2
                    && names_nobody
                    && let Ok(largest) = people.solve(limits)
                {
                    note_left_over(&people, &largest, host);
                }
                return host.answer(&NOTHING);
            }
        };
        for (groups, round) in rounds.iter().zip(1..) {
            let pairs = groups.named_repeats().map(|names| names.map(str::to_owned)).collect_vec();
            if !pairs.is_empty() {
                host.note(Note::of(NoteKind::MeetAgain {
                    round: (amount > 1).then_some(round),
                    pairs,
                }));
            }
        }
        if self.csv && !host.common().json {
            return host.answer(&Plain(Table(&rounds), ()));
        }
        rounds.iter().try_for_each(|it| host.answer(&Plain(it, it.named_groups().collect_vec())))
    }
}

/// Rounds for a spreadsheet. Each group has a row, with its round and then its names.
struct Table<'a>(&'a [Groups]);

impl fmt::Display for Table<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Every round has all the people, in groups of the same sizes.
        let first = self.0.iter().take(1).flat_map(Groups::named_groups).collect_vec();
        let width = first.iter().map(Vec::len).fold(3, usize::max);
        let mark = mark_for_spreadsheet(first.iter().flatten().all(|name| name.is_ascii()));
        write!(out, "{mark}Round,Person {}", (1..=width).format(",Person "))?;
        for (groups, round) in self.0.iter().zip(1..) {
            for names in groups.named_groups() {
                let cells = names.into_iter().map(spreadsheet_cell);
                write!(out, "\n{round},{}", cells.pad_using(width, |_| String::new()).format(","))?;
            }
        }
        Ok(())
    }
}
