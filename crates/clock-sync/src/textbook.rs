/// The fewest presses that bring all `clocks` to position 0, out of `positions`, if any do.
/// Each switch lists the clocks that it turns forward by one position.
pub fn fewest_presses(switches: &[Vec<usize>], clocks: &mut [u32], positions: u32) -> Option<u32> {
    // Base case: no switch is left, so the clocks are either right or they stay wrong.
    if switches.is_empty() {
        let all_right = clocks.iter().all(|&clock| clock == 0);
        return if all_right { Some(0) } else { None };
    }
    let mut fewest = None;
    for times in 0..positions {
        // Choose: press this switch so many times.
        press(&switches[0], times, clocks, positions);
        // Recurse: decide the later switches, and keep the best total.
        if let Some(later) = fewest_presses(&switches[1..], clocks, positions) {
            let total = times + later;
            if fewest.is_none_or(|best| total < best) {
                fewest = Some(total);
            }
        }
        // Undo: press on until the turn is full, which brings the clocks back.
        press(&switches[0], positions - times, clocks, positions);
    }
    fewest
}

fn press(switch: &[usize], times: u32, clocks: &mut [u32], positions: u32) {
    for &clock in switch {
        clocks[clock] = (clocks[clock] + times) % positions;
    }
}
