"""Symbols on squares, as the rows of text that a file of kept work holds."""

from collections.abc import Mapping
from typing import Any

from gridwidgets.errors import InputError
from gridwidgets.grid import Cell
from gridwidgets.language import _

GAP = "."


def as_rows(symbols: Mapping[Cell, str], rows: int, columns: int) -> list[str]:
    """
    >>> as_rows({(0, 1): "#", (1, 0): "o"}, 2, 3)
    ['.#.', 'o..']
    """
    return ["".join(symbols.get((r, c), GAP) for c in range(columns)) for r in range(rows)]


def from_rows(rows: Any) -> dict[Cell, str]:
    """Raises InputError."""
    if not (
        isinstance(rows, list)
        and rows
        and all(isinstance(row, str) and row and len(row) == len(rows[0]) for row in rows)
    ):
        raise InputError(_("The rows of a drawing must be texts of one length."))
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row) if s != GAP}
