"""An exercise whose answer is a few sudoku statements."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from gridwidgets.course.exercises import Exercise, Verdict
from gridwidgets.pictures.sudoku.grids import knowledge_scene, verdict_scene
from gridwidgets.sudoku import Report, Sudoku, check
from gridwidgets.sudoku.checking import judge_until_refused
from gridwidgets.words import course as words


@dataclass(frozen=True, kw_only=True, repr=False)
class ReasoningExercise(Exercise):
    """The answer goes on from `before`. `objection` says why sound statements will not do."""

    puzzle: Sudoku
    solution: str
    objection: Callable[[Report], str | None]
    before: str = ""
    table: bool = False
    mistakes: Sequence[str] = ()

    def check(self, text: Any) -> Verdict:
        known = check(self.puzzle, self.before).known
        if not isinstance(text, str) or not text.strip():
            return Verdict(
                "undone", words.NOT_STATED, self.help, knowledge_scene(known, self.table)
            )
        # By itself first, so that an error names the learner's own line.
        if last := judge_until_refused(known, text.lstrip("\n")):
            statement, verdict = last
            if verdict.error:
                why = f"{statement}: {verdict.error}"
                return self._failed(why, verdict_scene(verdict, self.table))
        report = check(self.puzzle, f"{self.before}\n{text}")
        picture = verdict_scene(report.steps[-1][1], self.table) if report.steps else None
        objection = self.objection(report)
        return self._failed(objection, picture) if objection else self._passed(picture=picture)

    def _solution_text(self) -> str:
        return self.solution
