"""The one judge of whether parts make a cut and, if they do not, of why."""

import reprlib
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from gridwidgets.cutting.rules import Rules
from gridwidgets.errors import InputError
from gridwidgets.grid import Cell, Cells, congruent, is_connected, pieces
from gridwidgets.grid.letters import letter
from gridwidgets.grid.reading.lists import read_cells
from gridwidgets.language import _, ngettext

Parts = Sequence[Cells]


class Fault(NamedTuple):
    kind: Literal["partition", "area", "connection", "shape", "marks"]
    message: str
    cells: Cells = frozenset()  # where to look

    def __str__(self) -> str:
        return self.message


def find_fault(puzzle: Rules, parts: Iterable[Iterable[Cell]]) -> Fault | None:
    """The first reason why these parts are not a cut, or None if they are one.

    Args:
        puzzle: The shape and the rules.
        parts: A Cut, or any collections of (row, column) cells.

    Raises:
        InputError: The parts are not collections of cells.
    """
    parts = read_parts(puzzle, parts)
    if fault := _sharing_fault(puzzle, parts):
        return fault
    if part := scattered_part(puzzle, parts):
        name, apart = letter(parts.index(part)), len(pieces(part))
        message = ngettext(
            "Part {part} falls into {pieces} piece.",
            "Part {part} falls into {pieces} pieces.",
            apart,
        ).format(part=name, pieces=apart)
        return Fault("connection", message, part)
    if part := unlike_part(puzzle, parts):
        message = (
            _("Part {part} is the mirror image of part A, and flips are not allowed.")
            if congruent(part, parts[0])
            else _("Part {part} is not the same shape as part A.")
        )
        return Fault("shape", message.format(part=letter(parts.index(part))), part)
    if part := unfair_part(puzzle, parts):
        kind, held = _unfair_kinds(puzzle, part)[0]
        name, share = letter(parts.index(part)), puzzle.shares[kind]
        message = ngettext(
            "Part {part} has {marks:,} mark “{kind}”, but every part needs {share}.",
            "Part {part} has {marks:,} marks “{kind}”, but every part needs {share}.",
            held,
        ).format(part=name, marks=held, kind=kind, share=share)
        return Fault("marks", message, part)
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
        raise InputError(
            _(
                "A cut is a list of parts, each a collection of (row, column) cells, not {value}."
            ).format(value=reprlib.repr(parts))
        ) from None


def _is_mask(part: object) -> bool:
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
        message = ngettext(
            "The puzzle asks for {wanted:,} part, not {parts}.",
            "The puzzle asks for {wanted:,} parts, not {parts}.",
            puzzle.parts,
        ).format(wanted=puzzle.parts, parts=len(parts))
        return Fault("partition", message)
    owner: dict[Cell, str] = {}
    for index, part in enumerate(parts):
        name = letter(index)
        for cell in sorted(part):
            if cell not in puzzle.shape:
                return Fault(
                    "partition",
                    _("Part {part} has a cell outside the shape, at {cell}.").format(
                        part=name, cell=cell
                    ),
                    part,
                )
            if cell in owner:
                message = _("Parts {other} and {part} both hold the cell at {cell}.").format(
                    part=name, other=owner[cell], cell=cell
                )
                return Fault("partition", message, frozenset([cell]))
            owner[cell] = name
    unused = puzzle.shape.cells.difference(owner)
    for index, part in enumerate(parts):
        # A part that is too small may yet be given some of the unused cells.
        if len(part) > puzzle.size or (len(part) < puzzle.size and not unused):
            message = ngettext(
                "Part {part} has {cells:,} cell, but every part needs {size}.",
                "Part {part} has {cells:,} cells, but every part needs {size}.",
                len(part),
            ).format(part=letter(index), cells=len(part), size=puzzle.size)
            return Fault("area", message, part)
    if unused:
        message = ngettext(
            "{cells:,} cell still to be given to a part.",
            "{cells:,} cells still to be given to a part.",
            len(unused),
        ).format(cells=len(unused))
        return Fault("area", message, unused)
    return None
