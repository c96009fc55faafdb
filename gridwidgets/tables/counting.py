"""Counts that come from running programs."""

import reprlib
from collections.abc import Iterable, Mapping
from typing import Any

from gridwidgets.errors import InputError
from gridwidgets.language import N_, _
from gridwidgets.search import Run, Status
from gridwidgets.search.program import ProgramLike, Unsuited
from gridwidgets.search.subjects import posed
from gridwidgets.tables.count import Count
from gridwidgets.tables.table import Table

BUDGET = 200_000  # in steps, so that a table is the same on every machine


def counted(
    puzzle: object, program: ProgramLike, kind: str | None = None, *, steps: int | None = BUDGET
) -> Count:
    """How many steps a program takes: all of them, or those of one kind."""
    try:
        run = Run(posed(puzzle, program), program)
    except Unsuited:
        return Count(0, "refused")
    run.advance(steps)
    if run.status is Status.INTERRUPTED:
        raise KeyboardInterrupt  # or a table would go on to its next entry
    value = run.position if kind is None else run.counts[kind]
    return Count(value, "counted" if run.finished else "stopped")


def count_table(
    puzzles: Mapping[Any, object],
    programs: Mapping[str, ProgramLike] | Iterable[ProgramLike],
    kind: str | None = None,
    *,
    steps: int | None = BUDGET,
    title: str = N_("Work done"),
    label: str = N_("Puzzle"),
) -> Table:
    """A row for each labelled puzzle and a column for each program.

    Args:
        puzzles: A dict from a label to each.
        programs: A list, or a dict from labels. One that cannot take a puzzle gets a dash.
        kind: Count only the steps of this kind.
        steps: The budget for each entry. An entry that spends it is marked as stopped.
        title: The table's heading.
        label: The heading of the first column.

    Raises:
        InputError: A puzzle cannot be read, or there is no such program.
    """
    if not isinstance(puzzles, Mapping):
        raise InputError(
            _("{name} must be a dict from a label to each, not {value}.").format(
                name="puzzles", value=reprlib.repr(puzzles)
            )
        )
    if isinstance(programs, str):
        programs = [programs]
    if not isinstance(programs, Mapping):
        programs = {_name(program): program for program in programs}
    rows = [
        [name, *(counted(puzzle, program, kind, steps=steps) for program in programs.values())]
        for name, puzzle in puzzles.items()
    ]
    unit = _("steps") if kind is None else _("“{kind}” steps").format(kind=kind)
    return Table(title, unit, [label, *programs], rows)


def _name(program: ProgramLike) -> str:
    return str(getattr(program, "name", getattr(program, "__name__", program)))
