def move_tower(
    disks: int, source: int, target: int, moves: list[tuple[int, int]]
) -> None:
    # Base case: a single disk just moves.
    if disks == 1:
        moves.append((source, target))
        return
    # Choose: the smaller disks need a peg to wait on, and only one is
    # left. The pegs sum to 6.
    spare = 6 - source - target
    # Recurse: move the smaller tower aside, move the largest disk, and
    # put the tower back on top.
    move_tower(disks - 1, source, spare, moves)
    moves.append((source, target))
    move_tower(disks - 1, spare, target, moves)
    # Undo: nothing. The choice was forced, so no move is ever taken
    # back.
