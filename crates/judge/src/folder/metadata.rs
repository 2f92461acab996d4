//! Reads a folder's `metadata.yaml`.

use std::collections::HashMap;
use std::path::Path;

use yaml_rust2::{Yaml, YamlLoader};

use super::{FolderError, read_text};
use crate::problems::real_limits::RealLimits;

#[derive(Debug, Default)]
pub(super) struct Metadata {
    pub(super) title: Option<String>,
    pub(super) limits: RealLimits,
    pub(super) output_only: bool,
    /// Whether several outputs may be right.
    pub(super) needs_checker: bool,
    /// The language tags of files, by their names.
    pub(super) tags: HashMap<String, String>,
}

impl Metadata {
    pub(super) fn read(file: &Path) -> Result<Self, FolderError> {
        let unreadable = |cause: String| FolderError::unreadable(file, cause);
        let documents = YamlLoader::load_from_str(&read_text(file)?)
            .map_err(|error| unreadable(error.to_string()))?;
        match documents.first() {
            None | Some(Yaml::Null) => Ok(Self::default()),
            Some(fields @ Yaml::Hash(_)) => Self::of(fields, file).map_err(unreadable),
            Some(_) => Err(unreadable("expected lines such as `timeLimitMs: 2000`".to_owned())),
        }
    }

    fn of(fields: &Yaml, file: &Path) -> Result<Self, String> {
        // Baekjoon's problems link to it, or lie in a folder `boj`, as in testcase-ac.
        let full_path = file.canonicalize().unwrap_or_default();
        let is_baekjoons = text(&fields["externalLink"])
            .is_some_and(|it| it.contains("acmicpc.net"))
            || full_path.ancestors().nth(2).is_some_and(|it| it.ends_with("boj"));
        let tags = fields["codes"].as_hash().into_iter().flatten();
        Ok(Self {
            title: text(&fields["title"]),
            limits: RealLimits::new(
                limit(fields, "timeLimitMs")?,
                limit(fields, "memoryLimitMb")?,
                is_baekjoons,
            ),
            needs_checker: fields["isSpecialJudge"].as_bool().unwrap_or(false),
            output_only: fields["outputOnly"].as_bool().unwrap_or(false),
            tags: tags.filter_map(|(name, tag)| Some((text(name)?, text(tag)?))).collect(),
        })
    }
}

/// A title such as `2048` is a number to YAML.
fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}

/// A limit of 0 is one that nobody knows.
fn limit(fields: &Yaml, key: &str) -> Result<Option<u64>, String> {
    match &fields[key] {
        Yaml::BadValue | Yaml::Null => Ok(None),
        value => match text(value).and_then(|text| text.parse().ok()) {
            Some(number) => Ok((number > 0).then_some(number)),
            None => Err(format!("`{key}` must be a whole number, with no unit")),
        },
    }
}
