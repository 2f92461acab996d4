//! What nearly every problem of the catalogue is written with.

pub(super) use std::io::Write;
pub(super) use std::ops::{ControlFlow, RangeInclusive};

pub(super) use backtracking_core::{LimitError, Limits};
pub(super) use itertools::{Itertools, iproduct};
pub(super) use puzzle_input::InputError;

pub(super) use super::text::{finished, grid_of, line, picture, write_each, write_line};
pub(super) use crate::error::ErrorKind;
pub(super) use crate::problems::dice::Dice;
pub(super) use crate::problems::format::{Answered, Format};
pub(super) use crate::problems::searches::filling::{Filling, Outline, ascends};
pub(super) use crate::problems::searches::{CaseSearch, filling, no_search, one_search};
pub(super) use crate::problems::shrink::*;
pub(super) use crate::problems::tokens::Tokens;
