"""Ways to watch a cutting program and to compare it with another."""

from itertools import product

from gridwidgets.cutting import PROGRAMS, Shape, find_fault
from gridwidgets.cutting.programs.motions.tuned import sets_formula
from gridwidgets.search import Run


def states(puzzle, program, *kinds):
    return [state for kind, state in PROGRAMS[program].search(puzzle) if kind in kinds]


def every_setting(program):
    for values in product([True, False], repeat=len(program.switches)):
        yield program.using(**dict(zip(program.switches, values, strict=True)))


def assert_agree(puzzle, programs):
    expected = set(Run(puzzle, "colourings").advance().results)
    assert not any(find_fault(puzzle, found) for found in expected)
    for program in programs:
        run = Run(puzzle, program).advance()
        assert set(run.results) <= expected, run.program
        assert set(run.results) == expected or not run.complete, run.program


def sets_of(puzzle):
    return sets_formula(len(puzzle.shape), puzzle.parts, puzzle.flips)


def square_board(side):
    """Odd boards lack their centre."""
    return Shape(Shape.rectangle(side, side).cells - {(side / 2 - 0.5, side / 2 - 0.5)})
