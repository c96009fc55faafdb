"""The cutting race: programs side by side on the shape just drawn."""

from collections.abc import Iterable, Mapping
from typing import Any

import ipywidgets as w

from gridwidgets.cutting import EXAMPLES, PROGRAMS
from gridwidgets.cutting.puzzle import as_puzzle
from gridwidgets.pictures.races import ROOMY_LANES
from gridwidgets.pictures.scene import Scene
from gridwidgets.search import Program
from gridwidgets.search.program import ProgramLike
from gridwidgets.widgets.controls import row, styled
from gridwidgets.widgets.puzzle_desk import PuzzleDesk
from gridwidgets.widgets.track import Track, labelled
from gridwidgets.words import widgets as words


class Race(PuzzleDesk):
    """`programs` is a list, or a dict from labels. Each runs for `seconds`, and then may go on."""

    def __init__(
        self,
        shape: Any = EXAMPLES["Square"],
        parts: int | None = None,
        *,
        programs: Mapping[str, ProgramLike] | Iterable[ProgramLike] | None = None,
        flips: bool | None = None,
        connected: bool | None = None,
        seconds: float | None = 2,
    ) -> None:
        puzzle = as_puzzle(shape, parts, flips, connected)
        self.track = Track(_entrants(puzzle, PROGRAMS if programs is None else programs), seconds)
        for box in list(self.track.entered.values())[ROOMY_LANES:] if programs is None else ():
            box.value = False
        super().__init__("race", puzzle)
        self.arrange(
            row(self.parts, self.flips, self.connected),
            self.notice,
            styled(w.HBox([self.editor, self.track]), "desk"),
        )
        self.reload()

    @property
    def title(self) -> str:
        return words.RACE + (f": {self.puzzle.describe()}" if self.puzzle else "")

    def still(self) -> Scene:
        return self.track.still()

    def reload(self) -> None:
        self.track.load(self.puzzle)


def _entrants(
    puzzle: Any, given: Mapping[str, ProgramLike] | Iterable[ProgramLike]
) -> dict[str, Program]:
    def find(choice: ProgramLike) -> Program:
        """A program that declines this puzzle may still take the next drawing."""
        known = PROGRAMS.get(choice) if isinstance(choice, str) else choice
        return known if isinstance(known, Program) else puzzle.program(choice)

    if isinstance(given, Mapping) and given is not PROGRAMS:
        return {str(label): find(choice) for label, choice in given.items()}
    programs = map(find, [given] if isinstance(given, str) else given)
    return labelled((program.title, program) for program in programs)
