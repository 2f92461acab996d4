from typing import TypeVar

T = TypeVar("T")


# Adds to `found` every result that starts with `picked` and goes on
# with items of `later`.
def pick(
    later: list[T], k: int, picked: list[T], found: list[list[T]]
) -> None:
    # Base case: enough items are picked.
    if len(picked) == k:
        found.append(picked.copy())
        return
    # A pick must leave enough later items for the other places.
    other_places = k - len(picked) - 1
    for index in range(len(later) - other_places):
        # Choose: take one of the later items.
        picked.append(later[index])
        # Recurse: only on the items after it, so that no set is met in
        # a second order.
        pick(later[index + 1 :], k, picked, found)
        # Undo: put the item back.
        picked.pop()
