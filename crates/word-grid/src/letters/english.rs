//! Tells whether a word list is English.

/// Common words of English alone. They differ in length, since a game's list may keep to one.
const MARKERS: [&str; 16] = [
    "the", "and", "you", "with", "this", "they", "from", "what", "which", "would", "there",
    "their", "could", "should", "through", "because",
];

/// Whether `words` have enough of the markers, in lower case. The longer a foreign list is, the more
/// English strays into it. So it takes one marker for each thousand words, from two up to eight.
pub(crate) fn is_english(words: impl Iterator<Item = impl AsRef<str>>) -> bool {
    let (mut unseen, mut length) = (MARKERS.to_vec(), 0);
    for word in words {
        unseen.retain(|&marker| marker != word.as_ref());
        length += 1;
    }
    MARKERS.len() - unseen.len() >= (length / 1000).clamp(2, 8)
}
