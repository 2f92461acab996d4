#include <vector>
using namespace std;

// The number of ways to pair everyone who is not yet `paired`. Two
// people `a` and `b` may pair if `friends[a][b]` is true.
long long count_pairings(const vector<vector<bool>>& friends,
                         vector<bool>& paired) {
    // Someone has to pair with the first unpaired person. Always
    // starting there finds each pairing once, and not again in every
    // other order of its pairs.
    int first = 0, people = paired.size();
    while (first < people && paired[first]) first++;

    // Base case: everyone is paired, which is one pairing.
    if (first == people) {
        return 1;
    }

    long long pairings = 0;
    for (int partner = first + 1; partner < people; partner++) {
        if (friends[first][partner] && !paired[partner]) {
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
    return pairings;
}
