/// The number of ways to pair everyone who is not yet `paired`, where `friends[a][b]` says who may be.
pub fn count_pairings(friends: &[Vec<bool>], paired: &mut [bool]) -> u64 {
    let Some(first) = paired.iter().position(|&paired| !paired) else {
        return 1;
    };
    let mut pairings = 0;
    for partner in first + 1..paired.len() {
        if friends[first][partner] && !paired[partner] {
            (paired[first], paired[partner]) = (true, true);
            pairings += count_pairings(friends, paired);
            (paired[first], paired[partner]) = (false, false);
        }
    }
    pairings
}
