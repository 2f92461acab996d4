//! The judge and `watch` word their sentences at once, as plain English. `phrases.txt` has each of
//! their lines with `{}` for what varies, and under it the Korean, with `{1}` for the first such part.

use itertools::Itertools;

pub(super) fn detail(detail: &super::Detail) -> Option<String> {
    let english = detail.get::<String>().map(String::as_str).or(detail.get::<&str>().copied())?;
    Some(english.lines().map(translate).join("\n"))
}

/// Each English line of a table, with the Korean under it.
pub(super) fn pairs(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.lines().filter(|line| !line.is_empty()).tuples()
}

/// The first phrase that fits is taken. A line that none fits, such as a value, stays as it is.
fn translate(line: &str) -> String {
    let filled = pairs(include_str!("phrases.txt")).find_map(|(english, korean)| {
        let (start, rest) = korean.split_once('{').unwrap_or((korean, ""));
        let parts = varying_parts(english, line)?;
        let fill = |piece: &str| {
            let (number, after) = piece.split_once('}')?;
            Some(format!("{}{after}", parts.get(number.parse::<usize>().ok()? - 1)?))
        };
        Some(start.to_owned() + &rest.split('{').filter_map(fill).join(""))
    });
    filled.unwrap_or_else(|| line.to_owned())
}

/// What stands in `line` for each `{}` of `phrase`, if the rest is the same.
fn varying_parts<'a>(phrase: &str, line: &'a str) -> Option<Vec<&'a str>> {
    let Some((start, rest)) = phrase.split_once("{}") else {
        return (phrase == line).then(Vec::new);
    };
    let line = line.strip_prefix(start)?;
    let ends = (0..=line.len()).filter_map(|end| line.split_at_checked(end));
    ends.into_iter()
        .find_map(|(part, after)| Some([vec![part], varying_parts(rest, after)?].concat()))
}
