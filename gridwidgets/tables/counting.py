"""Counts that come from running programs."""

import reprlib
from collections.abc import Iterable, Mapping
from typing import Any

from gridwidgets.errors import InputError
from gridwidgets.search import Run, Status
from gridwidgets.search.program import ProgramLike, Unsuited
from gridwidgets.subjects import posed
from gridwidgets.tables.table import Count, Table
from gridwidgets.words import tables as words

BUDGET = 200_000  # in steps, so that a table is the same on every machine


def counted(
    puzzle: Any, program: ProgramLike, kind: str | None = None, *, steps: int | None = BUDGET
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
    puzzles: Mapping[Any, Any],
    programs: Mapping[str, ProgramLike] | Iterable[ProgramLike],
    kind: str | None = None,
    *,
    steps: int | None = BUDGET,
    title: str = words.WORK,
    label: str = words.PUZZLE,
) -> Table:
    """A row for each labelled puzzle and a column for each program."""
    if not isinstance(puzzles, Mapping):
        raise InputError(words.NOT_A_MAPPING.format(name="puzzles", value=reprlib.repr(puzzles)))
    if isinstance(programs, str):
        programs = [programs]
    if not isinstance(programs, Mapping):
        programs = {_name(program): program for program in programs}
    rows = [
        [name, *(counted(puzzle, program, kind, steps=steps) for program in programs.values())]
        for name, puzzle in puzzles.items()
    ]
    unit = words.STEPS if kind is None else f"“{kind}” {words.STEPS}"
    return Table(title, unit, [label, *programs], rows)


def _name(program: ProgramLike) -> str:
    return str(getattr(program, "name", getattr(program, "__name__", program)))
