use std::ops::Range;

/// Whether `word` can be traced on `board`. With `reuse`, a cell may be visited again later.
///
/// # Examples
/// ```
/// use boggle::textbook::has_word;
///
/// let board = [vec!['c', 'a'], vec!['t', 's']];
/// assert!(has_word(&board, &['c', 'a', 't'], false));
/// assert!(!has_word(&board, &['t', 'a', 'c', 't'], false));
/// ```
pub fn has_word(board: &[Vec<char>], word: &[char], reuse: bool) -> bool {
    can_finish(board, word, reuse, &mut Vec::new())
}

/// Whether `path`, a list of rows and columns, can go on to spell `letters`.
fn can_finish(
    board: &[Vec<char>],
    letters: &[char],
    reuse: bool,
    path: &mut Vec<(usize, usize)>,
) -> bool {
    // Base case: every letter has its cell.
    if letters.is_empty() {
        return true;
    }
    let last = path.last().copied();
    let last_row = last.map(|(row, _)| row);
    let last_column = last.map(|(_, column)| column);
    for row in near(last_row, board.len()) {
        for column in near(last_column, board[row].len()) {
            let cell = (row, column);
            if board[row][column] != letters[0] {
                continue;
            }
            // A path never stands still, and without reuse it never comes back.
            if last == Some(cell) || (!reuse && path.contains(&cell)) {
                continue;
            }
            // Choose: this cell stands for the next letter.
            path.push(cell);
            // Recurse: spell the rest of the word.
            let found = can_finish(board, &letters[1..], reuse, path);
            // Undo: free the cell for other paths.
            path.pop();
            if found {
                return true;
            }
        }
    }
    false
}

/// The rows to try, out of `size`, or the columns. The first letter may be anywhere, and each later
/// one lies beside the one before.
fn near(last: Option<usize>, size: usize) -> Range<usize> {
    match last {
        None => 0..size,
        Some(last) => last.saturating_sub(1)..size.min(last + 2),
    }
}
