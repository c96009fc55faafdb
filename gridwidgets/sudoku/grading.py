"""How hard a puzzle is, a hint for the next step, and new puzzles of a chosen grade."""

from itertools import count
from random import Random
from typing import NamedTuple

from gridwidgets.arguments import one_of
from gridwidgets.errors import Stopped
from gridwidgets.language import Form, Forms, _, ngettext
from gridwidgets.search import FOUND, Run
from gridwidgets.search.clock import Countdown
from gridwidgets.search.program import outcome_of
from gridwidgets.sudoku.checking import check
from gridwidgets.sudoku.counting import guessing, solutions
from gridwidgets.sudoku.explaining import FAMILIES, Deduction, Reasoning, explain, simplest_step
from gridwidgets.sudoku.geometry import house_of
from gridwidgets.sudoku.printing import short_form
from gridwidgets.sudoku.puzzle import Sudoku, SudokuLike
from gridwidgets.sudoku.sentences import (
    band_facts,
    cells_named,
    digits_named,
    sentence,
    technique_name,
)

# Each grade, with the families that are enough for it and the difficulty of the hardest of them.
GRADES = {
    "easy": (FAMILIES[:1], 2.3),
    "medium": (FAMILIES[:3], 3.8),
    "hard": (FAMILIES[:5], 5.0),
    "fiendish": (FAMILIES, float("inf")),
}


class Grade(NamedTuple):
    """By the hardest step of the explanation. Grades compare by difficulty."""

    difficulty: float
    name: str
    technique: str


def grade(puzzle: SudokuLike, *, seconds: float | None = 30) -> Grade:
    """How hard a puzzle is, by the hardest step that `explain` needs. It raises what that does.

    >>> from gridwidgets.sudoku import ARTICLE
    >>> grade(ARTICLE).name
    'easy'
    """
    step = explain(puzzle, "worktable", seconds=seconds).hardest
    difficulty, technique = (step.difficulty, step.technique) if step else (0.0, "")
    name = next(name for name, (__, most) in GRADES.items() if difficulty <= most)
    return Grade(difficulty, name, technique)


def reaches(puzzle: SudokuLike, families: tuple[str, ...]) -> bool:
    """Can these families of technique finish the puzzle?"""
    return bool(Run(Reasoning(puzzle, "worktable", families)).advance().results)


class Hint(NamedTuple):
    """Each gives away more than the one before."""

    what: str
    where: str
    why: str
    statement: str


def hint(puzzle: SudokuLike, transcript: str = "", language: str = "placement") -> Hint | None:
    """The simplest step after a transcript, or None if the grid is full.

    Raises:
        InputError: The puzzle cannot be read, or does not have exactly one solution.
    """
    known = check(puzzle, transcript).known
    if not known.empty:
        return None
    step = outcome_of(simplest_step(Reasoning(puzzle, language), known))
    assert step, "a supposition always works"
    what = _("The simplest step here: {technique}.").format(
        technique=technique_name(step.technique)
    )
    return Hint(what, _where(step), sentence(step.statement), short_form(step.statement))


def _where(step: Deduction) -> str:
    working, after = step.verdict.working, step.verdict.after
    if working.supposed:
        cell, digit = working.supposed[0]
        return _("See what would follow if {cell} were {digit}.").format(
            digit=digit, cell=cells_named([cell])
        )
    if working.routes:
        digits = digits_named(sorted({route[1] for route in working.routes}))
        return _("Look at {digits} in {band:columns|rows} {first} to {last}.").format(
            digits=digits, **band_facts(working.routes[0][0])
        )
    if working.houses and step.technique != "naked single":
        options = working.members or [option for choice in working.choices for option in choice]
        options = options or [(cell, after.digits[cell]) for cell in working.results]
        digits = digits_named(sorted({option[1] for option in options}))
        return _("Look at {digits} in {houses:box #|row #|column #}.").format(
            digits=digits, houses=Forms(dict.fromkeys(working.houses))
        )
    cell = working.results[0] if working.results else working.choices[0][0][0]
    return _("Look at the candidates in box {number}.").format(
        number=house_of(cell, "box").number + 1
    )


def generate(
    grade: str | None = None, *, seed: int | None = None, seconds: float | None = 30
) -> Sudoku:
    """A puzzle with one solution, the same for the same seed. None takes whatever grade comes.

    Its givens are symmetrical under a half turn, and no such pair of them can be spared.

    Raises:
        InputError: The grade is not "easy", "medium", "hard" or "fiendish".
        Stopped: `seconds` ran out before a puzzle of that grade came.
    """
    one_of("grade", grade, [None, *GRADES])
    random, clock = Random(seed), Countdown(seconds)
    for tried in count(1):
        puzzle = _dug_out(random)
        names = (name for name, (families, most) in GRADES.items() if _enough(puzzle, families))
        if grade is None or next(names) == grade:
            break
        if not clock.left:
            raise Stopped(
                ngettext(
                    "Time ran out after {tried} puzzle, "
                    "and none of them was {grade:easy|medium|hard|fiendish}.",
                    "Time ran out after {tried} puzzles, "
                    "and none of them was {grade:easy|medium|hard|fiendish}.",
                    tried,
                ).format(grade=Form(list(GRADES).index(grade)), tried=tried)
            )
    return puzzle


def _enough(puzzle: Sudoku, families: tuple[str, ...]) -> bool:
    return families == FAMILIES or reaches(puzzle, families)


def _dug_out(random: Random) -> Sudoku:
    steps = guessing(Sudoku.of([0] * 81), random)
    puzzle: Sudoku = next(state for kind, state in steps if kind == FOUND)
    for cell in random.sample(range(41), 41):
        fewer = Sudoku.of(0 if c in (cell, 80 - cell) else d for c, d in enumerate(puzzle.digits))
        if len(solutions(fewer, seconds=None)) == 1:
            puzzle = fewer
    return puzzle
