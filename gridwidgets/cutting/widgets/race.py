"""The cutting race: programs side by side on the shape just drawn."""

from collections.abc import Iterable, Mapping

import ipywidgets as w

from gridwidgets.cutting.examples import EXAMPLES
from gridwidgets.cutting.programs import PROGRAMS
from gridwidgets.cutting.puzzle import Puzzle, PuzzleLike, as_puzzle
from gridwidgets.cutting.widgets.puzzle_desk import PuzzleDesk
from gridwidgets.draw.scene import Scene
from gridwidgets.kit.views.races import ROOMY_LANES
from gridwidgets.kit.widgets.controls import row, styled
from gridwidgets.kit.widgets.track import Track, labelled
from gridwidgets.language import _
from gridwidgets.search import Program
from gridwidgets.search.program import ProgramLike


class Race(PuzzleDesk):
    """Programs side by side on a drawing. `puzzle` follows what the learner sets.

    Args:
        shape: A shape or a Puzzle, as for `cut`; so are `parts`, `flips` and `connected`.
        programs: A list, or a dict from labels. By default all are offered, and 1 to 5 ticked.
        seconds: Each program runs for so long, and then may go on.

    Raises:
        InputError: The shape cannot be read, or there are fewer than two programs.
    """

    def __init__(
        self,
        shape: PuzzleLike = EXAMPLES["Square"],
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
        return _("Race: {rules}").format(rules=self.puzzle.describe()) if self.puzzle else _("Race")

    def still(self) -> Scene:
        return self.track.still()

    def reload(self) -> None:
        self.track.load(self.puzzle)


def _entrants(
    puzzle: Puzzle, given: Mapping[str, ProgramLike] | Iterable[ProgramLike]
) -> dict[str, Program]:
    def find(choice: ProgramLike) -> Program:
        """A program that declines this puzzle may still take the next drawing."""
        known = PROGRAMS.get(choice) if isinstance(choice, str) else choice
        return known if isinstance(known, Program) else puzzle.program(choice)

    if isinstance(given, Mapping) and given is not PROGRAMS:
        return {str(label): find(choice) for label, choice in given.items()}
    programs = map(find, [given] if isinstance(given, str) else given)
    return labelled((program.title, program) for program in programs)
