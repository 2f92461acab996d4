/// The fewest presses that bring all `clocks` to position 0, out of `positions`, if any do.
/// Each switch lists the clocks that it turns on by one position.
pub fn fewest_presses(switches: &[Vec<usize>], clocks: &mut [u32], positions: u32) -> Option<u32> {
    let Some((switch, later)) = switches.split_first() else {
        return clocks.iter().all(|&clock| clock == 0).then_some(0);
    };
    let mut fewest = None;
    for presses in 0..positions {
        if let Some(rest) = fewest_presses(later, clocks, positions) {
            fewest = Some(fewest.unwrap_or(u32::MAX).min(presses + rest));
        }
        // The last press of the loop completes a full turn, which undoes them all.
        for &clock in switch {
            clocks[clock] = (clocks[clock] + 1) % positions;
        }
    }
    fewest
}
