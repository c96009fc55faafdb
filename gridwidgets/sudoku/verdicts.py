"""What the checker says about a statement, and what there is to draw."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from gridwidgets.sudoku.citation import Choice, Option
from gridwidgets.sudoku.geometry import House
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.statements import Statement


class Refusal(Exception):
    """A step does not follow. The cells are where the trouble can be seen."""

    def __init__(self, message: str, cells: Iterable[int] = ()) -> None:
        super().__init__(message)
        self.cells = list(cells)
        self.working = Working()  # as far as the attempt got


@dataclass
class Working:
    """The parts of an argument."""

    sources: list[int] = field(default_factory=list)
    covers: list[tuple[int, int]] = field(default_factory=list)  # a source, and a cell that it sees
    houses: list[House] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    members: list[Option] = field(default_factory=list)  # of groups
    routes: list[tuple[str, int, int]] = field(default_factory=list)  # a band, a digit, a route
    supposed: list[Option] = field(default_factory=list)  # and then what would follow
    ruled_out: list[Option] = field(default_factory=list)  # only if what is supposed were true
    dead_end: list[Option] = field(default_factory=list)  # a supposition leaves none of these
    results: list[int] = field(default_factory=list)
    struck: list[Option] = field(default_factory=list)
    trouble: list[int] = field(default_factory=list)


class Verdict(NamedTuple):
    statement: Statement | None  # None if it could not be read
    before: Knowledge
    after: Knowledge
    working: Working
    error: str = ""
    warning: str = ""
