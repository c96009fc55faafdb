import subprocess
import sys

import pytest

from gridwidgets import InputError
from gridwidgets.cutting import EXAMPLES, Puzzle, cut
from gridwidgets.search import Run

SLAB = EXAMPLES["Slab"].shape


def halves(puzzle):
    cells = list(puzzle.shape)
    yield "found", [cells[: puzzle.size], cells[puzzle.size :]]


@pytest.mark.parametrize(
    ("rows", "parts", "reason"),
    [("###", 2, "3 cells"), ("##", 5, "2 cells"), ("#o##", 2, "1 mark “o”")],
)
def test_what_does_not_divide_is_a_proved_no_cut(rows, parts, reason):
    result = cut(rows, parts, steps=0)
    assert result.cuts == []
    assert result.complete is True
    assert result.steps == 0
    assert result.summary.startswith(f"No cut exists: {reason} cannot be shared")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        *(({"parts": bad}, "parts must be a whole") for bad in (0, -1, 2.0, "2", True)),
        ({"program": "magic"}, "no program called 'magic'.*'growth'"),
        ({"program": 3}, "generator function"),
        ({"program": "growth", "connected": False}, "only connected parts. Use 'colourings'"),
        ({"program": "line", "parts": 3}, "two connected parts. Use .*'meet' or 'lazy'"),
        ({"program": "growth", "purne": False}, "no switch called purne.*prune"),
        ({"flips": "no"}, "flips must be True or False"),
        ({"steps": -1}, "steps must"),
        ({"limit": 0}, "limit must"),
        ({"seconds": float("nan")}, "seconds must"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(InputError, match=message):
        cut(SLAB, **arguments)


def test_a_puzzle_brings_its_rules_unless_they_are_given():
    assert cut(EXAMPLES["Corner"]).puzzle.parts == 4
    assert cut(EXAMPLES["Corner"], 2, flips=False).puzzle == Puzzle("##/##/####/####", 2, False)


def test_a_learners_program_promises_nothing():
    result = cut("##/##", program=halves)
    assert result.count() == 1
    assert result.finished is True
    assert result.complete is False


def test_a_learners_program_has_its_cuts_checked():
    with pytest.raises(InputError, match=r"not one\. Part B falls into 2 pieces"):
        Run(Puzzle("###/#.#/#.."), halves).advance()


def test_importing_the_subject_and_cutting_load_no_ui_library():
    heavy = {"IPython", "ipywidgets", "matplotlib", "numpy"}
    code = f"import sys, gridwidgets.cutting as c; c.cut('##'); print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
