/// The number of ways to pair everyone who is not yet `paired`. Two people `a` and `b` may pair if
/// `friends[a][b]` is true.
pub fn count_pairings(friends: &[Vec<bool>], paired: &mut [bool]) -> u64 {
    // Someone has to pair with the first unpaired person. Always starting there finds each pairing
    // once, and not again in every other order of its pairs.
    let mut first = 0;
    while first < paired.len() && paired[first] {
        first += 1;
    }

    // Base case: everyone is paired, which is one pairing.
    if first == paired.len() {
        return 1;
    }

    let mut pairings = 0;
    for partner in first + 1..paired.len() {
        if friends[first][partner] && !paired[partner] {
            // Choose: pair the two.
            paired[first] = true;
            paired[partner] = true;

            // Recurse: count the ways to pair the others.
            pairings += count_pairings(friends, paired);

            // Undo: part them, to try the next partner.
            paired[first] = false;
            paired[partner] = false;
        }
    }
    pairings
}
