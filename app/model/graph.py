"""Which tasks wait on which, directly or not, worked out once for all of them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

Edges = Mapping[str, Sequence[str]]


class Reach:
    """Whether one node of a graph leads to another, and how many lead to each. The graph may have cycles.

    The nodes that lead to one are the bits of an integer, so a long chain costs one union for each link.
    """

    def __init__(self, edges: Edges) -> None:
        sources: dict[str, list[str]] = defaultdict(list)
        for node, targets in edges.items():
            for target in targets:
                sources[target].append(node)
        self._bit: dict[str, int] = {}
        self._leading_to: dict[str, int] = {}
        # Kosaraju's way: walking back from the nodes that finished last gives each cycle whole, after its sources.
        seen: set[str] = set()
        finished = [node for start in edges for node in _finishing(start, edges, seen)]
        seen = set()
        for start in reversed(finished):
            group = list(_finishing(start, sources, seen))
            for node in group:
                self._bit[node] = len(self._bit)
            bits = 0
            for source in (source for node in group for source in sources.get(node, ())):
                bits |= 1 << self._bit[source] | self._leading_to.get(source, 0)
            self._leading_to |= dict.fromkeys(group, bits)

    def leads(self, start: str, end: str) -> bool:
        """By one edge or more, so only a node on a cycle leads to itself."""
        return start in self._bit and bool(self._leading_to.get(end, 0) >> self._bit[start] & 1)

    def count_leading_to(self, node: str) -> int:
        """How many other nodes do."""
        return self._leading_to.get(node, 0).bit_count() - self.leads(node, node)


def _finishing(start: str, edges: Edges, seen: set[str]) -> Iterator[str]:
    """The nodes not yet seen that `start` leads to, each after those that it leads to, and then `start`."""
    stack = [] if start in seen else [(start, iter(edges.get(start, ())))]
    seen.add(start)
    while stack:
        following = next((node for node in stack[-1][1] if node not in seen), None)
        if following is None:
            yield stack.pop()[0]
        else:
            seen.add(following)
            stack.append((following, iter(edges.get(following, ()))))
