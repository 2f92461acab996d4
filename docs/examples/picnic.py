"""A solution to algospot-picnic with a common mistake: it forgets to reset between cases."""

import sys

friends: set[tuple[int, int]] = set()


def pairings(unpaired: list[int]) -> int:
    if not unpaired:
        return 1
    first, *others = unpaired
    return sum(
        pairings([other for other in others if other != partner])
        for partner in others
        if (first, partner) in friends or (partner, first) in friends
    )


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    people, pairs = next(numbers), next(numbers)
    friends.update((next(numbers), next(numbers)) for _ in range(pairs))
    print(pairings(list(range(people))))
