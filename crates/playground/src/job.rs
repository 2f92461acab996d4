//! What the page asks for.

use std::collections::BTreeMap;
use std::num::NonZeroU64;
use std::time::Duration;

use requests::Result;
use serde::Deserialize;

use crate::{Fault, Language};

/// One verb of one problem.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Job {
    pub(crate) problem: String,
    /// One of the command's, or `read` for nothing but how the input is read.
    pub(crate) verb: String,
    /// By the names of the command's options.
    pub(crate) input: BTreeMap<String, Typed>,
    /// For random results. It is text because JavaScript's numbers have too few digits.
    pub(crate) seed: Option<String>,
    /// How many results of a list to leave out.
    pub(crate) skip: Option<String>,
    /// The most results of a list.
    pub(crate) limit: Option<u64>,
    pub(crate) want: Option<Want>,
    /// Whether `explain` counts the whole search.
    pub(crate) with_survey: Option<bool>,
    pub(crate) seconds: Option<f64>,
}

/// What a user has typed into a field, or whether they have ticked it.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub(crate) enum Typed {
    Ticked(bool),
    Text(String),
}

/// Which steps of a search to explain, and how many at most.
#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub(crate) enum Want {
    From { from: NonZeroU64, most: usize },
    Around { solution: NonZeroU64, most: usize },
}

/// This is read apart from the rest, so that even a damaged job is refused in its own language.
pub(crate) fn language(job: &str) -> Language {
    #[derive(Deserialize)]
    struct Spoken {
        language: Language,
    }
    serde_json::from_str(job).map_or(Language::English, |job: Spoken| job.language)
}

impl Job {
    pub(crate) fn only_reads(&self) -> bool {
        self.verb == "read"
    }

    pub(crate) fn timeout(&self) -> Result<Duration> {
        let timeout = self.seconds.map_or(Ok(Duration::MAX), Duration::try_from_secs_f64);
        timeout.map_err(|_| Fault::bad_job("seconds"))
    }
}
