"""What a search for cuts has found, and how far that can be trusted."""

import re
import reprlib
from collections import Counter
from dataclasses import dataclass, field

from gridwidgets.bridge import Pictured
from gridwidgets.cutting.checker import find_fault
from gridwidgets.cutting.cuts import Cut
from gridwidgets.cutting.puzzle import Puzzle
from gridwidgets.cutting.sameness import DifferentCuts
from gridwidgets.errors import InputError
from gridwidgets.grid import Shape
from gridwidgets.search import Run
from gridwidgets.words import cutting as words
from gridwidgets.words import many

# The second line of the text form. It is a format, so it is never translated.
_FACTS = "parts={} flips={} connected={} program={} steps={} finished={} complete={} cuts={}"
_YES_NO = "(yes|no)"
_FACTS_PATTERN = re.compile(
    _FACTS.format(r"(\d+)", _YES_NO, _YES_NO, "(.+)", r"(\d+)", _YES_NO, _YES_NO, r"(\d+)")
)


@dataclass(frozen=True, repr=False)
class Result(Pictured):
    puzzle: Puzzle
    cuts: list[Cut]
    complete: bool  # True only if `cuts` holds every cut
    finished: bool  # the program ran to its end
    program: str
    steps: int
    counts: Counter[str] = field(default_factory=Counter, compare=False)  # steps by kind
    _run: Run | None = field(default=None, compare=False)

    @property
    def reason(self) -> str | None:
        """Why no cut exists, where that is clear without a search."""
        return self.puzzle.obstacle

    @property
    def why(self) -> str:
        """Why "auto" chose this program. Empty if it was not asked to choose."""
        return self._run.program.why if self._run else ""

    @property
    def summary(self) -> str:
        cuts = many(len(self.cuts), "cut")
        if self.reason:
            return words.NO_CUT_BECAUSE.format(reason=self.reason)
        if self.complete:
            return words.ALL_FOUND.format(cuts=cuts) if self.cuts else words.NO_CUT
        if self.finished:
            return words.NO_PROMISE.format(cuts=cuts)
        stopped = words.STOPPED if self.cuts else words.STOPPED_EMPTY
        if self._run and self._run.room == self.steps:
            stopped += " " + words.NO_MEMORY
        return stopped.format(steps=many(self.steps, "step"), cuts=cuts)

    def different(self, up_to: str | None = None) -> list[Cut]:
        """One cut of each sort, where `up_to` is None, "rotation", "symmetry" or "part"."""
        return DifferentCuts(up_to, self.cuts).cuts

    def count(self, up_to: str | None = None) -> int:
        """How many different cuts were found. Unless `complete`, there may be more."""
        return len(self.different(up_to))

    def resume(
        self, *, limit: int | None = None, steps: int | None = None, seconds: float | None = 30
    ) -> "Result":
        """Search on with a new budget. A result that was read from text starts afresh."""
        run = self._run or Run(self.puzzle, self.program)
        return result_of(run.advance(steps, seconds, limit))

    @classmethod
    def parse(cls, text: str) -> "Result":
        """Read back what `str` gives."""
        head, *blocks = re.split(r"\n\s*\n", "\n".join(text.strip().splitlines()))
        line = head.partition("\n")[2]
        facts = _FACTS_PATTERN.fullmatch(line.strip())
        if not facts or len(blocks) != int(facts[8]) + 1:
            raise InputError(words.BAD_RESULT.format(line=2, text=reprlib.repr(line)))
        parts, flips, connected, program, steps, finished, complete, _ = facts.groups()
        puzzle = Puzzle(Shape.parse(blocks[0]), int(parts), flips == "yes", connected == "yes")
        cuts = [Cut(Cut.parse(block), puzzle.shape) for block in blocks[1:]]
        for number, cut in enumerate(cuts, 1):
            if fault := find_fault(puzzle, cut):
                raise InputError(words.BAD_LISTED_CUT.format(number=number, reason=fault))
        return cls(puzzle, cuts, complete == "yes", finished == "yes", program, int(steps))

    def __str__(self) -> str:
        puzzle, say = self.puzzle, {True: "yes", False: "no"}
        facts = _FACTS.format(
            puzzle.parts,
            say[puzzle.flips],
            say[puzzle.connected],
            self.program,
            self.steps,
            say[self.finished],
            say[self.complete],
            len(self.cuts),
        )
        return "\n\n".join([f"{self.summary}\n{facts}", str(puzzle.shape), *map(str, self.cuts)])

    def __repr__(self) -> str:
        return f"<Result ({self.puzzle.describe()}): {self.summary}>"


def result_of(run: Run) -> Result:
    return Result(
        run.puzzle,
        list(run.results),
        run.complete,
        run.finished,
        run.program.name,
        run.position,
        run.counts,
        run,
    )
