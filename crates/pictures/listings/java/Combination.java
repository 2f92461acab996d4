import java.util.ArrayList;
import java.util.List;

final class Combination {
    // Adds to `found` every result that starts with `picked` and goes on
    // with items of `later`.
    static <T> void pick(
            List<T> later, int k, List<T> picked, List<List<T>> found) {
        // Base case: enough items are picked.
        if (picked.size() == k) {
            found.add(new ArrayList<>(picked));
            return;
        }
        // A pick must leave enough later items for the other places.
        int otherPlaces = k - picked.size() - 1;
        for (int index = 0; index < later.size() - otherPlaces; index++) {
            // Choose: take one of the later items.
            picked.add(later.get(index));
            // Recurse: only on the items after it, so that no set is met in
            // a second order.
            pick(later.subList(index + 1, later.size()), k, picked, found);
            // Undo: put the item back.
            picked.remove(picked.size() - 1);
        }
    }
}
