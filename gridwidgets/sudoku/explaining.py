"""Solving as a person would: the simplest step first, written down with its reason."""

import math
from collections.abc import Collection, Generator
from typing import Any, NamedTuple

from gridwidgets.draw.layout import titled
from gridwidgets.draw.pictured import Pictured
from gridwidgets.draw.scene import Scene
from gridwidgets.errors import InputError, Stopped
from gridwidgets.language import N_, _, ngettext
from gridwidgets.search import Problem, Program, Run, Steps
from gridwidgets.search.clock import Countdown
from gridwidgets.search.program import ProgramLike
from gridwidgets.sudoku.constraints import packed
from gridwidgets.sudoku.counting import solutions
from gridwidgets.sudoku.geometry import name_of
from gridwidgets.sudoku.judge import judge
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.phrasing import checked_language, phrased, supposing
from gridwidgets.sudoku.pictures import verdict_scene
from gridwidgets.sudoku.printing import short_form
from gridwidgets.sudoku.puzzle import Sudoku, SudokuLike
from gridwidgets.sudoku.sentences import technique_name
from gridwidgets.sudoku.statements import Chain
from gridwidgets.sudoku.suppositions import Proof, options_in, refute, telling_options
from gridwidgets.sudoku.techniques import TECHNIQUES, Survey
from gridwidgets.sudoku.verdicts import Verdict

FAMILIES = "singles", "pointing", "groups", "rotation", "patterns", "suppositions"
SHORT_ENOUGH = 10  # statements in a supposition, before every other option is tried too
NESTED_TRIED = 12
LEAST_SECONDS = 0.1  # to count the solutions, so that even with no time a bad puzzle is named


class Deduction(NamedTuple):
    technique: str
    difficulty: float
    statement: Chain
    verdict: Verdict

    def __str__(self) -> str:
        return f"{short_form(self.statement)}  # {self.technique}"


class Reasoning(Problem):
    """A proper puzzle, to be explained in a language with some families of technique.

    `seconds` is for the check that it has exactly one solution.
    """

    def __init__(
        self,
        puzzle: SudokuLike,
        language: str = "placement",
        families: Collection[str] = FAMILIES,
        *,
        seconds: float | None = 30,
    ) -> None:
        self.sudoku, self.language = Sudoku.parse(puzzle), checked_language(language)
        if unknown := set(families) - set(FAMILIES):
            raise InputError(
                _("There is no family of techniques called {name}. The families: {names}.").format(
                    name=min(unknown), names=", ".join(FAMILIES)
                )
            )
        self.families = families
        self.solution = only_solution(self.sudoku, seconds)

    def program(self, choice: ProgramLike) -> Program:
        return EXPLAINER if choice == "auto" else super().program(choice)


def only_solution(puzzle: Sudoku, seconds: float | None = 30) -> Sudoku:
    found = solutions(puzzle, seconds=seconds)
    if not found:
        raise InputError(_("This puzzle has no solution, so there is nothing to explain."))
    if len(found) > 1:
        pairs = enumerate(zip(*(solution.digits for solution in found), strict=True))
        cell, digits = next((cell, sorted(pair)) for cell, pair in pairs if pair[0] != pair[1])
        raise InputError(
            _(
                "This puzzle has more than one solution: {cell} can be {one} or {other}. "
                "Add a given."
            ).format(cell=name_of(cell), one=digits[0], other=digits[1])
        )
    return found[0]


def explainer(task: Reasoning) -> Steps:
    """Write the simplest step until the grid is full."""
    known, written = Knowledge(task.sudoku), []
    while known.empty:
        deduction = yield from simplest_step(task, known)
        if deduction is None:
            return
        yield "write", deduction
        written.append(deduction)
        known = deduction.verdict.after
    yield "found", Explanation(task.sudoku, written)


def simplest_step(
    task: Reasoning, known: Knowledge
) -> Generator[tuple[str, object], None, Deduction | None]:
    table, wordy = Survey(known), None
    for name, family, difficulty, find in TECHNIQUES:
        if family in task.families:
            for chain in find(table):
                step = _deduction(name, difficulty, phrased(chain, known, task.language), known)
                if not step.verdict.warning:
                    return step
                wordy = wordy or step  # a fish with a line to spare: a smaller pattern may do
            yield "look", (known, name)
    if wordy or "suppositions" not in task.families:
        return wordy
    proof = yield from shortest_supposition(task, known)
    difficulty = 5 + round(math.log2(proof.size), 1)
    return _deduction("supposition", difficulty, supposing(proof, task.language), known)


def shortest_supposition(
    task: Reasoning, known: Knowledge
) -> Generator[tuple[str, object], None, Proof]:
    """The solution tells us which options are worth attacking. The proofs do not use it."""
    live, unmet = packed(known)
    telling, proofs = telling_options(live, unmet), []
    others = [option for option in options_in(live) if option not in telling]
    for options, nesting in (telling, False), (others, False), (telling, True):
        false = [o for o in options if task.solution.digits[o.option[0]] != o.option[1]]
        for option in false[:NESTED_TRIED] if nesting else false:
            proof = refute(live, unmet, option, nesting)
            yield "suppose", (known, option.option, proof)
            proofs += [proof] if proof else []
        if proofs and (options is others or min(p.size for p in proofs) <= SHORT_ENOUGH):
            break
    # A strike that forces nothing may be wasted, so it has to be much shorter to win.
    return min(proofs, key=lambda proof: proof.size * (1 if proof.option in telling else 2))


def _deduction(name: str, difficulty: float, chain: Chain, known: Knowledge) -> Deduction:
    verdict = judge(known, chain)
    assert not verdict.error, f"{short_form(chain)}: {verdict.error}"
    return Deduction(name, difficulty, chain, verdict)


EXPLAINER = Program(explainer, N_("Sudoku explainer"), trusted=True)


class Explanation(str, Pictured):
    """A transcript, with a statement on each line and its technique in a comment."""

    sudoku: Sudoku
    deductions: list[Deduction]

    def __new__(cls, sudoku: Sudoku, deductions: list[Deduction]) -> "Explanation":
        text = super().__new__(cls, "\n".join(map(str, deductions)))
        text.sudoku, text.deductions = sudoku, deductions
        return text

    def __reduce__(self) -> tuple[Any, ...]:
        return Explanation, (self.sudoku, self.deductions)

    @property
    def hardest(self) -> Deduction | None:
        return max(self.deductions, key=lambda deduction: deduction.difficulty, default=None)

    def picture(self) -> Scene:
        if not (step := self.hardest):
            return titled(self.sudoku.picture(), _("The grid is already full."))
        written, technique = len(self.deductions), technique_name(step.technique)
        title = ngettext(
            "{statements:,} statement; the hardest is {technique}.",
            "{statements:,} statements; the hardest is {technique}.",
            written,
        ).format(statements=written, technique=technique)
        return titled(verdict_scene(step.verdict, table=True), title, str(step).split("#")[0])


def explain(
    puzzle: SudokuLike,
    language: str = "placement",
    *,
    steps: int | None = None,
    seconds: float | None = 30,
) -> Explanation:
    """A transcript that solves a puzzle with exactly one solution, and that `check` accepts.

    Args:
        puzzle: Anything that `Sudoku.parse` reads.
        language: "placement" or "worktable".
        steps: Stop after so many steps.
        seconds: Stop after so long. None lifts either bound.

    Raises:
        InputError: The puzzle cannot be read, or has no solution, or has several.
        Stopped: The budget ran out.

    >>> from gridwidgets.sudoku import ARTICLE
    >>> explain(ARTICLE, "worktable").splitlines()[0]
    'A8(3b)  # hidden single'
    """
    clock = Countdown(seconds)
    task = Reasoning(puzzle, language, seconds=max(clock.left, LEAST_SECONDS))
    run = Run(task).advance(steps, clock.left, limit=1)
    if not run.results:
        written = run.counts["write"]
        raise Stopped(
            ngettext(
                "The explainer stopped after {statements:,} statement. "
                "The puzzle does have one solution.",
                "The explainer stopped after {statements:,} statements. "
                "The puzzle does have one solution.",
                written,
            ).format(statements=written)
        )
    explanation: Explanation = run.results[0]
    return explanation
