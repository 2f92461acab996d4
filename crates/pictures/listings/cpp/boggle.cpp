#include <algorithm>
#include <string>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
vector<Cell> next_cells(const vector<string>&, char, bool,
                        const vector<Cell>&);

// The number of ways in which `path` can go on to spell `letters`.
long long count_paths(const vector<string>& board, string letters,
                      bool reuse, vector<Cell>& path) {
    // Base case: every letter has its cell.
    if (letters.empty()) {
        return 1;
    }
    long long paths = 0;
    for (Cell cell : next_cells(board, letters[0], reuse, path)) {
        // Choose: this cell stands for the next letter.
        path.push_back(cell);
        // Recurse: spell the rest of the word.
        paths += count_paths(board, letters.substr(1), reuse, path);
        // Undo: free the cell for other paths.
        path.pop_back();
    }
    return paths;
}

vector<Cell> next_cells(const vector<string>& board, char letter,
                        bool reuse, const vector<Cell>& path) {
    vector<Cell> cells;
    for (int row = 0; row < ssize(board); row++) {
        for (int column = 0; column < ssize(board[row]); column++) {
            if (board[row][column] != letter) continue;
            Cell cell = {row, column};
            if (!path.empty()) {
                int distance = max(abs(row - path.back().first),
                                   abs(column - path.back().second));
                // A path never stands still, and without reuse it never
                // comes back.
                if (distance != 1) continue;
                if (!reuse && ranges::count(path, cell) > 0) continue;
            }
            cells.push_back(cell);
        }
    }
    return cells;
}
