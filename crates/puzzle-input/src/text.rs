//! Bytes to text, and text to a form in which it can be compared.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::{ErrorKind, InputError, lines};

/// Reads UTF-8, or UTF-16 with a byte-order mark.
///
/// # Errors
/// [`ErrorKind::NotText`], at the first byte that is neither.
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    let mut text = String::new();
    Decoder::default().feed(bytes, true, &mut text).map(|()| text)
}

/// Like [`decode`], for input that arrives in pieces.
pub struct Decoder(encoding_rs::Decoder);

impl std::fmt::Debug for Decoder {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_tuple("Decoder").field(&self.0.encoding()).finish()
    }
}

impl Default for Decoder {
    fn default() -> Self {
        Self(encoding_rs::UTF_8.new_decoder())
    }
}

impl Decoder {
    /// A decoder for the encoding with this [label](https://encoding.spec.whatwg.org/#names-and-labels),
    /// such as `euc-kr`, if there is one. A byte-order mark overrules it.
    pub fn for_label(label: &str) -> Option<Self> {
        // The standard knows Korea's code page 949 only by its long name.
        let label = label.to_ascii_lowercase().replace("cp949", "windows-949");
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?;
        Some(Self(encoding.new_decoder()))
    }

    /// Appends the next piece to `text`. The place in an error is a place in `text`.
    ///
    /// # Errors
    /// As [`decode`], or [`ErrorKind::NotInEncoding`].
    pub fn feed(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        text: &mut String,
    ) -> Result<(), InputError> {
        let start = text.len();
        text.reserve(self.0.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let (_, _, malformed) = self.0.decode_to_string(bytes, text, is_last);
        // No text holds NUL, but UTF-16 without its mark is full of them and passes as UTF-8.
        let is_bad = |character| character == '\0' || (malformed && character == '\u{fffd}');
        if (malformed || text[start..].contains('\0'))
            && let Some(line) = lines(text).find(|line| line.text().contains(is_bad))
        {
            let start = line.text().find(is_bad).unwrap_or(0);
            let kind = match self.0.encoding().name() {
                "UTF-8" => ErrorKind::NotText,
                encoding => ErrorKind::NotInEncoding { encoding },
            };
            return Err(line.slice(start..start).error_of(kind));
        }
        Ok(())
    }
}

/// A form of `text` that is the same for every letter case and Unicode form of it. This is
/// Unicode's full case folding, so it may be longer than `text`.
///
/// # Examples
/// ```
/// use puzzle_input::fold;
///
/// assert_eq!(fold("Strauß"), fold("STRAUSS"));
/// assert_eq!(fold("ｶﾞ"), fold("ガ"));
/// assert_ne!(fold("Peña"), fold("Pena"));
/// ```
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // NFKD splits accents from letters and makes variant forms plain, and NFC joins them again.
    // Lower case comes before folding, because the standard library may know newer letters than the
    // table of foldings.
    let lower = text.nfkd().flat_map(char::to_lowercase);
    lower.default_case_fold().nfc().collect()
}
