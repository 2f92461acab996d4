n, m = map(int, input().split())
picked = []
used = [False] * (n + 1)


def pick(depth):
    if depth == m:
        print(*picked)
        return
    for value in range(1, n + 1):
        if not used[value]:
            used[value] = True
            picked.append(value)
            pick(depth + 1)
            picked.pop()
            used[value] = False


pick(0)
