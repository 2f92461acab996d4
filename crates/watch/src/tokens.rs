//! Cuts C, C++ or Java into words and signs, just well enough to find its functions.

use std::ops::Range;

/// A word, a number, a quoted text or one sign.
#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    /// Where it starts in the source.
    pub(crate) at: usize,
    /// For a bracket, the number of the token that matches it. For any other token, its own.
    pub(crate) partner: usize,
}

pub(crate) fn is_in_word(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_' || sign == '$'
}

/// The tokens outside comments and the lines of the preprocessor, between two empty ones.
pub(crate) fn tokens(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut open) = (vec![Token { text: "", at: 0, partner: 0 }], Vec::new());
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        let through = |skipped, end: &str| {
            // A backslash takes the sign after it along, be that a quote or a line end.
            let mut is_escaped = false;
            let mut signs = rest.char_indices().skip(skipped);
            let found = signs.find(|&(at, sign)| {
                let was_escaped = is_escaped;
                is_escaped = (sign == '\\' && !was_escaped) || (sign == '\r' && was_escaped);
                (!was_escaped || end == "*/") && rest[at..].starts_with(end)
            });
            found.map_or(rest.len(), |(at, _)| at + end.len())
        };
        let is_comment = first == '#' || rest.starts_with("//") || rest.starts_with("/*");
        let length = match first {
            _ if rest.starts_with("/*") => through(2, "*/"),
            _ if is_comment => through(1, "\n"),
            _ if rest.starts_with(r#"""""#) => through(3, r#"""""#),
            '"' | '\'' => through(1, &rest[..1]),
            // A number may be written 1'000.
            _ if is_in_word(first) => rest
                .find(|it| !is_in_word(it) && (it != '\'' || !first.is_numeric()))
                .unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        if !is_comment {
            let (own, mut partner) = (tokens.len(), tokens.len());
            if "([{".contains(first) {
                open.push(own);
            } else if ")]}".contains(first)
                && let Some(opening) = open.pop()
            {
                (tokens[opening].partner, partner) = (own, opening);
            }
            tokens.push(Token { text: &rest[..length], at: source.len() - rest.len(), partner });
        }
        rest = rest[length..].trim_start();
    }
    tokens.push(Token { text: "", at: source.len(), partner: tokens.len() });
    tokens
}

/// The numbers of the tokens in `range` that lie in no bracket there. An opening bracket counts.
pub(crate) fn outermost(tokens: &[Token<'_>], range: Range<usize>) -> impl Iterator<Item = usize> {
    let next = |&at: &usize| Some(tokens.get(at)?.partner.max(at) + 1);
    std::iter::successors(Some(range.start), next).take_while(move |&at| at < range.end)
}
