# A row and a column.
Cell = tuple[int, int]


# The number of ways in which `path` can go on to spell `letters`.
def count_paths(
    board: list[str], letters: str, reuse: bool, path: list[Cell]
) -> int:
    # Base case: every letter has its cell.
    if not letters:
        return 1
    paths = 0
    for cell in next_cells(board, letters[0], reuse, path):
        # Choose: this cell stands for the next letter.
        path.append(cell)
        # Recurse: spell the rest of the word.
        paths += count_paths(board, letters[1:], reuse, path)
        # Undo: free the cell for other paths.
        path.pop()
    return paths


def next_cells(
    board: list[str], letter: str, reuse: bool, path: list[Cell]
) -> list[Cell]:
    last_row, last_column = path[-1] if path else (None, None)
    # A path never stands still, and without reuse it never comes back.
    barred = path[-1:] if reuse else path
    cells = []
    for row in near(last_row, len(board)):
        for column in near(last_column, len(board[row])):
            cell = (row, column)
            if board[row][column] == letter and cell not in barred:
                cells.append(cell)
    return cells


# The rows to try, out of `size`, or the columns. The first letter may
# be anywhere, and each later one lies beside the one before.
def near(last: int | None, size: int) -> range:
    if last is None:
        return range(size)
    return range(max(last - 1, 0), min(last + 2, size))
