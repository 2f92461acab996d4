"""Reads friendships as pairs of numbers. Prints thewalrus's best time and its count."""

import sys
import time

import numpy
from thewalrus import hafnian

links = [tuple(map(int, line.split())) for line in sys.stdin]
people = max(map(max, links)) + 1
matrix = numpy.zeros((people, people), dtype=numpy.int64)
for one, other in links:
    matrix[one, other] = matrix[other, one] = 1

# The first call compiles, which is not part of the comparison.
hafnian(numpy.ones((12, 12), dtype=numpy.int64), method="recursive")
times = []
for _ in range(3):
    started = time.perf_counter()
    count = hafnian(matrix, method="recursive")
    times.append(time.perf_counter() - started)
print(min(times), int(count))
