//! Has `cargo test` run the Rust examples of the README and the manual. The snapshot runner is `main.rs`.

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/your-own-search.md")]
struct Manual;
