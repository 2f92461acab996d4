/// Every way to line up `k` of `items`, in order.
pub fn permutations<T: Clone>(items: &[T], k: usize) -> Vec<Vec<T>> {
    fn pick<T: Clone>(
        items: &[T],
        k: usize,
        used: &mut [bool],
        picked: &mut Vec<T>,
        found: &mut Vec<Vec<T>>,
    ) {
        if picked.len() == k {
            found.push(picked.clone());
            return;
        }
        for index in 0..items.len() {
            if !used[index] {
                used[index] = true;
                picked.push(items[index].clone());
                pick(items, k, used, picked, found);
                picked.pop();
                used[index] = false;
            }
        }
    }

    let mut found = Vec::new();
    pick(items, k, &mut vec![false; items.len()], &mut Vec::new(), &mut found);
    found
}
