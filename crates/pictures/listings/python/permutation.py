from typing import TypeVar

T = TypeVar("T")


# Adds to `found` every result that starts with `picked`. `used` tells
# which items those are.
def pick(
    items: list[T],
    k: int,
    used: list[bool],
    picked: list[T],
    found: list[list[T]],
) -> None:
    # Base case: every place is filled.
    if len(picked) == k:
        found.append(picked.copy())
        return
    for index in range(len(items)):
        if used[index]:
            continue
        # Choose: put an unused item in the next place.
        used[index] = True
        picked.append(items[index])
        # Recurse: fill the later places.
        pick(items, k, used, picked, found)
        # Undo: take the item back, so that the next one finds
        # everything as it was.
        picked.pop()
        used[index] = False
