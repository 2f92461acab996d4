"""Reads weighted pairs. Prints the time that rustworkx takes, and the highest total."""

import sys
import time

import rustworkx

edges = [(int(one), int(other), int(weight)) for one, other, weight in map(str.split, sys.stdin)]
graph = rustworkx.PyGraph()
graph.extend_from_weighted_edge_list(edges)
started = time.perf_counter()
pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
seconds = time.perf_counter() - started
weights = {(one, other): weight for one, other, weight in edges}
print(seconds, sum(weights[min(pair), max(pair)] for pair in pairs))
