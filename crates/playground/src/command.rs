//! A command line, as words for the parser and as text for a POSIX shell.
//!
//! Input files are here-documents, so running the command replaces no file of the user's.

use std::fmt;
use std::path::Path;

use itertools::Itertools;
use requests::Text;

/// The descriptor of the first file beside standard input.
const FIRST_DESCRIPTOR: usize = 3;

/// It displays with every word quoted that needs it.
pub(crate) struct Command {
    /// From `backtrack` to the last option.
    options: Vec<String>,
    pub(crate) operands: Vec<String>,
    /// Each file with its descriptor. It is named after its field.
    files: Vec<(usize, Text)>,
}

impl Command {
    pub(crate) fn new(problem: &str, verb: &str) -> Self {
        let options = ["backtrack", problem, verb].map(str::to_owned).into();
        Self { options, operands: Vec::new(), files: Vec::new() }
    }

    pub(crate) fn option(&mut self, name: &str, value: Option<&str>) {
        let dashed = if name.len() == 1 { format!("-{name}") } else { format!("--{name}") };
        match value {
            // Only `=` keeps a value with a leading dash from being taken for the next option.
            Some(value) if value.starts_with('-') => self.options.push(format!("{dashed}={value}")),
            _ => self.options.extend([dashed].into_iter().chain(value.map(str::to_owned))),
        }
    }

    /// Makes a field the file that `option` names, or else standard input.
    pub(crate) fn file(&mut self, option: Option<&str>, mut field: Text) {
        let mut descriptor = 0;
        if let Some(option) = option {
            descriptor = FIRST_DESCRIPTOR + self.files.iter().filter(|file| file.0 > 0).count();
            self.option(option, Some(&format!("/dev/fd/{descriptor}")));
        }
        // A here-document always ends with a line break.
        field.text.extend((!field.text.ends_with('\n')).then_some('\n'));
        self.files.push((descriptor, field));
    }

    /// The file at `path`, or else standard input.
    pub(crate) fn file_at(&self, path: Option<&Path>) -> Option<&Text> {
        let wanted = match path {
            Some(path) => path.to_str()?.strip_prefix("/dev/fd/")?.parse().ok()?,
            None => 0,
        };
        self.files.iter().find(|(descriptor, _)| *descriptor == wanted).map(|(_, text)| text)
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        let has_dash = self.operands.iter().any(|word| word.starts_with('-'));
        let options = self.options.iter().map(String::as_str).chain(has_dash.then_some("--"));
        options.chain(self.operands.iter().map(String::as_str))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.words().map(quoted).join(" "))?;
        // With its end mark in quotes, the shell expands nothing in a document.
        for (descriptor, file) in &self.files {
            let descriptor = if *descriptor == 0 { String::new() } else { descriptor.to_string() };
            write!(out, " {descriptor}<<'{}'", end_mark(&file.text))?;
        }
        self.files
            .iter()
            .try_for_each(|(_, file)| write!(out, "\n{}{}", file.text, end_mark(&file.text)))
    }
}

fn quoted(word: &str) -> String {
    shlex::try_quote(word).expect("a form lets no NUL through").into_owned()
}

/// A word such as `EOF`, with more underscores than follow it on any of the `lines`.
fn end_mark(lines: &str) -> String {
    // Debian's `sh` loses a byte of a line that starts as the mark does and goes on outside ASCII.
    let harms_a_line =
        |word: &str| lines.lines().any(|line| line.starts_with(&word[..1]) && !line.is_ascii());
    let word =
        ["EOF", "STOP", "_EOF"].into_iter().find(|word| !harms_a_line(word)).unwrap_or("@EOF");
    let rests = lines.lines().filter_map(|line| line.strip_prefix(word));
    let underscores = rests.map(|rest| rest.bytes().take_while(|&byte| byte == b'_').count() + 1);
    format!("{word}{}", "_".repeat(underscores.max().unwrap_or(0)))
}
