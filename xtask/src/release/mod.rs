//! What a release needs beyond `.ci/run`.

pub(crate) mod archive;
pub(crate) mod installation;
mod main_jobs;
mod man_page;
mod packages;
mod third_party;
