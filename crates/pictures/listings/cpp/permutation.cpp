#include <string>
#include <vector>
using namespace std;

// Adds to `found` every result that starts with `picked`. `used` tells
// which items those are.
void pick(const vector<string>& items, size_t k, vector<bool>& used,
          vector<string>& picked, vector<vector<string>>& found) {
    // Base case: every place is filled.
    if (picked.size() == k) {
        found.push_back(picked);
        return;
    }
    for (size_t index = 0; index < items.size(); index++) {
        if (used[index]) continue;
        // Choose: put an unused item in the next place.
        used[index] = true;
        picked.push_back(items[index]);
        // Recurse: fill the later places.
        pick(items, k, used, picked, found);
        // Undo: take the item back, so that the next one finds
        // everything as it was.
        picked.pop_back();
        used[index] = false;
    }
}
