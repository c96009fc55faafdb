"""Reporting each cut once, for programs that can reach one by several ways."""

from collections.abc import Callable

from gridwidgets.grid.bits import Mask
from gridwidgets.search import Steps

Report = Callable[[tuple[Mask, ...]], Steps]


def reporter() -> Report:
    """A symmetric part gives the same cut under several sets of motions."""
    reported: set[frozenset[Mask]] = set()

    def report(parts: tuple[Mask, ...]) -> Steps:
        known = len(reported)
        reported.add(frozenset(parts))
        yield "found" if len(reported) > known else "again", parts

    return report
