/// Every way to line up `k` of `items`, in order.
pub fn permutations<T: Clone>(items: &[T], k: usize) -> Vec<Vec<T>> {
    let mut used = vec![false; items.len()];
    let mut picked = Vec::new();
    let mut found = Vec::new();
    pick(items, k, &mut used, &mut picked, &mut found);
    found
}

/// Adds to `found` every result that starts with `picked`. `used` tells which items those are.
fn pick<T: Clone>(
    items: &[T],
    k: usize,
    used: &mut [bool],
    picked: &mut Vec<T>,
    found: &mut Vec<Vec<T>>,
) {
    // Base case: every place is filled.
    if picked.len() == k {
        found.push(picked.clone());
        return;
    }
    for index in 0..items.len() {
        if used[index] {
            continue;
        }
        // Choose: put an unused item in the next place.
        used[index] = true;
        picked.push(items[index].clone());
        // Recurse: fill the later places.
        pick(items, k, used, picked, found);
        // Undo: take the item back, so that the next one finds everything as it was.
        picked.pop();
        used[index] = false;
    }
}
