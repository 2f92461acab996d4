#include <optional>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
using Board = vector<vector<bool>>;
extern const vector<vector<Cell>> SHAPES;
optional<Cell> first_free_cell(const Board&);
vector<Cell> cells_if_it_fits(const Board&, Cell, vector<Cell>);

// The number of ways to cover the `true` cells of `free` with
// L-trominoes.
long long count_tilings(Board& free) {
    // Base case: no cell is left, so the pieces placed so far are one
    // tiling.
    optional<Cell> anchor = first_free_cell(free);
    if (!anchor) {
        return 1;
    }
    // Some piece must cover that cell, and every earlier cell is taken.
    // So it is that piece's first cell, and only the piece's
    // orientation is left to choose.
    long long tilings = 0;
    for (const vector<Cell>& shape : SHAPES) {
        vector<Cell> cells = cells_if_it_fits(free, *anchor, shape);
        if (cells.empty()) continue;
        // Choose: put the piece down.
        for (auto [row, column] : cells) {
            free[row][column] = false;
        }
        // Recurse: count the ways to cover the rest.
        tilings += count_tilings(free);
        // Undo: pick the piece up again.
        for (auto [row, column] : cells) {
            free[row][column] = true;
        }
    }
    return tilings;
}

// How far down and right each cell of a piece lies from its first cell
// in reading order.
const vector<vector<Cell>> SHAPES = {
    {{0, 0}, {0, 1}, {1, 0}},
    {{0, 0}, {0, 1}, {1, 1}},
    {{0, 0}, {1, -1}, {1, 0}},
    {{0, 0}, {1, 0}, {1, 1}},
};

optional<Cell> first_free_cell(const Board& free) {
    for (int row = 0; row < ssize(free); row++) {
        for (int column = 0; column < ssize(free[row]); column++) {
            if (free[row][column]) return Cell{row, column};
        }
    }
    return nullopt;
}

vector<Cell> cells_if_it_fits(const Board& free, Cell anchor,
                              vector<Cell> cells) {
    for (auto& [row, column] : cells) {
        row += anchor.first;
        column += anchor.second;
        bool inside = 0 <= row && row < ssize(free)
            && 0 <= column && column < ssize(free[row]);
        if (!inside || !free[row][column]) return {};
    }
    return cells;
}
