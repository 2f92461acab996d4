final class Picnic {
    // The number of ways to pair everyone who is not yet `paired`. Two
    // people `a` and `b` may pair if `friends[a][b]` is true.
    static long countPairings(boolean[][] friends, boolean[] paired) {
        // Someone has to pair with the first unpaired person. Always
        // starting there finds each pairing once, and not again in every
        // other order of its pairs.
        int first = 0;
        while (first < paired.length && paired[first]) {
            first++;
        }

        // Base case: everyone is paired, which is one pairing.
        if (first == paired.length) {
            return 1;
        }

        long pairings = 0;
        for (int partner = first + 1; partner < paired.length; partner++) {
            if (friends[first][partner] && !paired[partner]) {
                // Choose: pair the two.
                paired[first] = true;
                paired[partner] = true;

                // Recurse: count the ways to pair the others.
                pairings += countPairings(friends, paired);

                // Undo: part them, to try the next partner.
                paired[first] = false;
                paired[partner] = false;
            }
        }
        return pairings;
    }
}
