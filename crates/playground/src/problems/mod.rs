//! One module for each problem: its fields, and the request that they make.

mod board_cover;
mod boggle;
mod clock_sync;
mod hanoi;
mod picnic;
mod selection;

use requests::{Request, Result};

use crate::Fault;
use crate::command::Command;
use crate::form::{AS_WRITTEN, Fields, Form};
use crate::job::Job;

type Reader = fn(&mut Form<'_>) -> Result<Request>;

/// The job as a request, as a command line that makes the same request, and whether it is to be
/// taken as written.
pub(crate) fn read(job: &Job<'_>) -> Result<(Request, Command, bool)> {
    let (fields, read): (Fields, Reader) = match job.problem {
        "hanoi" => (hanoi::FIELDS, hanoi::read),
        "permutation" => (selection::PERMUTATION_FIELDS, selection::permutation),
        "combination" => (selection::COMBINATION_FIELDS, selection::combination),
        "boggle" => (boggle::FIELDS, boggle::read),
        "picnic" => (picnic::FIELDS, picnic::read),
        "board-cover" => (board_cover::FIELDS, board_cover::read),
        "clock-sync" => (clock_sync::FIELDS, clock_sync::read),
        unknown => return Err(Fault::bad_job(unknown)),
    };
    let mut form = Form::new(job, &fields)?;
    let request = read(&mut form)?;
    let as_written = form.flag(AS_WRITTEN);
    Ok((request, form.command, as_written))
}
