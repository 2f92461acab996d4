/// Every way to choose `k` of `items`, in order.
pub fn combinations<T: Clone>(items: &[T], k: usize) -> Vec<Vec<T>> {
    let mut picked = Vec::new();
    let mut found = Vec::new();
    pick(items, k, &mut picked, &mut found);
    found
}

/// Adds to `found` every result that starts with `picked` and goes on with items of `later`.
fn pick<T: Clone>(later: &[T], k: usize, picked: &mut Vec<T>, found: &mut Vec<Vec<T>>) {
    // Base case: enough items are picked.
    if picked.len() == k {
        found.push(picked.clone());
        return;
    }
    // A pick must leave enough later items for the other places.
    let other_places = k - picked.len() - 1;
    for index in 0..later.len().saturating_sub(other_places) {
        // Choose: take one of the later items.
        picked.push(later[index].clone());
        // Recurse: only on the items after it, so that no set is met in a second order.
        pick(&later[index + 1..], k, picked, found);
        // Undo: put the item back.
        picked.pop();
    }
}
