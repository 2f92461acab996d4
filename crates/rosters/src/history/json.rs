//! Reads a line that `--json` has printed.

use backtracking_core::LimitError;
use itertools::Itertools;
use serde_json::Value;

use super::meetings::Meetings;

/// Adds the round or the gift that `line` is, and returns whether it is one, or `null`.
pub(super) fn add(line: &str, meetings: &mut Meetings<'_>) -> Result<bool, LimitError> {
    let value = line.starts_with(['[', '{']).then(|| serde_json::from_str::<Value>(line).ok());
    let Some(value) = value.flatten() else { return Ok(line == "null") };
    if let Some((giver, receiver)) = value["giver"].as_str().zip(value["receiver"].as_str()) {
        return meetings.add_named(&[giver, receiver], true).map(|()| true);
    }
    let groups = value.get("pairs").unwrap_or(&value).clone();
    let Ok(groups) = serde_json::from_value::<Vec<Vec<String>>>(groups) else { return Ok(false) };
    for names in groups {
        meetings.add_named(&names.iter().map(String::as_str).collect_vec(), false)?;
    }
    Ok(true)
}
