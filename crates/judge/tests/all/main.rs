//! The judge, as a program that uses it sees it.

mod classes;
#[cfg(target_os = "linux")]
mod confinement;
mod errors;
#[cfg(unix)]
mod folders;
mod names;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod sources;
