#include <span>
#include <string>
#include <vector>
using namespace std;

// Adds to `found` every result that starts with `picked` and goes on
// with items of `later`.
void pick(span<const string> later, size_t k, vector<string>& picked,
          vector<vector<string>>& found) {
    // Base case: enough items are picked.
    if (picked.size() == k) {
        found.push_back(picked);
        return;
    }
    // A pick must leave enough later items for the other places.
    size_t others = k - picked.size() - 1;
    for (size_t index = 0; index + others < later.size(); index++) {
        // Choose: take one of the later items.
        picked.push_back(later[index]);
        // Recurse: only on the items after it, so that no set is met in
        // a second order.
        pick(later.subspan(index + 1), k, picked, found);
        // Undo: put the item back.
        picked.pop_back();
    }
}
