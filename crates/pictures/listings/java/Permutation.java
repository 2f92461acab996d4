import java.util.ArrayList;
import java.util.List;

final class Permutation {
    // Adds to `found` every result that starts with `picked`. `used` tells
    // which items those are.
    static <T> void pick(
            List<T> items,
            int k,
            boolean[] used,
            List<T> picked,
            List<List<T>> found) {
        // Base case: every place is filled.
        if (picked.size() == k) {
            found.add(new ArrayList<>(picked));
            return;
        }
        for (int index = 0; index < items.size(); index++) {
            if (used[index]) {
                continue;
            }
            // Choose: put an unused item in the next place.
            used[index] = true;
            picked.add(items.get(index));
            // Recurse: fill the later places.
            pick(items, k, used, picked, found);
            // Undo: take the item back, so that the next one finds
            // everything as it was.
            picked.remove(picked.size() - 1);
            used[index] = false;
        }
    }
}
