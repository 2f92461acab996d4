//! Turns a job's fields into a command line, and has the command's own parser read that.
//!
//! A field is named after its option, and is left out for a verb that has no such option. So a new
//! option needs nothing here. Only the fields that stand for no option do, such as the main input.

use std::collections::BTreeMap;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, CommandFactory, Parser};
use puzzle_input::lines;
use requests::{Error, Line, Result, Text};

use crate::budget::{MOST_INPUT, MOST_OUTPUT, MOST_STEPS};
use crate::command::Command;
use crate::job::{Typed, Want};
use crate::{Fault, Job};

/// The fields that are filled, each with its text or else ticked.
type Fields<'a> = BTreeMap<&'a str, Option<String>>;

/// The fields that stand for no option of their own name.
const INPUTS: [&str; 7] = ["items", "board", "people", "lights", "clocks", "drawn-pieces", "weeks"];

pub(crate) fn read(job: &Job) -> Result<(Command, Line)> {
    let mut parser = Line::command();
    parser.build();
    let problem =
        parser.find_subcommand(&job.problem).ok_or_else(|| Fault::bad_job(&job.problem))?;
    let mut fields = fields(job, problem)?;
    let verb = match job.verb.as_str() {
        "solve" if fields.contains_key("lights") => "lights",
        // Reading stops before the search. Of Boggle's, `explain` needs a word.
        "read" if job.problem == "boggle" && !fields.contains_key("word") => "score",
        // Only `rounds` knows every way of grouping.
        "read" if job.problem == "picnic" => "rounds",
        "read" => "explain",
        verb => verb,
    };
    let mut command = Command::new(&job.problem, verb);
    let verb = problem.find_subcommand(verb).ok_or_else(|| Fault::bad_job(verb))?;
    add_inputs(job, &mut fields, &mut command)?;
    add_stretch(job, &mut fields)?;
    for argument in verb.get_arguments() {
        let name = name_of(argument);
        let is_file = argument.get_value_names().is_some_and(|names| names == ["FILE"]);
        match fields.remove(name) {
            Some(Some(text)) if is_file => command.file(Some(name), Text::new(name, text)),
            Some(Some(text)) if argument.is_positional() => {
                command.operands.push(text.trim().to_owned())
            }
            Some(value) => command.option(name, value.as_deref().map(str::trim)),
            None => {}
        }
    }
    // The weeks that were drawn are newer than any past pairs that were typed, so they come later.
    if let Some(Some(weeks)) = fields.remove("weeks") {
        command.file(Some("except"), Text::new("weeks", weeks));
    }
    let line = Line::try_parse_from(command.words()).map_err(|error| refusal(&error, verb))?;
    Ok((command, line))
}

fn name_of(argument: &Arg) -> &str {
    argument.get_long().unwrap_or(argument.get_id().as_str())
}

/// Each field must be one that some verb of the `problem` takes in that form.
fn fields<'a>(job: &'a Job, problem: &clap::Command) -> Result<Fields<'a>> {
    let mut fields = Fields::new();
    for (name, typed) in &job.input {
        let mut arguments = problem.get_subcommands().flat_map(clap::Command::get_arguments);
        let is_flag = match arguments.find(|argument| name_of(argument) == name) {
            _ if INPUTS.contains(&name.as_str()) => false,
            Some(argument) => argument.get_num_args().is_some_and(|range| range.min_values() == 0),
            None => return Err(Fault::bad_job(name)),
        };
        match typed {
            Typed::Ticked(false) => {}
            Typed::Text(text) if text.trim().is_empty() => {}
            Typed::Ticked(true) if is_flag => _ = fields.insert(name, None),
            Typed::Text(text) if !is_flag => _ = fields.insert(name, Some(plain(name, text)?)),
            _ => return Err(Fault::bad_job(name)),
        }
    }
    Ok(fields)
}

/// Adds the fields that are no options: the main input, and pieces that are drawn.
fn add_inputs(job: &Job, fields: &mut Fields<'_>, command: &mut Command) -> Result {
    let name = match job.problem.as_str() {
        "hanoi" => return Ok(()),
        "permutation" | "combination" => "items",
        "picnic" => "people",
        "clock-sync" if fields.contains_key("lights") => "lights",
        "clock-sync" => "clocks",
        _ => "board",
    };
    let field =
        Text::new(name, fields.remove(name).flatten().ok_or_else(|| Fault::Empty.in_field(name))?);
    let fits_a_line = field.text.len() <= 200 && !field.text.contains('\n');
    match (job.problem.as_str(), name) {
        (_, "items") if !field.text.trim().contains('\n') => {
            command.operands = words(&field.text).map_err(|fault| fault.in_field(name))?;
        }
        ("boggle", _) if job.verb == "sample" => command.option("size", Some(&size_of(&field)?)),
        ("boggle", _) | (_, "clocks") if fits_a_line => command.option(name, Some(&field.text)),
        _ => command.file(None, field),
    }
    if name == "lights" {
        fields.retain(|name, _| !["clocks", "wiring", "modulus"].contains(name));
        fields.insert("lights", None);
    }
    if let Some(Some(drawn)) = fields.remove("drawn-pieces") {
        fields.remove("pieces");
        command.file(Some("pieces"), Text::new("drawn-pieces", drawn));
    }
    Ok(())
}

/// The size of a Boggle board, for a random one like it.
fn size_of(field: &Text) -> Result<String> {
    let mut options = boggle::ReadOptions::default();
    options.as_written = true;
    let (board, _) =
        boggle::Board::read(&field.text, &options).map_err(|error| field.error(error))?;
    Ok(format!("{}x{}", board.grid().rows(), board.grid().columns()))
}

/// Adds the options that say which results or steps are wanted.
fn add_stretch(job: &Job, fields: &mut Fields<'_>) -> Result {
    // Reading a huge number is slow.
    if job.skip.as_ref().is_some_and(|skip| skip.len() > MOST_OUTPUT) {
        return Err(Fault::LongField { most: MOST_OUTPUT }.into());
    }
    let (start, limit) = match job.want.filter(|_| job.verb == "explain") {
        Some(Want::From { from, most }) => (
            ("skip", Some(from.get() - 1).filter(|&skip| skip > 0).map(|it| it.to_string())),
            Some(most as u64),
        ),
        Some(Want::Around { solution, most }) => {
            (("around", Some(solution.to_string())), Some(most as u64))
        }
        None => (("skip", job.skip.clone()), job.limit),
    };
    if job.verb == "explain" && limit > Some(MOST_STEPS as u64) {
        return Err(Fault::bad_job("want"));
    }
    let seed = job.seed.clone().unwrap_or_else(|| "0".to_owned());
    for (name, value) in [start, ("limit", limit.map(|it| it.to_string())), ("seed", Some(seed))] {
        fields.extend(value.map(|value| (name, Some(value))));
    }
    Ok(())
}

/// The parser's error, as a fault of the field that it is about.
fn refusal(error: &clap::Error, verb: &clap::Command) -> Error {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    // The parser shows an argument as the help does, but for the brackets around an operand.
    let field_of = |shown: String| {
        let bare = |text: &str| text.trim_matches(['<', '>', '[', ']']).to_owned();
        verb.get_arguments().find(|it| bare(&it.to_string()) == bare(&shown)).map_or("job", name_of)
    };
    let field = field_of(context(ContextKind::InvalidArg));
    let fault =
        match (error.kind(), std::error::Error::source(error).and_then(|it| it.downcast_ref())) {
            (ErrorKind::MissingRequiredArgument, _) => Fault::Empty,
            (ErrorKind::InvalidValue, _) => {
                Fault::NotAChoice { choices: context(ContextKind::ValidValue) }
            }
            (ErrorKind::ArgumentConflict, _) => Fault::Conflict,
            (_, Some(wrong)) => Fault::Value(Clone::clone(wrong)),
            _ => return Fault::bad_job(field),
        };
    fault.in_field(field)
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

/// The words of a line. One that starts with a quotation mark runs to the next such mark. Nothing
/// else is special, so `#1` and `it's` are words, which they would not be to a shell.
fn words(line: &str) -> Result<Vec<String>, Fault> {
    let (mut words, mut rest) = (Vec::new(), line.trim());
    while let Some(first) = rest.chars().next() {
        let (word, after) = match first {
            '"' | '\'' => rest[1..].split_once(first).ok_or(Fault::OpenQuote)?,
            _ => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
        };
        words.push(word.to_owned());
        rest = after.trim_start();
    }
    Ok(words)
}
