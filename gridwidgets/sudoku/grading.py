"""How hard a puzzle is, a hint for the next step, and new puzzles of a chosen grade."""

from itertools import count
from random import Random
from typing import Any, NamedTuple

from gridwidgets.errors import Stopped, one_of
from gridwidgets.search import FOUND, Run
from gridwidgets.search.clock import Countdown
from gridwidgets.search.program import outcome_of
from gridwidgets.sudoku.checking import check
from gridwidgets.sudoku.counting import guessing, solutions
from gridwidgets.sudoku.explaining import FAMILIES, Deduction, Reasoning, explain, simplest_step
from gridwidgets.sudoku.geometry import house_of
from gridwidgets.sudoku.printing import short_form
from gridwidgets.sudoku.puzzle import Sudoku
from gridwidgets.sudoku.sentences import band_named, cells_named, digits_named, sentence
from gridwidgets.words import listed
from gridwidgets.words import sudoku as words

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


def grade(puzzle: Any, *, seconds: float | None = 30) -> Grade:
    """
    >>> from gridwidgets.sudoku import ARTICLE
    >>> grade(ARTICLE).name
    'easy'
    """
    step = explain(puzzle, "worktable", seconds=seconds).hardest
    difficulty, technique = (step.difficulty, step.technique) if step else (0.0, "")
    name = next(name for name, (_, most) in GRADES.items() if difficulty <= most)
    return Grade(difficulty, name, technique)


def reaches(puzzle: Any, families: tuple[str, ...]) -> bool:
    """Can these families of technique finish the puzzle?"""
    return bool(Run(Reasoning(puzzle, "worktable", families)).advance().results)


class Hint(NamedTuple):
    """Each gives away more than the one before."""

    what: str
    where: str
    why: str
    statement: str


def hint(puzzle: Any, transcript: str = "", language: str = "placement") -> Hint | None:
    """The simplest step after a transcript, or None if the grid is full."""
    known = check(puzzle, transcript).known
    if not known.empty:
        return None
    step = outcome_of(simplest_step(Reasoning(puzzle, language), known))
    assert step, "a supposition always works"
    what = words.LOOK_FOR.format(technique=step.technique)
    return Hint(what, _where(step), sentence(step.statement), short_form(step.statement))


def _where(step: Deduction) -> str:
    working, after = step.verdict.working, step.verdict.after
    if working.supposed:
        cell, digit = working.supposed[0]
        return words.TRY.format(digit=digit, cell=cells_named([cell]))
    if working.routes:
        digits = dict.fromkeys(digit for _, digit, _ in working.routes)
        places = band_named(working.routes[0][0])
    elif working.houses and step.technique != "naked single":
        options = working.members or [option for choice in working.choices for option in choice]
        options = options or [(cell, after.digits[cell]) for cell in working.results]
        digits = dict.fromkeys(digit for _, digit in options)
        places = listed(dict.fromkeys(map(str, working.houses)))
    else:
        cell = working.results[0] if working.results else working.choices[0][0][0]
        return words.LOOK_IN.format(places=house_of(cell, "box"))
    return words.FOLLOW.format(digits=digits_named(sorted(digits)), places=places)


def generate(
    grade: str | None = None, *, seed: int | None = None, seconds: float | None = 30
) -> Sudoku:
    """A puzzle with one solution, the same for the same seed. None takes whatever grade comes.

    Its givens are symmetrical under a half turn, and no such pair of them can be spared.
    """
    one_of("grade", grade, [None, *GRADES])
    random, clock = Random(seed), Countdown(seconds)
    for tried in count(1):
        puzzle = _dug_out(random)
        names = (name for name, (families, _) in GRADES.items() if _enough(puzzle, families))
        if grade is None or next(names) == grade:
            break
        if not clock.left:
            raise Stopped(words.NONE_MADE.format(grade=grade, tried=tried))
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
