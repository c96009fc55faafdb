"""The checker and the explainer in the player."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.sudoku.grids import knowledge_scene, sudoku_scene, verdict_scene
from gridwidgets.pictures.view import Tone, View
from gridwidgets.search import FOUND, Run, Step
from gridwidgets.sudoku import Reasoning, Report, Transcript, check, sentence, short_form
from gridwidgets.sudoku.geometry import name_of
from gridwidgets.sudoku.judge import judge
from gridwidgets.sudoku.phrasing import supposing
from gridwidgets.sudoku.verdicts import Working
from gridwidgets.words import many
from gridwidgets.words import sudoku as words

CONTEXT = 3_000  # characters of a transcript, on each side of the lit statement
_TONES: dict[str, Tone] = {"warning": "warn", "error": "error"}


class SudokuView(View):
    noun = "solution"
    frames_per_row = 2
    square = True
    has_tree = False
    puzzle: Transcript | Reasoning

    @property
    def table(self) -> bool:
        return self.puzzle.language == "worktable"

    def opening(self) -> Scene:
        return sudoku_scene(self.puzzle.sudoku, self.table)

    def can_happen(self, kind: str) -> bool:
        return kind != FOUND


class CheckerView(SudokuView):
    counters = words.CHECKER_COUNTERS
    noun = "slip"
    milestones = frozenset(_TONES)
    puzzle: Transcript

    @cached_property
    def _report(self) -> Report:
        return check(self.puzzle.sudoku, self.puzzle.text)

    def scene(self, step: Step) -> Scene:
        return verdict_scene(step.state[1], self.table)

    def closing(self, results: Sequence[Any]) -> Scene:
        return knowledge_scene(self._report.known, self.table)

    def caption(self, step: Step, number: int) -> str:
        typed, verdict = step.state
        meaning = verdict.error or f"{sentence(verdict.statement)} {verdict.warning}".strip()
        return f"{typed.text[:60]}{'…' * (len(typed.text) > 60)}\n{meaning}"

    def tone(self, step: Step) -> Tone:
        return _TONES.get(step.kind, "plain")

    def script(self, step: Step | None) -> tuple[str, str, str]:
        text = self.puzzle.text
        start = step.state[0].start if step else 0
        end = start + len(step.state[0].text) if step else 0
        return text[max(0, start - CONTEXT) : start], text[start:end], text[end : end + CONTEXT]

    def known(self, run: Run) -> str:
        return self._report.summary

    def succeeded(self, run: Run) -> bool:
        return self._report.ok


class ExplainerView(SudokuView):
    counters = words.EXPLAINER_COUNTERS
    noun = "statement"
    milestones = frozenset(["write"])
    puzzle: Reasoning

    def scene(self, step: Step) -> Scene:
        match step:
            case "write", deduction:
                return verdict_scene(deduction.verdict, self.table)
            case "look", (known, _):
                return knowledge_scene(known, self.table)
            case "suppose", (known, option, None):
                return knowledge_scene(known, self.table, Working(supposed=[option]))
            case "suppose", (known, _, proof):
                working = judge(known, supposing(proof, self.puzzle.language)).working
                return knowledge_scene(known, self.table, working)
        return self.closing([step.state])

    def closing(self, results: Sequence[Any]) -> Scene:
        if results and results[0].deductions:
            return knowledge_scene(results[0].deductions[-1].verdict.after)
        return self.opening()

    def caption(self, step: Step, number: int) -> str:
        match step:
            case "write", (technique, _, statement, _):
                facts = {"statement": short_form(statement), "sentence": sentence(statement)}
                return words.WROTE.format(technique=technique[0].upper() + technique[1:], **facts)
            case "look", (_, technique):
                return words.LOOKED.format(technique=technique)
            case "suppose", (_, (cell, digit), proof):
                outcome = words.UNREFUTED
                if proof:
                    outcome = words.REFUTED.format(statements=many(proof.size, "statement"))
                return words.SUPPOSED.format(cell=name_of(cell), digit=digit, outcome=outcome)
        return words.ALL_WRITTEN

    def tone(self, step: Step) -> Tone:
        return "good" if step.kind in ("write", FOUND) else "plain"

    def known(self, run: Run) -> str:
        return words.ALL_WRITTEN if run.results else words.STUCK * run.finished

    def succeeded(self, run: Run) -> bool:
        return bool(run.results)
