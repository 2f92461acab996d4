//! Marks the calls and returns in a copy of a C, C++ or Java source. No line moves.
//!
//! ```text
//! int fib(int n) { WATCH_CALL("fib", WATCH_ARGUMENT(n))
//!     WATCH_RETURN(n < 2 ? n : fib(n - 1) + fib(n - 2));
//! }
//! ```

use std::collections::HashSet;

use itertools::Itertools;

use crate::functions::{Function, are_recursive, functions};
use crate::tokens::{Token, outermost, tokens};

/// Some bytes of the source from a place on, and what replaces them.
type Edit = (usize, usize, String);

/// The new source, and the names of the watched functions: the `chosen` one, or all that are
/// recursive. Without `detail`, it leaves out what is likeliest not to compile.
pub(crate) fn rewritten(
    source: &str,
    is_java: bool,
    chosen: Option<&str>,
    detail: bool,
) -> (String, Vec<String>) {
    let tokens = tokens(source);
    let all = functions(&tokens);
    let is_watched = |(function, is_recursive): &(&Function<'_>, bool)| {
        chosen.map_or(*is_recursive, |name| name == function.name)
    };
    let watched = all.iter().zip(are_recursive(&all, &tokens)).filter(is_watched);
    let watched = watched.map(|(function, _)| function).collect_vec();
    let line = |token: usize| source[..tokens[token].at].matches('\n').count() + 1;
    let mut edits: Vec<Edit> = Vec::new();
    for function in &watched {
        let brace = function.body.start - 1;
        let [start, end] = match is_java {
            true => java_marks(function, &tokens, line(brace)),
            false => [c_mark(function, &tokens, detail), String::new()],
        };
        edits.extend([(tokens[brace].at + 1, 0, start), (tokens[function.body.end].at, 0, end)]);
        for (word, semicolon) in returns(function, &all, &tokens).filter(|_| detail) {
            let start = match is_java {
                true => format!("return call$.returns({},", line(word)),
                false => "WATCH_RETURN(".to_owned(),
            };
            edits.push((tokens[word].at, "return".len(), start));
            edits.push((tokens[semicolon].at, 0, ")".to_owned()));
        }
    }
    let mut text = source.to_owned();
    // Going backwards, no edit moves the place of a later one.
    edits.sort_by_key(|edit| edit.0);
    edits.iter().rev().for_each(|(at, length, new)| text.replace_range(*at..at + length, new));
    (text, watched.iter().map(|function| function.name.to_owned()).unique().collect())
}

/// What starts the body of a Java method, which opens in this `line`, and what ends it.
fn java_marks(function: &Function<'_>, tokens: &[Token<'_>], line: usize) -> [String; 2] {
    let own_class = "java.lang.invoke.MethodHandles.lookup().lookupClass()";
    let owner = if function.heading.contains(&"static") { own_class } else { "this" };
    let (name, read) = (function.name, names_read(function, tokens).join(" "));
    let arguments = arguments(function, tokens).map(|it| format!(", \"{it}\", {it}")).join("");
    let call = format!("new WatchedCall({line}, \"{name}\", {owner}, \" {read} \"{arguments})");
    let end = "} catch (Throwable thrown$) { call$.isThrown = true; throw thrown$; } finally { call$.leave(); }";
    [format!("WatchedCall call$ = {call}; try {{"), end.to_owned()]
}

/// What starts the body of a function in C or C++. The recorder notices its end by itself.
fn c_mark(function: &Function<'_>, tokens: &[Token<'_>], detail: bool) -> String {
    let state = state_in_reach(function, tokens).into_iter().map(|it| match detail {
        true => format!("WATCH_GLOBAL({it})"),
        false => format!("WATCH_PRINT(\"\\37i{it}=…\");"),
    });
    let argument = |name: &str| {
        let declared = tokens[..function.body.start].iter().rposition(|it| it.text == name);
        match &tokens[declared.unwrap_or(0) + 1..] {
            [open, length, close, ..] if detail && (open.text, close.text) == ("[", "]") => {
                format!("WATCH_ARRAY({name}, {})", length.text)
            }
            _ => format!("WATCH_ARGUMENT({name})"),
        }
    };
    let fields = arguments(function, tokens).map(argument).chain(state).join(" ");
    format!("WATCH_CALL(\"{}\", {fields})", function.name)
}

/// The parameters to show. A lambda that is handed itself is not worth showing as an argument.
fn arguments<'a>(function: &Function<'a>, tokens: &[Token<'_>]) -> impl Iterator<Item = &'a str> {
    let is_called = |name: &str| {
        function.body.clone().any(|at| tokens[at].text == name && tokens[at + 1].text == "(")
    };
    function.parameters.iter().copied().filter(move |it| !function.is_lambda || !is_called(it))
}

/// The `return` and the `;` of each statement by which `function` itself returns a plain value.
fn returns<'a>(
    function: &'a Function<'_>,
    all: &'a [Function<'_>],
    tokens: &'a [Token<'_>],
) -> impl Iterator<Item = (usize, usize)> {
    let has = |word| function.heading.contains(&word);
    // The recorder returns a copy, which cannot stand for a reference.
    let is_reference = function.heading.last() == Some(&"&") || has("&") && !function.is_lambda;
    let (is_shown, is_pointer) = (!is_reference && (!has("void") || has("*")), has("*"));
    let is_own = move |&at: &usize| {
        // In Java a lambda's body follows `->`.
        let mut braces = (function.body.start..at)
            .filter(|&it| tokens[it].text == "{" && tokens[it].partner > at);
        !braces.any(|it| {
            tokens[it - 2].text == "-" || all.iter().any(|inner| inner.body.start == it + 1)
        })
    };
    let words = function.body.clone().filter(move |&at| is_shown && tokens[at].text == "return");
    // These have a value only where they stand.
    let words = words.filter(is_own).filter(move |&at| {
        let next = tokens[at + 1].text;
        !([";", "{"].contains(&next) || is_pointer && ["0", "NULL"].contains(&next))
    });
    words.filter_map(|at| {
        Some((at, outermost(tokens, at..function.body.end).find(|&it| tokens[it].text == ";")?))
    })
}

/// The names that `function` reads. A counter, as in `calls++` or `sum += 1`, is not read.
fn names_read<'a>(function: &Function<'a>, tokens: &[Token<'a>]) -> Vec<&'a str> {
    let pair = |at: usize| [tokens[at].text, tokens.get(at + 1).map_or("", |it| it.text)];
    let is_read = |&at: &usize| {
        tokens[at].text.starts_with(char::is_alphabetic)
            && pair(at - 2) != ["+", "+"]
            && !matches!(pair(at + 1), ["+", "+" | "="] | ["(", _])
    };
    function.body.clone().filter(is_read).map(|at| tokens[at].text).unique().collect()
}

/// The variables that are declared before `function`, in the braces around it: those that it reads,
/// and all arrays and objects. A name is taken for one if it is indexed, or has a member used, anywhere.
fn state_in_reach<'a>(function: &Function<'a>, tokens: &[Token<'a>]) -> Vec<&'a str> {
    let is_object = |(before, token, after): (&Token<'_>, &Token<'a>, &Token<'_>)| {
        let is_name = token.text.starts_with(|it: char| it.is_alphabetic() || it == '_');
        (is_name && ["[", "."].contains(&after.text) && ![".", ">", ":"].contains(&before.text))
            .then_some(token.text)
    };
    let mut objects: HashSet<_> = tokens.iter().tuple_windows().filter_map(is_object).collect();
    objects
        .retain(|it| !["auto", "new", "delete", "return", "int", "char", "operator"].contains(it));
    let read = names_read(function, tokens);
    let is_read_variable = |at: usize| {
        let statement = tokens[..at].iter().rev().take_while(|it| ![";", "}"].contains(&it.text));
        read.contains(&tokens[at].text)
            && [",", ";", "="].contains(&tokens[at + 1].text)
            && !tokens[at - 1].text.starts_with(['=', '(', '<'])
            && statement.map(|it| it.text).all(|it| !["typedef", "using", "return"].contains(&it))
    };
    // Go back from the function, and jump over every pair of brackets that is closed before it.
    let earlier = std::iter::successors(Some(function.body.start - 1), |&at| {
        tokens[at].partner.min(at).checked_sub(1)
    });
    let declared =
        earlier.filter(|&at| at > 0 && tokens[at - 1].text != "." && tokens[at + 1].text != ".");
    let state = declared.filter(|&at| objects.contains(tokens[at].text) || is_read_variable(at));
    let names = state.map(|at| tokens[at].text).filter(|it| !function.parameters.contains(it));
    names.unique().collect()
}
