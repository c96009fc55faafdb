"""The checker and the explainer in the player."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from gridwidgets.draw.scene import Scene
from gridwidgets.kit.views.view import Tone, View
from gridwidgets.kit.views.wording import RESULTS, SOLUTIONS
from gridwidgets.language import N_, _, ngettext
from gridwidgets.search import FOUND, Run, Step
from gridwidgets.sudoku.checking import Report, Transcript, check
from gridwidgets.sudoku.explaining import Explanation, Reasoning
from gridwidgets.sudoku.geometry import name_of
from gridwidgets.sudoku.judge import judge
from gridwidgets.sudoku.phrasing import supposing
from gridwidgets.sudoku.pictures import knowledge_scene, sudoku_scene, verdict_scene
from gridwidgets.sudoku.printing import short_form
from gridwidgets.sudoku.sentences import sentence, technique_name
from gridwidgets.sudoku.verdicts import Working

CONTEXT = 3_000  # characters of a transcript, on each side of the lit statement
_TONES: dict[str, Tone] = {"warning": "warn", "error": "error"}

# These programs end in their own words, so they never need the other sentences.
SLIPS = replace(
    RESULTS,
    noun="slip",
    tally=N_("{found:# slip|# slips}"),
    next_button=N_("Next slip"),
    so_far=N_("{found:# slip|# slips} so far. The search has not finished."),
    tree_key=N_("Rings are slips."),
)

STATEMENTS = replace(
    RESULTS,
    noun="statement",
    tally=N_("{found:# statement|# statements}"),
    next_button=N_("Next statement"),
    out_of_budget=N_(
        "The budget of {steps:# step|# steps} is spent, "
        "with {found:# statement|# statements} so far. There may be more."
    ),
    out_of_budget_empty=N_(
        "The budget of {steps:# step|# steps} is spent before any statement was found. "
        "One may exist."
    ),
    so_far=N_("{found:# statement|# statements} so far. The search has not finished."),
    tree_key=N_("Rings are statements."),
)


class SudokuView(View):
    noun, noun_wording = "solution", SOLUTIONS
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
    counters = {"ok": N_("accepted"), "warning": N_("warnings"), "error": N_("errors")}
    noun, noun_wording = "slip", SLIPS
    milestones = frozenset(_TONES)
    puzzle: Transcript

    @cached_property
    def _report(self) -> Report:
        return check(self.puzzle.sudoku, self.puzzle.text)

    def scene(self, step: Step) -> Scene:
        return verdict_scene(step.state[1], self.table)

    def closing(self, results: Sequence[object]) -> Scene:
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
    counters = {
        "write": N_("statements"),
        "look": N_("fruitless looks"),
        "suppose": N_("options tried"),
    }
    noun, noun_wording = "statement", STATEMENTS
    milestones = frozenset(["write"])
    puzzle: Reasoning

    def scene(self, step: Step) -> Scene:
        match step:
            case "write", deduction:
                return verdict_scene(deduction.verdict, self.table)
            case "look", (known, _):
                return knowledge_scene(known, self.table)
            case "suppose", (known, option, None):
                (after := known.copy()).place(*option)
                working = Working(supposed=[option], ruled_out=known.lost_in(after))
                return knowledge_scene(known, self.table, working)
            case "suppose", (known, _, proof):
                working = judge(known, supposing(proof, self.puzzle.language)).working
                return knowledge_scene(known, self.table, working)
        return self.closing([step.state])

    def closing(self, results: Sequence[Explanation]) -> Scene:
        if results and results[0].deductions:
            return knowledge_scene(results[0].deductions[-1].verdict.after)
        return self.opening()

    def caption(self, step: Step, number: int) -> str:
        match step:
            case "write", (technique, _, statement, _):
                name = technique_name(technique)
                return (
                    f"{name[0].upper()}{name[1:]}: {short_form(statement)}\n{sentence(statement)}"
                )
            case "look", (_, technique):
                return _("No {technique} makes progress here. Try something harder.").format(
                    technique=technique_name(technique)
                )
            case "suppose", (_, (cell, digit), proof):
                outcome = _("The singles run out with no contradiction.")
                if proof:
                    outcome = ngettext(
                        "That fails in {statements:,} statement.",
                        "That fails in {statements:,} statements.",
                        proof.size,
                    ).format(statements=proof.size)
                return _("Suppose that {cell} is {digit}. {outcome}").format(
                    cell=name_of(cell), digit=digit, outcome=outcome
                )
        return _("The grid is full.")

    def tone(self, step: Step) -> Tone:
        return "good" if step.kind in ("write", FOUND) else "plain"

    def known(self, run: Run) -> str:
        if run.results:
            return _("The grid is full.")
        return _("These techniques cannot finish the puzzle.") if run.finished else ""

    def succeeded(self, run: Run) -> bool:
        return bool(run.results)
