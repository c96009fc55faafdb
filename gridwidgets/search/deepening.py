"""Iterative deepening A*, which remembers only the route that it is on."""

from math import inf

from gridwidgets.search.program import Steps
from gridwidgets.search.routes import Estimate, Node, Space


def iterative_deepening(space: Space, h: Estimate) -> Steps:
    """Search depth first while f is within a bound. Then raise the bound."""
    root = Node(space.start, 0, h(space.start), None)
    bound = root.f
    while bound < inf:
        yield "deepen", (root, bound)
        stack, next_bound = [root], inf
        while stack:
            node = stack.pop()
            if node.f > bound:
                next_bound = min(next_bound, node.f)
                yield "cutoff", (node, bound)
            elif space.is_goal(node.position):
                yield "found", node.route()
                return
            else:
                yield "expand", (node, bound)
                came_from = node.parent and node.parent.position
                for position in space.neighbours(node.position):
                    if position != came_from:
                        stack.append(Node(position, node.g + 1, h(position), node))
        bound = next_bound
