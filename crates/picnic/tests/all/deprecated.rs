//! The deprecated names still serve where a program may have written them.

#![allow(deprecated)]

use picnic::{Friends, Limits, Pairing};

/// Nothing but the alias uses the lifetime here.
struct Best<'a>(Pairing<'a>);

fn best(friends: &Friends) -> Best<'_> {
    Best(friends.solve(&Limits::default()).unwrap())
}

#[test]
fn a_pairing_can_be_kept_in_a_struct() {
    assert!(Pairing::is_complete(&best(&Friends::example()).0));
}
