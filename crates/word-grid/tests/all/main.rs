//! The one test binary of this crate. The laws against the textbook are in `boggle`.

mod dictionaries;
mod layout;
mod making;
mod word_lists;

fn as_written() -> word_grid::ReadOptions {
    let mut options = word_grid::ReadOptions::default();
    options.as_written = true;
    options
}
