n = int(input())
ALL = (1 << n) - 1


def count(columns, left, right):
    if columns == ALL:
        return 1
    total, free = 0, ALL & ~(columns | left | right)
    while free:
        bit = free & -free
        free ^= bit
        total += count(columns | bit, (left | bit) << 1, (right | bit) >> 1)
    return total


# The mirror gives the boards whose first queen stands in the right half.
half = sum(count(1 << at, 2 << at, 1 << at >> 1) for at in range(n // 2))
middle = 1 << n // 2
print(2 * half + (count(middle, middle << 1, middle >> 1) if n % 2 else 0))
