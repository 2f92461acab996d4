//! A job's fields. Reading one also adds it to the command line.

use std::collections::HashMap;

use puzzle_input::lines;
use requests::{Cut, Error, Result, Sampling, Text, Want, Watching};
use serde_json::Value;

use crate::budget::MOST_INPUT;
use crate::command::Command;
use crate::job::Job;
use crate::{Fault, values};

/// The flag that every problem has.
pub(crate) const AS_WRITTEN: &str = "as-written";

/// The names of a problem's own fields.
pub(crate) struct Fields {
    pub(crate) texts: &'static [&'static str],
    pub(crate) flags: &'static [&'static str],
}

pub(crate) struct Form<'a> {
    job: &'a Job<'a>,
    pub(crate) command: Command,
    /// The text fields that are not blank.
    texts: HashMap<&'a str, String>,
}

impl<'a> Form<'a> {
    pub(crate) fn new(job: &'a Job<'a>, fields: &Fields) -> Result<Self> {
        let mut texts = HashMap::new();
        for (name, value) in job.input {
            let name = name.as_str();
            let (is_text, is_flag) =
                (fields.texts.contains(&name), fields.flags.contains(&name) || name == AS_WRITTEN);
            match value {
                Value::Bool(false) if is_text || is_flag => {}
                Value::Bool(true) if is_flag => {}
                Value::String(text) if (is_text || is_flag) && text.trim().is_empty() => {}
                Value::String(text) if is_text => _ = texts.insert(name, plain(name, text)?),
                _ => return Err(Fault::bad_job(name)),
            }
        }
        let mut command = Command::default();
        command.name = [job.problem, job.verb].map(str::to_owned);
        Ok(Self { job, command, texts })
    }

    pub(crate) fn verb(&self) -> &'a str {
        self.job.verb
    }

    /// A field as it was typed. This alone leaves the command line as it is.
    pub(crate) fn peek(&self, name: &str) -> Option<Text> {
        self.texts.get(name).map(|text| Text::new(name, text))
    }

    /// Like [`peek`](Self::peek), for a field that must be filled.
    pub(crate) fn required(&self, name: &str) -> Result<Text> {
        self.peek(name).ok_or_else(|| Fault::Empty.in_field(name))
    }

    pub(crate) fn flag(&mut self, name: &str) -> bool {
        let is_set = self.job.input.get(name) == Some(&Value::Bool(true));
        if is_set {
            self.command.flag(name);
        }
        is_set
    }

    /// An option whose value a problem's reader gets.
    pub(crate) fn text(&mut self, name: &str) -> Option<Text> {
        self.peek(name).inspect(|field| self.command.option(name, &field.text))
    }

    /// An option whose value is read here.
    pub(crate) fn value<T, E: Into<Fault>>(
        &mut self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        let Some(field) = self.peek(name) else { return Ok(None) };
        self.command.option(name, field.text.trim());
        read(field.text.trim()).map(Some).map_err(|fault| fault.into().in_field(name))
    }

    /// A field that the command reads from standard input.
    pub(crate) fn standard_input(&mut self, name: &str) -> Result<Text> {
        let field = as_file(self.required(name)?);
        self.command.standard_input(&field.text);
        Ok(field)
    }

    /// A field that the command takes as an option if it is short, and else from standard input.
    pub(crate) fn option_or_standard_input(&mut self, name: &str) -> Result<Text> {
        let field = self.required(name)?;
        if !fits_a_line(&field.text) {
            return self.standard_input(name);
        }
        self.command.option(name, &field.text);
        Ok(field)
    }

    /// A field that the command reads from the file that `option` names.
    pub(crate) fn file(&mut self, name: &str, option: &str) -> Option<Text> {
        self.peek(name).map(as_file).inspect(|field| self.command.file(option, &field.text))
    }

    /// The stretch of a list that the job wants.
    pub(crate) fn cut(&mut self) -> Result<Cut> {
        let mut cut = Cut::default();
        if let Some(skip) = self.job.skip {
            cut.skip = values::big_number(skip)?;
            self.command.option("skip", &cut.skip);
        }
        if let Some(limit) = self.job.limit {
            cut.limit = Some(limit.into());
            self.command.option("limit", limit);
        }
        Ok(cut)
    }

    /// One random result, from the job's seed or else from 0.
    pub(crate) fn sampling(&mut self) -> Result<Sampling> {
        let seed = self.job.seed.map_or(Ok(0), |seed| values::within(seed, 0..=u64::MAX))?;
        self.command.option("seed", seed);
        Ok(Sampling { amount: 1, seed })
    }

    /// The steps of a search that the job wants.
    pub(crate) fn watching(&mut self) -> Result<Watching> {
        let watching = self.job.watching.ok_or_else(|| Fault::bad_job("want"))?;
        match watching.want {
            Want::From(1) => {}
            Want::From(step) => self.command.option("skip", step - 1),
            Want::Solution(number) => self.command.option("around", number),
            Want::Best => self.command.option("around", "best"),
            _ => return Err(Fault::bad_job("want")),
        }
        self.command.option("limit", watching.most);
        Ok(watching)
    }

    pub(crate) fn unknown_verb(&self) -> Error {
        Fault::bad_job(self.job.verb)
    }
}

fn fits_a_line(text: &str) -> bool {
    text.len() <= 200 && !text.contains('\n')
}

/// `text` as it would arrive through a clipboard and a shell: with plain line breaks, and without a
/// byte-order mark.
fn plain(name: &str, text: &str) -> Result<String> {
    if text.len() > MOST_INPUT {
        return Err(Fault::LongField { most: MOST_INPUT }.in_field(name));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let could_steer = |symbol: char| symbol.is_control() && !matches!(symbol, '\t' | '\n');
    if !text.contains(could_steer) {
        return Ok(text);
    }
    let fault = lines(&text).map(|line| line.whole_line()).find_map(|line| {
        let start = line.text().find(could_steer)?;
        Some(line.slice(start..start).error_of(Fault::ControlCharacter))
    });
    Err(match fault {
        Some(fault) => Text::new(name, &text).error(fault),
        // The character is one that `lines` takes for a line break.
        None => Fault::ControlCharacter.in_field(name),
    })
}

/// A here-document always ends with a line break, so the request gets one too.
fn as_file(mut field: Text) -> Text {
    if !field.text.ends_with('\n') {
        field.text.push('\n');
    }
    field
}
