/// Whether `word` can be traced on `board`. With `reuse`, a cell may be visited again later.
pub fn has_word(board: &[Vec<char>], word: &[char], reuse: bool) -> bool {
    type Cell = (usize, usize);

    fn trace(
        board: &[Vec<char>],
        word: &[char],
        reuse: bool,
        cell: Cell,
        path: &mut Vec<Cell>,
    ) -> bool {
        let (row, column) = cell;
        let on_board = board.get(row).and_then(|letters| letters.get(column));
        if on_board != Some(&word[0])
            || path.last() == Some(&cell)
            || (!reuse && path.contains(&cell))
        {
            return false;
        }
        path.push(cell);
        let found = word.len() == 1
            || (row.saturating_sub(1)..=row + 1).any(|row| {
                (column.saturating_sub(1)..=column + 1)
                    .any(|column| trace(board, &word[1..], reuse, (row, column), path))
            });
        path.pop();
        found
    }

    let mut starts =
        (0..board.len()).flat_map(|row| (0..board[row].len()).map(move |column| (row, column)));
    word.is_empty() || starts.any(|start| trace(board, word, reuse, start, &mut Vec::new()))
}
