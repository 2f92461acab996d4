//! Finds the functions of a C, C++ or Java source by their looks, and which of them are recursive.

use std::ops::Range;

use itertools::Itertools;

use crate::tokens::{Token, is_in_word, outermost};

pub(crate) struct Function<'a> {
    /// Empty for a lambda that is given no name.
    pub(crate) name: &'a str,
    /// The tokens before its brackets, back to the start of its declaration, and those after them.
    pub(crate) heading: Vec<&'a str>,
    pub(crate) parameters: Vec<&'a str>,
    /// The tokens between its braces.
    pub(crate) body: Range<usize>,
    pub(crate) is_lambda: bool,
    /// Whether it is called on an object.
    is_method: bool,
}

/// Words after which a name with brackets is used, and not declared.
const NO_TYPES: [&str; 5] = ["else", "do", "new", "return", "record"];
const NO_NAMES: [&str; 7] = ["if", "for", "while", "switch", "catch", "synchronized", "constexpr"];

fn is_word(text: &str) -> bool {
    text.starts_with(is_in_word)
}

/// Each `type name(…) {`, and each `name = […](…) {`. Words such as `const` may precede the brace.
pub(crate) fn functions<'a>(tokens: &[Token<'a>]) -> Vec<Function<'a>> {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let function = |opening: usize| {
        let closing = tokens[opening].partner;
        let brace = (closing + 1..).find(|&at| {
            !is_word(text(at)) && !["-", ">", "<", ":", ",", "&", "*", "."].contains(&text(at))
        })?;
        let is_lambda = text(opening - 1) == "]";
        let name =
            if is_lambda { tokens[opening - 1].partner.saturating_sub(2) } else { opening - 1 };
        let before = text(name.saturating_sub(1));
        let has_type = is_word(before) && !NO_TYPES.contains(&before)
            || [">", "*", "&", "]", ":"].contains(&before);
        let is_named = has_type && is_word(text(name)) && !NO_NAMES.contains(&text(name));
        if text(brace) != "{" || [",", ":"].contains(&text(closing + 1)) || !(is_lambda || is_named)
        {
            return None;
        }
        let start = (0..name).rfind(|&at| ["", ";", "{", "}"].contains(&text(at))).unwrap_or(0);
        // Of each parameter, take the last word that is in no bracket and before any `=`.
        let last_word = |part: Vec<usize>| {
            let mut words =
                part.into_iter().map(text).take_while(|&it| it != "=").filter(|it| is_word(it));
            words.next().and(words.last())
        };
        let heading = (start..opening).chain(closing + 1..brace).map(text).collect_vec();
        let is_enclosed = !outermost(tokens, 0..brace).contains(&opening);
        Some(Function {
            is_method: before == ":" || is_enclosed && !heading.contains(&"static"),
            name: if is_lambda && text(name + 1) != "=" { "" } else { text(name) },
            heading,
            parameters: parts(tokens, opening).into_iter().filter_map(last_word).collect(),
            body: brace + 1..tokens[brace].partner,
            is_lambda,
        })
    };
    tokens.iter().positions(|token| token.text == "(").filter_map(function).collect()
}

/// The outermost tokens between some brackets, parted at the commas that lie in no `<…>`.
fn parts(tokens: &[Token<'_>], opening: usize) -> Vec<Vec<usize>> {
    let inside = outermost(tokens, opening + 1..tokens[opening].partner).collect_vec();
    let mut angles = 0i32;
    let is_comma = |&at: &usize| {
        angles += i32::from(tokens[at].text == "<") - i32::from(tokens[at].text == ">");
        tokens[at].text == "," && angles <= 0
    };
    inside.split(is_comma).filter(|part| !part.is_empty()).map(<[_]>::to_vec).collect()
}

/// For each function, whether a chain of calls leads from it back to itself.
pub(crate) fn are_recursive(functions: &[Function<'_>], tokens: &[Token<'_>]) -> Vec<bool> {
    let by_name = (0..functions.len()).into_group_map_by(|&it| functions[it].name);
    let is_type = |name| tokens.windows(2).any(|it| it[0].text == "class" && it[1].text == name);
    // `Math.max` and `std::max` are not the source's own `max`.
    let may_call = |at: usize, callee: &Function<'_>| match tokens[at - 1].text {
        "." => callee.is_method || is_type(tokens[at - 2].text),
        ":" => tokens[at - 3].text != "std",
        before => before != "new",
    };
    let callees = |(own, function): (usize, &Function<'_>)| {
        let called =
            function.body.clone().filter(|&at| tokens[at + 1].text == "(").flat_map(|at| {
                // A lambda calls itself by its first parameter.
                if function.is_lambda && function.parameters.first() == Some(&tokens[at].text) {
                    return vec![own];
                }
                // Namesakes are told apart by their number of arguments.
                let namesakes = by_name.get(tokens[at].text).map_or(&[][..], Vec::as_slice);
                let fits = |it: &Function<'_>| {
                    may_call(at, it)
                        && (namesakes.len() == 1
                            || it.parameters.len() == parts(tokens, at + 1).len())
                };
                namesakes.iter().copied().filter(|&it| fits(&functions[it])).collect()
            });
        called.collect_vec()
    };
    let calls = functions.iter().enumerate().map(callees).collect_vec();
    let is_recursive = |start: usize| {
        let (mut is_reached, mut waiting) = (vec![false; calls.len()], calls[start].clone());
        while let Some(next) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[next], true) {
                waiting.extend(&calls[next]);
            }
        }
        is_reached[start]
    };
    (0..calls.len()).map(is_recursive).collect()
}
