//! Time, memory and cancellation.

use std::ops::ControlFlow;
use std::time::Duration;

use backtracking_core::*;

use crate::trees::{Full, on_threads};

#[test]
fn every_driver_obeys_every_limit() {
    let cancelled = Limits::default();
    cancelled.cancel();
    let cases = [
        (cancelled, LimitError::Cancelled),
        (Limits::default().with_timeout(Duration::ZERO), LimitError::Time),
        (Limits::default().with_memory(100), LimitError::Memory),
    ];
    for (limits, error) in cases {
        let mut huge = Full { width: 9, height: 90_000, depth: 0 };
        let errors = [
            count(&mut huge, &limits).err(),
            on_threads(2, || par_count(&huge, &limits).err()),
            solutions(huge.clone(), &limits).last().unwrap().err(),
            count_by_level(&huge, &limits).err(),
            Sampler::new(huge.clone(), &limits).err(),
            minimize(&mut huge, &limits).err().map(|unproved| unproved.limit),
            estimate_nodes(&mut huge, &limits).err(),
            Share::new(huge.clone(), Shard::new(1, 2).unwrap(), &limits).err(),
        ];
        assert!(errors.iter().all(|found| found.as_ref() == Some(&error)), "{errors:?}");
        assert_eq!(huge.depth, 0);
    }
}

#[test]
fn progress_can_be_watched_and_the_work_cancelled() {
    let limits = Limits::default();
    let outcome = visit(&mut Full { width: 2, height: 60, depth: 0 }, &limits, |_, _| {
        if limits.progress().steps > 50_000 {
            limits.cancel();
        }
        ControlFlow::<()>::Continue(())
    });
    assert_eq!(outcome, Err(LimitError::Cancelled));
}
