"""What the searches for a route share. Every move costs one."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol

Estimate = Callable[[Any], float]


class Space(Protocol):
    """Positions joined by moves. A position can be anything that fits in a set."""

    @property
    def start(self) -> Any: ...

    def is_goal(self, position: Any, /) -> bool: ...

    def neighbours(self, position: Any, /) -> Iterable[Any]: ...


class Node(NamedTuple):
    """A position, and one way of reaching it."""

    position: Any
    g: int  # the moves made
    h: float  # an estimate of the moves left
    parent: "Node | None"

    @property
    def f(self) -> float:
        return self.g + self.h

    def route(self) -> tuple[Any, ...]:
        """The positions from the start to here."""
        node, positions = self, [self.position]
        while node.parent:
            node = node.parent
            positions.append(node.position)
        return tuple(reversed(positions))

    def __repr__(self) -> str:
        return f"Node({self.position!r}, g={self.g}, h={self.h})"


def no_estimate(position: Any) -> int:
    return 0
