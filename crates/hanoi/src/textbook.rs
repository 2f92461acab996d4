/// The moves, as pairs of pegs, that take a tower from peg 1 to peg 3.
pub fn moves(disks: usize) -> Vec<(u8, u8)> {
    fn move_tower(disks: usize, from: u8, to: u8, spare: u8, moves: &mut Vec<(u8, u8)>) {
        // Stopping at one disk instead would never end for none.
        if disks == 0 {
            return;
        }
        move_tower(disks - 1, from, spare, to, moves);
        moves.push((from, to));
        move_tower(disks - 1, spare, to, from, moves);
    }

    let mut moves = Vec::new();
    move_tower(disks, 1, 3, 2, &mut moves);
    moves
}
