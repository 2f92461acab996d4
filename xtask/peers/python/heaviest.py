"""Reads a peer's name, then weighted pairs. Prints the peer's time and the highest total."""

import sys
import time

Edge = tuple[int, int, int]


def by_networkx(edges: list[Edge]) -> tuple[float, set[tuple[int, int]]]:
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from(edges)
    started = time.perf_counter()
    pairs = networkx.max_weight_matching(graph, maxcardinality=True)
    return time.perf_counter() - started, pairs


def by_rustworkx(edges: list[Edge]) -> tuple[float, set[tuple[int, int]]]:
    import rustworkx

    graph = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(edges)
    started = time.perf_counter()
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return time.perf_counter() - started, pairs


def main() -> None:
    peer = {"networkx": by_networkx, "rustworkx": by_rustworkx}[sys.stdin.readline().strip()]
    edges = [(int(one), int(other), int(w)) for one, other, w in map(str.split, sys.stdin)]
    seconds, pairs = peer(edges)
    weights = {(one, other): weight for one, other, weight in edges}
    print(seconds, sum(weights[min(pair), max(pair)] for pair in pairs))


if __name__ == "__main__":
    main()
