# The number of ways to cover the `True` cells of `free` with
# L-trominoes.
def count_tilings(free: list[list[bool]]) -> int:
    # Base case: no cell is left, so the pieces placed so far are one
    # tiling.
    anchor = first_free_cell(free)
    if anchor is None:
        return 1
    # Some piece must cover that cell, and every earlier cell is taken.
    # So it is that piece's first cell, and only the piece's orientation
    # is left to choose.
    tilings = 0
    for shape in SHAPES:
        cells = cells_if_it_fits(free, anchor, shape)
        if cells is None:
            continue
        # Choose: put the piece down.
        for row, column in cells:
            free[row][column] = False
        # Recurse: count the ways to cover the rest.
        tilings += count_tilings(free)
        # Undo: pick the piece up again.
        for row, column in cells:
            free[row][column] = True
    return tilings


# A row and a column.
Cell = tuple[int, int]

# How far down and right each cell of a piece lies from its first cell
# in reading order.
Shape = list[tuple[int, int]]

SHAPES: list[Shape] = [
    [(0, 0), (0, 1), (1, 0)],  # ┌
    [(0, 0), (0, 1), (1, 1)],  # ┐
    [(0, 0), (1, -1), (1, 0)],  # ┘
    [(0, 0), (1, 0), (1, 1)],  # └
]


def first_free_cell(free: list[list[bool]]) -> Cell | None:
    for row, cells in enumerate(free):
        if True in cells:
            return (row, cells.index(True))
    return None


def cells_if_it_fits(
    free: list[list[bool]], anchor: Cell, shape: Shape
) -> list[Cell] | None:
    cells = []
    for down, right in shape:
        row = anchor[0] + down
        column = anchor[1] + right
        inside = 0 <= row < len(free) and 0 <= column < len(free[row])
        if not inside or not free[row][column]:
            return None
        cells.append((row, column))
    return cells
