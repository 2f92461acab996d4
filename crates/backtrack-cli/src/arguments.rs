//! The options that every verb takes, and parsers for the values that only the command has.

use std::time::Duration;

use clap::Args;
use puzzle_input::Decoder;

#[derive(Args)]
#[command(next_help_heading = "Options for every verb")]
pub(crate) struct Common {
    #[command(flatten)]
    pub(crate) of_requests: requests::Common,
    /// The encoding of the input files, such as euc-kr or windows-1252. Histories are always Unicode [default: UTF-8]
    #[arg(long, global = true, value_name = "LABEL", value_parser = encoding)]
    pub(crate) encoding: Option<String>,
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

fn encoding(label: &str) -> Result<String, &'static str> {
    let known = Decoder::for_label(label).map(|_| label.to_owned());
    known.ok_or("expected a label that browsers know, such as euc-kr, shift_jis or windows-1252")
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
