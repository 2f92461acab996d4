//! English plurals.

/// An amount with its noun, which takes an s in the plural.
pub fn counted(amount: usize, noun: &str) -> String {
    format!("{amount} {noun}{}", if amount == 1 { "" } else { "s" })
}
