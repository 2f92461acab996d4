import java.util.List;

final class Hanoi {
    static void moveTower(int disks, int from, int to, List<Move> moves) {
        // Base case: a single disk just moves.
        if (disks == 1) {
            moves.add(new Move(from, to));
            return;
        }
        // Choose: the smaller disks need a peg to wait on, and only one is
        // left. The pegs sum to 6.
        int spare = 6 - from - to;
        // Recurse: move the smaller tower aside, move the largest disk, and
        // put the tower back on top.
        moveTower(disks - 1, from, spare, moves);
        moves.add(new Move(from, to));
        moveTower(disks - 1, spare, to, moves);
        // Undo: nothing. The choice was forced, so no move is ever taken
        // back.
    }

    record Move(int from, int to) {}
}
