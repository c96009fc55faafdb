"""The one judge of whether parts make a cut and, if they do not, of why."""

import reprlib
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from gridwidgets.cutting.cuts import letter
from gridwidgets.cutting.rules import Rules
from gridwidgets.errors import InputError
from gridwidgets.grid import Cell, Cells, congruent, is_connected, pieces
from gridwidgets.grid.reading.lists import read_cells
from gridwidgets.words import cutting as words
from gridwidgets.words import many

Parts = Sequence[Cells]


class Fault(NamedTuple):
    kind: Literal["partition", "area", "connection", "shape", "marks"]
    message: str
    cells: Cells = frozenset()  # where to look

    def __str__(self) -> str:
        return self.message


def find_fault(puzzle: Rules, parts: Iterable[Iterable[Cell]]) -> Fault | None:
    """The first reason why these parts are not a cut, or None if they are one."""
    parts = read_parts(puzzle, parts)
    if fault := _sharing_fault(puzzle, parts):
        return fault
    if part := scattered_part(puzzle, parts):
        name = letter(parts.index(part))
        message = words.SCATTERED.format(part=name, pieces=len(pieces(part)))
        return Fault("connection", message, part)
    if part := unlike_part(puzzle, parts):
        message = words.MIRRORED if congruent(part, parts[0]) else words.UNLIKE
        return Fault("shape", message.format(part=letter(parts.index(part))), part)
    if part := unfair_part(puzzle, parts):
        kind, held = _unfair_kinds(puzzle, part)[0]
        name, marks, share = letter(parts.index(part)), many(held, "mark"), puzzle.shares[kind]
        return Fault(
            "marks", words.UNFAIR.format(part=name, marks=marks, kind=kind, share=share), part
        )
    return None


def scattered_part(puzzle: Rules, parts: Parts) -> Cells | None:
    """The first part that is not in one piece, where the puzzle minds."""
    if puzzle.connected:
        for part in parts:
            if not is_connected(part):
                return part
    return None


def unlike_part(puzzle: Rules, parts: Parts) -> Cells | None:
    """The first part that cannot be laid on part A."""
    for part in parts[1:]:
        if not congruent(part, parts[0], puzzle.flips):
            return part
    return None


def unfair_part(puzzle: Rules, parts: Parts) -> Cells | None:
    """The first part with too many or too few marks of some kind."""
    return next((part for part in parts if _unfair_kinds(puzzle, part)), None)


def read_parts(puzzle: Rules, parts: Any) -> list[Cells]:
    """Parts given as collections of cells, or as bit masks of the puzzle's grid."""
    try:
        return [
            puzzle.grid.cells(part) if _is_mask(part) else frozenset(read_cells(part))
            for part in parts
        ]
    except (TypeError, KeyError, InputError):
        raise InputError(words.NOT_PARTS.format(value=reprlib.repr(parts))) from None


def _is_mask(part: Any) -> bool:
    return isinstance(part, int) and part >= 0


def _unfair_kinds(puzzle: Rules, part: Cells) -> list[tuple[str, int]]:
    held = [mark for cell, mark in puzzle.shape.marks.items() if cell in part]
    return [
        (kind, held.count(kind))
        for kind, share in puzzle.shares.items()
        if held.count(kind) != share
    ]


def _sharing_fault(puzzle: Rules, parts: Parts) -> Fault | None:
    """Is every cell in exactly one part, and has every part the right number of them?"""
    if obstacle := puzzle.obstacle:
        return Fault("area" if len(puzzle.shape) % puzzle.parts else "marks", obstacle)
    if len(parts) != puzzle.parts:
        wanted = many(puzzle.parts, "part")
        return Fault("partition", words.WRONG_NUMBER.format(wanted=wanted, parts=len(parts)))
    owner: dict[Cell, str] = {}
    for index, part in enumerate(parts):
        name = letter(index)
        for cell in sorted(part):
            if cell not in puzzle.shape:
                return Fault("partition", words.OUTSIDE.format(part=name, cell=cell), part)
            if cell in owner:
                message = words.OVERLAP.format(part=name, other=owner[cell], cell=cell)
                return Fault("partition", message, frozenset([cell]))
            owner[cell] = name
    unused = puzzle.shape.cells.difference(owner)
    for index, part in enumerate(parts):
        # A part that is too small may yet be given some of the unused cells.
        if len(part) > puzzle.size or (len(part) < puzzle.size and not unused):
            cells = many(len(part), "cell")
            message = words.WRONG_AREA.format(part=letter(index), cells=cells, size=puzzle.size)
            return Fault("area", message, part)
    if unused:
        return Fault("area", words.UNUSED.format(cells=many(len(unused), "cell")), unused)
    return None
