#include <utility>
#include <vector>
using namespace std;

void move_tower(int disks, int from, int to,
                vector<pair<int, int>>& moves) {
    // Base case: a single disk just moves.
    if (disks == 1) {
        moves.push_back({from, to});
        return;
    }
    // Choose: the smaller disks need a peg to wait on, and only one is
    // left. The pegs sum to 6.
    int spare = 6 - from - to;
    // Recurse: move the smaller tower aside, move the largest disk, and
    // put the tower back on top.
    move_tower(disks - 1, from, spare, moves);
    moves.push_back({from, to});
    move_tower(disks - 1, spare, to, moves);
    // Undo: nothing. The choice was forced, so no move is ever taken
    // back.
}
