"""Remembering leftovers that packets cannot cover."""

from gridwidgets.cutting.programs.packets import Cover
from gridwidgets.grid.bits import Mask

CAPACITY = 100_000  # leftovers; a longer search forgets them and starts collecting again

Leftover = tuple[Mask, Mask]  # the empty cells, and the packets still possible


class Memory:
    """Watches a depth-first search through the height of its stack.

    A leftover is remembered only if every branch below it ended in a gap. Connection and marks
    depend on the packets already laid, so the same leftover may do well after other ones.
    """

    def __init__(self, on: bool) -> None:
        self._on = on
        self._failed: set[Leftover] = set()
        self._watched: list[tuple[int, Leftover]] = []

    def has_failed(self, cover: Cover) -> bool:
        return (cover.empty, cover.possible) in self._failed

    def watch(self, cover: Cover, height: int) -> None:
        """The cover's branches are about to go on a stack of this height."""
        if self._on:
            self._watched.append((height, (cover.empty, cover.possible)))

    def spoil(self) -> None:
        """Something other than a gap has happened below every watched leftover."""
        self._watched.clear()

    def settle(self, height: int) -> None:
        """The stack is back at this height, so the leftovers above it are fully explored."""
        while self._watched and self._watched[-1][0] >= height:
            if len(self._failed) >= CAPACITY:
                self._failed.clear()
            self._failed.add(self._watched.pop()[1])
