/// The number of ways to cover the `true` cells of `free` with L-trominoes.
pub fn count_tilings(free: &mut [Vec<bool>]) -> u64 {
    // The other two cells of each L, seen from its first cell in reading order.
    const SHAPES: [[(usize, isize); 2]; 4] =
        [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, -1), (1, 0)], [(1, 0), (1, 1)]];

    let first_free =
        |(row, cells): (usize, &Vec<bool>)| Some((row, cells.iter().position(|&cell| cell)?));
    let Some((row, column)) = free.iter().enumerate().find_map(first_free) else {
        return 1;
    };
    let mut tilings = 0;
    for shape in SHAPES {
        // Left of the first column wraps to a huge index, which is off the board like any other.
        let [second, third] =
            shape.map(|(down, right)| (row + down, column.wrapping_add_signed(right)));
        let cells = [(row, column), second, third];
        if cells
            .iter()
            .all(|&(row, column)| free.get(row).and_then(|row| row.get(column)) == Some(&true))
        {
            cells.iter().for_each(|&(row, column)| free[row][column] = false);
            tilings += count_tilings(free);
            cells.iter().for_each(|&(row, column)| free[row][column] = true);
        }
    }
    tilings
}
