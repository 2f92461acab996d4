"""A solution to boj-15649 with a common mistake: one choice is not undone."""

n, m = map(int, input().split())
used = [0] * (n + 1)
path: list[int] = []


def pick(depth: int) -> None:
    if depth == m:
        print(*path)
        return
    for number in range(1, n + 1):
        if not used[number]:
            used[number] = 1
            path.append(number)
            pick(depth + 1)
            path.pop()


pick(0)
