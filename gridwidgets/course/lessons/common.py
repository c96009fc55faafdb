"""What the lessons' exercises share: small test shapes, and ways to draw a wrong answer."""

from collections.abc import Iterable
from itertools import combinations
from typing import Any

from gridwidgets.cutting import PROGRAMS, Puzzle, Result, cut
from gridwidgets.grid import Cell, Shape, is_connected, normalised
from gridwidgets.language import _, ngettext, plural
from gridwidgets.pictures import Scene, addresses, strip


def steps_of(puzzle: Puzzle, program: str, kind: str) -> list[int]:
    """The numbers of the steps of one kind."""
    steps = enumerate(PROGRAMS[program].search(puzzle), 1)
    return [number for number, step in steps if step[0] == kind]


def small_cell_sets(rows: int, columns: int, most: int) -> list[list[Cell]]:
    """Every set of up to `most` cells in a box, wherever it lies, smallest first."""
    box = list(Shape.rectangle(rows, columns))
    found = (normalised(cells) for size in range(1, most + 1) for cells in combinations(box, size))
    return [list(cells) for cells in dict.fromkeys(found)]


def cell_set(cells: Iterable[Any]) -> set[Cell]:
    """A learner's addresses, which may be lists or the rows of an array."""
    return {(row, column) for row, column in cells}


def drawable(got: Any) -> set[Cell] | None:
    """A learner's addresses, unless they would not fit on a picture."""
    if got is None:
        return None
    cells = cell_set(got)
    if all(number in range(-20, 21) for cell in cells for number in cell):
        return {(int(row), int(column)) for row, column in cells}
    return None


def given_and_wanted(got: Any, expected: Iterable[Cell], given: Iterable[Cell]) -> Scene:
    scenes = {_("Given"): addresses(given), _("Wanted"): addresses(expected)}
    if cells := drawable(got):
        scenes[_("Yours")] = addresses(cells)
    return strip(scenes, per_row=3)


def unfit(shape: Shape, least: int, most: int, parts: int = 2) -> str | None:
    """Why a drawing is not a plain shape of the size that an exercise asks for."""
    if shape.marks:
        return _("Leave the marks off for this one.")
    if not least <= len(shape) <= most:
        if least == most:
            return ngettext(
                "Use {most} cell. This has {cells}.", "Use {most} cells. This has {cells}.", most
            ).format(most=most, cells=len(shape))
        return ngettext(
            "Use {least} to {most} cell. This has {cells}.",
            "Use {least} to {most} cells. This has {cells}.",
            most,
        ).format(least=least, most=most, cells=len(shape))
    if not is_connected(shape.cells):
        return _("The shape must be in one piece.")
    if len(shape) % parts:
        return _(
            "{cells} {cells:cell|cells} cannot be shared equally among {parts} {parts:part|parts}."
        ).format(cells=plural(len(shape)), parts=plural(parts))
    return None


def all_cuts(shape: Shape, parts: int = 2, **rules: Any) -> Result:
    """For shapes that `unfit` has kept small."""
    return cut(shape, parts, seconds=None, **rules)


# New Scientist's Enigma 54, by Pierre Berloquin: the Slab at twice the size.
ENIGMA = Puzzle(Shape.parse(["..########"] * 4 + ["########.."] * 2))
