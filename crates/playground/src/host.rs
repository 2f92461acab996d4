//! Hands a request its files, and collects what comes of it: as text, as JSON and as a picture.

use std::path::Path;

use backtracking_core::{LimitError, Limits};
use pictures::Scene;
use pictures::recording::Still;
use requests::picnic::NoteKind::People;
use requests::values::ValueError;
use requests::{Answer, Common, Error, Explanation, Host, Note, Purpose, Result, Text};

use crate::budget::{MOST_INPUT, MOST_ITEMS, MOST_OUTPUT};
use crate::command::Command;
use crate::reply::{Piece, Reading};
use crate::{Fault, Job, Language, Reply};

pub(crate) struct Page<'a> {
    pub(crate) job: &'a Job,
    pub(crate) command: &'a Command,
    pub(crate) common: Common,
    pub(crate) limits: Limits,
    pub(crate) language: Language,
    pub(crate) reply: &'a mut Reply,
}

impl Page<'_> {
    /// Adds what the command would print, and returns whether it is kept.
    fn print(&mut self, text: &[u8]) -> Result<bool> {
        let room = MOST_OUTPUT - self.reply.text.len();
        self.reply.is_cut = text.len() > room;
        // Half a tiling is of no use after whole ones, so only a first answer is kept in part.
        let kept = match self.reply.is_cut {
            false => text,
            true if !self.reply.text.is_empty() => return Ok(false),
            true => {
                let last_line_end = text[..room].iter().rposition(|&byte| byte == b'\n');
                self.reply.is_cut = last_line_end.is_some();
                &text[..=last_line_end.ok_or(Fault::LongAnswer { most: MOST_OUTPUT })?]
            }
        };
        self.reply.text += &String::from_utf8_lossy(kept);
        Ok(true)
    }

    /// With repetition a short input can ask for a result that no tab holds.
    fn check_picks(&self, items: &[&str], places: usize, repeat: bool) -> Result {
        LimitError::check_size(items.len(), MOST_ITEMS, "items")?;
        let longest = places.saturating_mul(items.iter().map(|item| item.len()).max().unwrap_or(0));
        if repeat && places > MOST_ITEMS {
            Err(Fault::Value(ValueError::OutOfRange(0, MOST_ITEMS)).in_field("k"))
        } else if repeat && longest > MOST_INPUT && !["count", "read"].contains(&&*self.job.verb) {
            Err(Fault::LongAnswer { most: MOST_OUTPUT }.into())
        } else {
            Ok(())
        }
    }
}

impl Host for Page<'_> {
    fn common(&self) -> Common {
        self.common
    }

    fn limits(&self) -> Limits {
        self.limits.clone()
    }

    fn read(&self, path: Option<&Path>, _: Purpose, _: &str) -> Result<Text> {
        self.command.file_at(path).cloned().ok_or_else(|| Fault::bad_job("file"))
    }

    fn has_file(&self, path: &Path) -> bool {
        self.command.file_at(Some(path)).is_some()
    }

    fn wants_survey(&self) -> bool {
        self.job.with_survey == Some(true)
    }

    fn before_search(
        &mut self,
        requests::Reading { scene, cover }: requests::Reading<'_>,
    ) -> Result {
        if self.job.verb == "explain" {
            pictures::check_drawn(scene.things())?;
        }
        if let Scene::Picks { values, places, repeat, .. } = scene {
            self.check_picks(values, places, repeat)?;
        }
        if !self.job.only_reads() {
            return Ok(());
        }
        let lines = |drawn: String| drawn.lines().map(str::to_owned).collect();
        let rows = match scene {
            Scene::Board(board) => lines(board.to_string()),
            Scene::Word(board, ..) => lines(board.to_string()),
            Scene::Friends(people) => people.names().to_vec(),
            _ => Vec::new(),
        };
        let pieces = cover.map_or(Vec::new(), |cover| Piece::all_of(cover, self.language.words()));
        self.reply.reading = Some(Reading { still: Still::of(scene).ok(), rows, pieces });
        Err(Error::Enough)
    }

    fn answer(&mut self, answer: &dyn Answer) -> Result {
        let mut text = Vec::new();
        answer.write(&mut text)?;
        if self.print(&text)? {
            if self.reply.json.is_empty() {
                self.reply.svg = answer.svg().and_then(Result::ok);
            }
            self.reply.json.push(answer.json());
        }
        if self.reply.is_cut { Err(Error::Enough) } else { Ok(()) }
    }

    fn explanation(&mut self, explanation: &Explanation<'_>) -> Result {
        self.reply.recording = Some(explanation.recording(self.language.words())?);
        let mut text = Vec::new();
        explanation.write(&mut text)?;
        self.print(&text).map(drop)
    }

    fn note(&mut self, note: Note) {
        // The page shows who was read.
        if !matches!(note.kind.get(), Some(People { .. })) {
            self.reply.notes.push(self.language.note(&note));
        }
    }
}
