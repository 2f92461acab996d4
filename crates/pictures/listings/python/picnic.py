# The number of ways to pair everyone who is not yet `paired`. Two
# people `a` and `b` may pair if `friends[a][b]` is true.
def count_pairings(
    friends: list[list[bool]], paired: list[bool]
) -> int:
    # Someone has to pair with the first unpaired person. Always
    # starting there finds each pairing once, and not again in every
    # other order of its pairs.
    first = 0
    while first < len(paired) and paired[first]:
        first += 1

    # Base case: everyone is paired, which is one pairing.
    if first == len(paired):
        return 1

    pairings = 0
    for partner in range(first + 1, len(paired)):
        if friends[first][partner] and not paired[partner]:
            # Choose: pair the two.
            paired[first] = True
            paired[partner] = True

            # Recurse: count the ways to pair the others.
            pairings += count_pairings(friends, paired)

            # Undo: part them, to try the next partner.
            paired[first] = False
            paired[partner] = False
    return pairings
