/// The moves, as pairs of pegs, that take a tower from peg 1 to peg 3.
pub fn moves(disks: usize) -> Vec<(u8, u8)> {
    let mut moves = Vec::new();
    if disks > 0 {
        move_tower(disks, 1, 3, &mut moves);
    }
    moves
}

fn move_tower(disks: usize, from: u8, to: u8, moves: &mut Vec<(u8, u8)>) {
    // Base case: a single disk just moves.
    if disks == 1 {
        moves.push((from, to));
        return;
    }
    // Choose: the smaller disks need a peg to wait on, and only one is left. The pegs sum to 6.
    let spare = 6 - from - to;
    // Recurse: move the smaller tower aside, move the largest disk, and put the tower back on top.
    move_tower(disks - 1, from, spare, moves);
    moves.push((from, to));
    move_tower(disks - 1, spare, to, moves);
    // Undo: nothing. The choice was forced, so no move is ever taken back.
}
