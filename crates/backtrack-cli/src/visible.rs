//! Keeps users' text from steering a terminal.

use std::borrow::Cow;

/// Tabs and line ends are layout. Every other control character could start an escape code.
fn could_steer(symbol: char) -> bool {
    symbol.is_control() && !matches!(symbol, '\t' | '\n')
}

/// `text` with such characters spelled out as JSON spells them, so that JSON stays valid too.
pub(crate) fn visible(text: &str) -> Cow<'_, str> {
    if !text.contains(could_steer) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::new();
    for symbol in text.chars() {
        if could_steer(symbol) {
            shown += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            shown.push(symbol);
        }
    }
    Cow::Owned(shown)
}
