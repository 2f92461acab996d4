//! boj-14939 and boj-14927. A row is a number with one bit for each light.

use crate::tests::reader::Reader;

fn bits(lights: impl Iterator<Item = bool>) -> u32 {
    lights.fold(0, |row, is_on| 2 * row + u32::from(is_on))
}

pub(crate) fn ten_by_ten(input: &mut Reader<'_>) -> String {
    let rows: Vec<u32> =
        (0..10).map(|_| bits(input.word().chars().map(|light| light == 'O'))).collect();
    fewest_presses(&rows)
}

pub(crate) fn read_square(input: &mut Reader<'_>) -> Vec<u32> {
    let side = input.number();
    (0..side).map(|_| bits((0..side).map(|_| input.number() == 1))).collect()
}

pub(crate) fn any_side(input: &mut Reader<'_>) -> String {
    fewest_presses(&read_square(input))
}

/// Tries every way to press the first row.
fn fewest_presses(rows: &[u32]) -> String {
    let fewest = (0..1 << rows.len()).filter_map(|first| chase(rows, first)).min();
    format!("{}\n", fewest.unwrap_or(-1))
}

/// The presses in all, if the lights can be put out with these `presses` in the first row.
pub(crate) fn chase(rows: &[u32], mut presses: u32) -> Option<i64> {
    let whole_row = (1 << rows.len()) - 1;
    let mut presses_above = 0;
    let mut total = 0;
    for row in rows {
        total += i64::from(presses.count_ones());
        let still_on =
            (row ^ presses_above ^ presses ^ (presses << 1) ^ (presses >> 1)) & whole_row;
        // Only a press right below it can still put a light out.
        presses_above = presses;
        presses = still_on;
    }
    if presses == 0 { Some(total) } else { None }
}
