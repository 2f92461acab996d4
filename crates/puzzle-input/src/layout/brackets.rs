//! Rows as a program writes them: `[[0, 1], [1, 0]]`, or `grid = ["#.", ".."]`.

use std::borrow::Cow;

use crate::{ErrorKind, InputError, lines};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// What stands in for the brackets, quotes, commas and spaces. It sets cells apart and outlines nothing.
const GAP: char = '"';

/// `text` as plain rows, if it is in brackets. Each cell keeps its place, unless a row spans lines.
///
/// # Errors
/// [`ErrorKind::Brackets`].
///
/// # Examples
/// ```
/// use puzzle_input::{Drawing, Legend, unbracketed};
///
/// let rows = unbracketed("[['a', 'b'],\n ['b', 'a']]")?;
/// let (drawing, _) = Drawing::read(&rows, &Legend::naming("a")?, 9)?;
/// assert_eq!(drawing.map(|sign| sign.unwrap().text).cells(), ["a", "b", "b", "a"]);
/// # Ok::<(), puzzle_input::InputError>(())
/// ```
pub fn unbracketed(text: &str) -> Result<Cow<'_, str>, InputError> {
    let is_closed = text.trim_end().trim_end_matches([';', ',']).ends_with(CLOSING);
    let opens =
        |line: &str| line.rsplit('=').next().is_some_and(|it| it.trim().starts_with(OPENING));
    let Some(titles) = lines(text).take_while(|_| is_closed).position(|line| opens(line.text()))
    else {
        return Ok(text.into());
    };
    let row_end = if lines(text).skip(titles + 1).all(|line| line.is_blank()) { '/' } else { '\n' };

    let mut plain: String = lines(text).take(titles).flat_map(|line| [line.text(), "\n"]).collect();
    let mut depth = 0;
    for line in lines(text).skip(titles).map(|line| line.whole_line()) {
        // What stands before `=` is the name of a variable.
        let name_end = line.text().rfind('=').filter(|_| depth == 0).map_or(0, |at| at + 1);
        let (mut has_row, mut is_quoted, mut before) = (false, false, ' ');
        for (at, symbol) in line.text().char_indices() {
            let is_quote = matches!(symbol, '"' | '\'');
            let is_wrong = match symbol {
                _ if at < name_end => false,
                // A space in quotes is a cell with no sign, and `[x][ ]` is two cells.
                _ if is_quoted => (symbol == ' ' || is_quote) && matches!(before, '"' | '\''),
                '[' | '{' | '(' => depth == 2 || (depth == 0 && CLOSING.contains(&before)),
                _ => CLOSING.contains(&symbol) && depth == 0,
            };
            if is_wrong {
                return Err(line.slice(at..at).error_of(ErrorKind::Brackets));
            }
            is_quoted ^= is_quote;
            if at < name_end || is_quote || symbol.is_whitespace() || ",;".contains(symbol) {
                plain.push(GAP);
            } else if OPENING.contains(&symbol) && !is_quoted {
                depth += 1;
                plain.push(if has_row { row_end } else { GAP });
            } else if CLOSING.contains(&symbol) && !is_quoted {
                (depth, has_row) = (depth - 1, true);
                plain.push(GAP);
            } else {
                plain.push(symbol);
            }
            before = if symbol == ' ' && !is_quoted { before } else { symbol };
        }
        // An inner list that is still open is a row that goes on.
        plain.push(if depth == 2 { GAP } else { '\n' });
    }
    Ok(plain.into())
}
