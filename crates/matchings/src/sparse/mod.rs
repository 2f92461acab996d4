//! The method for sparse graphs: a search whose paths merge, and an order that makes them merge often.

pub(crate) mod frontier;
pub(crate) mod order;
