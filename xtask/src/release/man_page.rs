//! Sets the help of the command and of all its verbs as one man page.
//!
//! It reads what the built command prints, so no build needs a library for it.

use std::path::Path;
use std::process::Command;

use crate::shell::{Result, VERSION, read};

const ENDING: &str = "\
.SH \"EXIT STATUS\"
.TP\n0\nAnswered, also when the answer is that there is none.
.TP\n1\nA program failed the judge.
.TP\n2\nBad arguments or input, or a file that cannot be read or written.
.TP\n3\nA limit of size, time or memory stopped it.
.SH \"SEE ALSO\"
The manual, in the folder docs that comes with the command, and each verb's \\-\\-help.
";

pub(super) fn of(program: &Path) -> Result<String> {
    // Lines are ragged and words stay whole, since many are to be typed.
    let title = format!(".TH BACKTRACK 1 \"\" \"backtrack {VERSION}\"\n.ad l\n.nh\n");
    Ok(title + &describe(program, &[])? + ENDING)
}

/// Describes the command that `words` name, and then each command below it.
fn describe(program: &Path, words: &[&str]) -> Result<String> {
    // The short help always has one line for each option.
    let help = read(Command::new(program).args(words).arg("-h"))?;
    let (about, rest) = help.split_once("\n\nUsage:").ok_or("a help text has no usage")?;
    let (usage, rest) = rest.split_once("\n\n").ok_or("a help text ends with its usage")?;
    let (about, usage) = (escaped(about), line_by_line(usage));
    let mut page = match words {
        [] => format!(".SH NAME\nbacktrack \\- {about}\n.SH SYNOPSIS\n{usage}"),
        [problem] => format!(".SH {}\n{about}\n", escaped(&problem.to_uppercase())),
        _ => format!(".SS \"backtrack {}\"\n{about}\n", escaped(&words.join(" "))),
    };
    if !words.is_empty() && !rest.starts_with("Commands:") {
        page += &format!(".PP\n{usage}");
    }

    let mut below = String::new();
    for section in rest.split("\n\n") {
        let (heading, body) = section
            .split_once(":\n")
            .ok_or_else(|| format!("this help has no heading: {section}"))?;
        if words.is_empty() {
            page += &format!(".SH \"{}\"\n", heading.to_uppercase());
        }
        match heading {
            // What holds for every verb is said once, at the top.
            "Options for every verb" if !words.is_empty() => {}
            "Examples" if words.is_empty() => page += &line_by_line(body),
            "Examples" => page += &format!(".TP\nExamples:\n{}", line_by_line(body)),
            _ => {
                for (term, meaning) in body.lines().map(entry) {
                    if words.is_empty() || !["help", "-h, --help"].contains(&term) {
                        page += &format!(".TP\n\\fB{}\\fR\n{}\n", escaped(term), escaped(meaning));
                    }
                    if heading == "Commands" && term != "help" {
                        below += &describe(program, &[words, &[term]].concat())?;
                    }
                }
            }
        }
    }
    Ok(page + &below)
}

/// In a list, two or more spaces part a term from its meaning.
fn entry(line: &str) -> (&str, &str) {
    let (term, meaning) = line.trim().split_once("  ").unwrap_or((line.trim(), ""));
    (term, meaning.trim())
}

fn line_by_line(text: &str) -> String {
    text.lines().map(|line| format!("\\fB{}\\fR\n.br\n", escaped(line.trim()))).collect()
}

/// Keeps roff from reading text as a request, or from changing what is to be typed.
fn escaped(text: &str) -> String {
    let mut roff = String::from("\\&");
    for symbol in text.chars() {
        match symbol {
            '\\' => roff += "\\e",
            '-' => roff += "\\-",
            '\'' => roff += "\\(aq",
            '"' => roff += "\\(dq",
            '`' => roff += "\\(ga",
            '\n' => roff += " ",
            _ if symbol.is_ascii() => roff.push(symbol),
            _ => roff += &format!("\\[u{:04X}]", u32::from(symbol)),
        }
    }
    roff
}

#[cfg(test)]
mod tests {
    use super::{entry, escaped};

    #[test]
    fn help_stays_text() {
        assert_eq!(escaped(".#\\ -k 'é'\n.x"), r"\&.#\e \-k \(aq\[u00E9]\(aq .x");
        assert_eq!(entry("  -k, --size <K>   How many"), ("-k, --size <K>", "How many"));
    }
}
