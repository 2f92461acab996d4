//! The options that every verb takes, and parsers for values.

use std::num::IntErrorKind;
use std::ops::RangeInclusive;
use std::time::Duration;

use backtracking_core::{BigUint, Shard};
use clap::Args;
use puzzle_input::Decimal;
use requests::selection::Sums;

#[derive(Args)]
#[command(next_help_heading = "Options for every verb")]
pub(crate) struct Common {
    /// Print one JSON value a line
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// The number of threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
    /// Give up after this long, with status 3
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) timeout: Option<Duration>,
    /// The budget for the search's tables, such as 64M
    #[arg(long, global = true, value_name = "SIZE", value_parser = bytes, default_value = "4G")]
    pub(crate) max_memory: usize,
}

/// A number too large for the machine becomes the largest, so that it meets a size limit like any other.
pub(crate) fn amount(text: &str) -> Result<usize, String> {
    match text.trim().parse::<usize>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        parsed => parsed.map_err(|_| "expected a whole number, 0 or more".to_owned()),
    }
}

/// One value, or a range such as `1..3`, which includes both ends and may leave out either.
fn ends<T: Copy + PartialOrd>(
    text: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<(Option<T>, Option<T>), String> {
    let Some((first, last)) = text.split_once("..") else {
        let only = read(text)?;
        return Ok((Some(only), Some(only)));
    };
    if last.starts_with('.') {
        return Err("a range has two dots, as in 1..3".to_owned());
    }
    let last = last.strip_prefix('=').unwrap_or(last);
    let end = |text: &str| (!text.trim().is_empty()).then(|| read(text)).transpose();
    match (end(first)?, end(last)?) {
        (Some(from), Some(to)) if from > to => {
            Err(format!("the range runs backwards; write {last}..{first}"))
        }
        ends => Ok(ends),
    }
}

pub(crate) fn sizes(text: &str) -> Result<RangeInclusive<usize>, String> {
    let size =
        |text: &str| amount(text).map_err(|error| format!("{error}, or a range such as 1..3"));
    let (fewest, most) = ends(text, size)?;
    Ok(fewest.unwrap_or(0)..=most.unwrap_or(usize::MAX))
}

pub(crate) fn sums(text: &str) -> Result<Sums, String> {
    let expected = "expected a number such as 99.95, or a range such as 100..170";
    let (least, most) =
        ends(text, |text| Decimal::read(text.trim(), false).ok_or(expected.to_owned()))?;
    Ok(Sums { least, most })
}

pub(crate) fn big_number(text: &str) -> Result<BigUint, String> {
    text.trim().parse().map_err(|_| "expected a whole number, 0 or more".to_owned())
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse::<f64>()
        .ok()
        .filter(|&seconds| seconds >= 0.0)
        .ok_or("expected a number of seconds")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn bytes(text: &str) -> Result<usize, String> {
    let text = text.to_ascii_uppercase();
    let text = text.trim_end_matches('B').trim_end_matches('I');
    let unit =
        "KMGT".chars().zip(1..).find_map(|(unit, power)| Some((text.strip_suffix(unit)?, power)));
    let (number, power) = unit.unwrap_or((text, 0));
    let number = number
        .trim()
        .parse::<f64>()
        .ok()
        .filter(|&number| number >= 0.0)
        .ok_or("expected a size such as 64M or 4G")?;
    Ok((number * 1024f64.powi(power)) as usize)
}

pub(crate) fn size(text: &str) -> Result<(usize, usize), String> {
    let (rows, columns) =
        text.split_once(['x', 'X', '×']).ok_or("expected ROWSxCOLUMNS, such as 6x8")?;
    Ok((amount(rows)?, amount(columns)?))
}

/// Rows, columns and layers. A rectangle has one layer.
pub(crate) fn box_size(text: &str) -> Result<[usize; 3], String> {
    match *text.split(['x', 'X', '×']).collect::<Vec<_>>() {
        [rows, columns] => Ok([amount(rows)?, amount(columns)?, 1]),
        [rows, columns, layers] => Ok([amount(rows)?, amount(columns)?, amount(layers)?]),
        _ => Err("expected ROWSxCOLUMNS or ROWSxCOLUMNSxLAYERS, such as 6x8 or 3x4x5".to_owned()),
    }
}

pub(crate) fn shard(text: &str) -> Result<Shard, String> {
    let shard = text
        .split_once('/')
        .and_then(|(number, total)| Shard::new(number.parse().ok()?, total.parse().ok()?));
    shard.ok_or_else(|| "expected I/N with I from 1 to N, such as 2/8".to_owned())
}
