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

/// This is [`count_paths`], which is the one to read first, ended at the first path.
fn can_finish(board: &[Vec<char>], letters: &[char], reuse: bool, path: &mut Vec<Cell>) -> bool {
    let Some((&letter, rest)) = letters.split_first() else { return true };
    next_cells(board, letter, reuse, path).into_iter().any(|cell| {
        path.push(cell);
        let found = can_finish(board, rest, reuse, path);
        path.pop();
        found
    })
}

/// The number of ways in which `path` can go on to spell `letters`.
pub fn count_paths(
    board: &[Vec<char>],
    letters: &[char],
    reuse: bool,
    path: &mut Vec<Cell>,
) -> u64 {
    // Base case: every letter has its cell.
    if letters.is_empty() {
        return 1;
    }
    let mut paths = 0;
    for cell in next_cells(board, letters[0], reuse, path) {
        // Choose: this cell stands for the next letter.
        path.push(cell);
        // Recurse: spell the rest of the word.
        paths += count_paths(board, &letters[1..], reuse, path);
        // Undo: free the cell for other paths.
        path.pop();
    }
    paths
}

/// A row and a column.
pub type Cell = (usize, usize);

fn next_cells(board: &[Vec<char>], letter: char, reuse: bool, path: &[Cell]) -> Vec<Cell> {
    let last = path.last().copied();
    let mut cells = Vec::new();
    for row in near(last.map(|(row, _)| row), board.len()) {
        for column in near(last.map(|(_, column)| column), board[row].len()) {
            let cell = (row, column);
            // A path never stands still, and without reuse it never comes back.
            let is_barred = last == Some(cell) || (!reuse && path.contains(&cell));
            if board[row][column] == letter && !is_barred {
                cells.push(cell);
            }
        }
    }
    cells
}

/// The rows to try, out of `size`, or the columns. The first letter may be anywhere, and each later
/// one lies beside the one before.
fn near(last: Option<usize>, size: usize) -> Range<usize> {
    match last {
        None => 0..size,
        Some(last) => last.saturating_sub(1)..size.min(last + 2),
    }
}
