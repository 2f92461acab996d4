// Answers cases with the C++ listings: one case a line in, and one answer a line out. A case is a
// problem's name and then whole numbers. `cases.rs` says what they mean.

#include <iostream>

int calls;

#include "board_cover.cpp"
#include "boggle.cpp"
#include "clock_sync.cpp"
#include "combination.cpp"
#include "hanoi.cpp"
#include "permutation.cpp"
#include "picnic.cpp"

int read_number() {
    int number;
    cin >> number;
    return number;
}

template <typename List> List read_list() {
    List list;
    for (int left = read_number(); left > 0; left--) list.push_back(read_number());
    return list;
}

template <typename List> vector<List> read_rows() {
    vector<List> rows(read_number());
    for (List& row : rows) row = read_list<List>();
    return rows;
}

string shown(const string& item) { return item; }

string shown(pair<int, int> move) {
    return "[" + to_string(move.first) + ", " + to_string(move.second) + "]";
}

template <typename Item> string shown(const vector<Item>& list) {
    string text;
    for (const Item& item : list) text += (text.empty() ? "" : ", ") + shown(item);
    return "[" + text + "]";
}

string answer(const string& problem) {
    if (problem == "hanoi") {
        vector<pair<int, int>> moves;
        move_tower(read_number(), 1, 3, moves);
        return shown(moves);
    }
    if (problem == "permutation" || problem == "combination") {
        vector<string> items, picked;
        for (int item : read_list<vector<int>>()) items.push_back(to_string(item));
        vector<vector<string>> found;
        vector<bool> used(items.size());
        if (problem == "permutation") pick(items, read_number(), used, picked, found);
        else pick(items, read_number(), picked, found);
        return shown(found);
    }
    if (problem == "boggle") {
        vector<string> board = read_rows<string>();
        string word = read_list<string>();
        vector<Cell> path;
        return to_string(count_paths(board, word, read_number() == 1, path));
    }
    if (problem == "clock-sync") {
        vector<vector<int>> switches = read_rows<vector<int>>();
        vector<int> clocks = read_list<vector<int>>();
        return to_string(fewest_presses(switches, clocks, read_number()).value_or(-1));
    }
    vector<vector<bool>> flags = read_rows<vector<bool>>();
    vector<bool> paired(flags.size());
    return to_string(problem == "picnic" ? count_pairings(flags, paired) : count_tilings(flags));
}

int main() {
    for (string problem; cin >> problem; calls = 0) {
        string text = answer(problem);
        cout << text << " in " << calls << " calls\n";
    }
}
