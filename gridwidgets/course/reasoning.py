"""An exercise whose answer is a few sudoku statements."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from gridwidgets.course.exercises import Exercise, Verdict
from gridwidgets.pictures.sudoku.grids import knowledge_scene, verdict_scene
from gridwidgets.sudoku import Report, Sudoku, check
from gridwidgets.sudoku.checking import judge_text
from gridwidgets.sudoku.parsing import split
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
        for typed in split(text.lstrip("\n")):  # by itself, so that errors name the learner's lines
            verdict = judge_text(known, typed)
            if verdict.error:
                why = f"{typed.text}: {verdict.error}"
                return self._failed(why, verdict_scene(verdict, self.table))
            known = verdict.after
        report = check(self.puzzle, f"{self.before}\n{text}")
        picture = verdict_scene(report.steps[-1][1], self.table) if report.steps else None
        objection = self.objection(report)
        return self._failed(objection, picture) if objection else self._passed(picture=picture)

    def _solution_text(self) -> str:
        return self.solution
