"""Answers cases with the Python listings: one case a line in, and one answer a line out.

A case is a problem's name and then whole numbers. `cases.rs` says what they mean.
"""

import sys
from collections.abc import Iterator

import board_cover
import boggle
import clock_sync
import combination
import hanoi
import permutation
import picnic

calls = 0


def count_call() -> None:
    global calls
    calls += 1


def read_list(numbers: Iterator[int]) -> list[int]:
    return [next(numbers) for _ in range(next(numbers))]


def read_rows(numbers: Iterator[int]) -> list[list[int]]:
    return [read_list(numbers) for _ in range(next(numbers))]


def read_flags(numbers: Iterator[int]) -> list[list[bool]]:
    return [[cell == 1 for cell in row] for row in read_rows(numbers)]


def spell(letters: list[int]) -> str:
    return "".join(map(chr, letters))


def answer(problem: str, numbers: Iterator[int]) -> object:
    found: list[list[int]] = []
    match problem:
        case "hanoi":
            moves: list[tuple[int, int]] = []
            hanoi.move_tower(next(numbers), 1, 3, moves)
            return [list(move) for move in moves]
        case "permutation":
            items = read_list(numbers)
            permutation.pick(items, next(numbers), [False] * len(items), [], found)
            return found
        case "combination":
            combination.pick(read_list(numbers), next(numbers), [], found)
            return found
        case "boggle":
            board = [spell(row) for row in read_rows(numbers)]
            return boggle.count_paths(board, spell(read_list(numbers)), next(numbers) == 1, [])
        case "picnic":
            friends = read_flags(numbers)
            return picnic.count_pairings(friends, [False] * len(friends))
        case "board-cover":
            return board_cover.count_tilings(read_flags(numbers))
        case "clock-sync":
            switches = read_rows(numbers)
            fewest = clock_sync.fewest_presses(switches, read_list(numbers), next(numbers))
            return -1 if fewest is None else fewest
    raise ValueError(f"no such problem: {problem}")


for line in sys.stdin:
    name, *words = line.split()
    calls = 0
    print(answer(name, map(int, words)), "in", calls, "calls")
