"""Best-first search: one loop that is breadth-first, greedy or A*, according to its rank."""

from collections.abc import Callable
from heapq import heappop, heappush
from math import inf

from gridwidgets.search.program import Steps
from gridwidgets.search.routes import Estimate, Node, Space

Rank = Callable[[int, float], float]  # from a node's g and h
Entry = tuple[float, float, int, Node]
Glance = tuple[int, list[Entry]]


def best_first(space: Space, h: Estimate, rank: Rank) -> Steps:
    """Always go on from the waiting node of lowest rank.

    `h(position)` estimates the moves left. `rank(g, h)` scores a node that is g moves out.
    """
    frontier = Frontier(rank)
    frontier.add(Node(space.start, 0, h(space.start), None))
    fewest = {space.start: 0}  # the fewest moves known to each position
    while frontier.size:
        node = frontier.take()
        if space.is_goal(node.position):
            yield "found", node.route()
            return
        if node.g > fewest[node.position]:
            yield "overtaken", (node, frontier.glance())
            continue
        yield "expand", (node, frontier.glance())
        for position in space.neighbours(node.position):
            if node.g + 1 >= fewest.get(position, inf):
                yield "seen", (node, position, frontier.glance())
                continue
            fewest[position] = node.g + 1
            child = Node(position, node.g + 1, h(position), node)
            frontier.add(child)
            yield "add", (child, frontier.glance())


class Frontier:
    """The waiting nodes. Of equal ranks the lowest h comes first, and then the oldest."""

    def __init__(self, rank: Rank) -> None:
        self._rank = rank
        self._heap: list[Entry] = []
        self._added = self.size = 0

    def add(self, node: Node) -> None:
        self._added += 1
        self.size += 1
        heappush(self._heap, (self._rank(node.g, node.h), node.h, self._added, node))

    def take(self) -> Node:
        self.size -= 1
        return heappop(self._heap)[-1]

    def glance(self) -> Glance:
        """The size, and the top three levels of the heap, which hold its three best nodes."""
        return self.size, self._heap[:7]


def best_three(glance: Glance) -> list[Node]:
    return [entry[-1] for entry in sorted(glance[1])[:3]]
