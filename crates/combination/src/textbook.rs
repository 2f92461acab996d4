/// Every way to choose `k` of `items`, in order.
pub fn combinations<T: Clone>(items: &[T], k: usize) -> Vec<Vec<T>> {
    fn pick<T: Clone>(later: &[T], k: usize, picked: &mut Vec<T>, found: &mut Vec<Vec<T>>) {
        if picked.len() == k {
            found.push(picked.clone());
            return;
        }
        for index in 0..later.len() {
            picked.push(later[index].clone());
            pick(&later[index + 1..], k, picked, found);
            picked.pop();
        }
    }

    let mut found = Vec::new();
    pick(items, k, &mut Vec::new(), &mut found);
    found
}
