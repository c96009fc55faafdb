"""A table whose every count says how it was obtained."""

import csv
import io
import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from gridwidgets.errors import InputError
from gridwidgets.grid.files import as_path, write_whole
from gridwidgets.pictures.markup import escape
from gridwidgets.words import listed
from gridwidgets.words import tables as words

if TYPE_CHECKING:
    from gridwidgets.tables.chart import Chart

How = Literal["counted", "formula", "published", "stopped", "refused"]
_FORMS = {"formula": "ƒ {:,}", "published": "† {:,}", "stopped": "≥ {:,}", "refused": "–"}


class Count(NamedTuple):
    value: int
    how: How = "counted"

    def __str__(self) -> str:
        return _FORMS.get(self.how, "{:,}").format(self.value)


class Table:
    """Entries are Counts, or anything else, which is shown as a label.

    >>> print(Table("Halves", "cuts", ["Side", "Cuts"], [[4, Count(22)], [8, Count(9, "stopped")]]))
    Halves
    Side  Cuts
    4       22
    8      ≥ 9
    Unit: cuts.
    Plain numbers were counted by running the program.
    ≥ stopped by the budget; the true number is at least this.
    """

    def __init__(
        self, title: str, unit: str, columns: Iterable[str], rows: Iterable[Sequence[Any]]
    ) -> None:
        self.title, self.unit = title, unit
        self.columns = [str(column) for column in columns]
        self.rows = [list(row) for row in rows]
        for number, row in enumerate(self.rows, 1):
            if len(row) != len(self.columns):
                sizes = {"entries": len(row), "columns": len(self.columns)}
                raise InputError(words.RAGGED.format(row=number, **sizes))

    def column(self, name: str) -> list[Any]:
        if name not in self.columns:
            raise InputError(words.NO_COLUMN.format(name=repr(name), columns=listed(self.columns)))
        return [row[self.columns.index(name)] for row in self.rows]

    @property
    def count_columns(self) -> list[str]:
        return [c for c in self.columns if any(isinstance(e, Count) for e in self.column(c))]

    @property
    def notes(self) -> list[str]:
        used = {entry.how for row in self.rows for entry in row if isinstance(entry, Count)}
        legend = [text for how, text in words.LEGEND.items() if how in used]
        return [words.UNIT.format(unit=self.unit), *legend]

    def plot(self, *columns: str, x: str | None = None, log: bool = True) -> "Chart":
        """Bars for each row or, given a column of numbers as `x`, lines along it."""
        from gridwidgets.tables.chart import chart_of

        return chart_of(self, list(columns) or self.count_columns, x, log)

    def histogram(self, column: str, x: str) -> "Chart":
        """An upright bar for each number in the column `x`."""
        from gridwidgets.tables.chart import histogram_of

        return histogram_of(self, column, x)

    def to_csv(self, path: str | os.PathLike[str] | None = None) -> str | None:
        """Write a file or, without a path, return the text. A "how" column follows each count."""
        counts, text = self.count_columns, io.StringIO()
        writer = csv.writer(text)
        heads = [
            [c, words.HOW_COLUMN.format(column=c)] if c in counts else [c] for c in self.columns
        ]
        writer.writerow(_inert(head) for pair in heads for head in pair)
        for row in self.rows:
            pairs = (_fields(entry)[: len(head)] for entry, head in zip(row, heads, strict=True))
            writer.writerow(field for pair in pairs for field in pair)
        if path is None:
            return text.getvalue()
        # Excel reads UTF-8 only when it sees the byte-order mark.
        write_whole(as_path(path), text.getvalue().encode("utf-8-sig"))
        return None

    def _lines(self) -> list[list[str]]:
        return [self.columns, *([str(entry) for entry in row] for row in self.rows)]

    def __repr__(self) -> str:
        lines = self._lines()
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        body = [
            "  ".join(
                text.rjust(width) if index else text.ljust(width)
                for index, (text, width) in enumerate(zip(line, widths, strict=True))
            )
            for line in lines
        ]
        return "\n".join([self.title, *body, *self.notes])

    def _repr_html_(self) -> str:
        def line(texts: list[str], tag: str) -> str:
            cells = (
                f'<{tag} style="text-align:{"right" if index else "left"}">{escape(text)}</{tag}>'
                for index, text in enumerate(texts)
            )
            return f"<tr>{''.join(cells)}</tr>\n"

        head, *body = self._lines()
        return (
            f"<p><b>{escape(self.title)}</b></p>\n"
            f'<table style="font-size:14px;margin-left:0"><thead>{line(head, "th")}</thead>'
            f"<tbody>{''.join(line(texts, 'td') for texts in body)}</tbody></table>\n"
            f"<p><small>{escape(' '.join(self.notes))}</small></p>"
        )


def _fields(entry: Any) -> list[Any]:
    if isinstance(entry, Count):
        return ["" if entry.how == "refused" else entry.value, words.HOW[entry.how]]
    return [entry if isinstance(entry, int | float) else _inert(str(entry)), ""]


def _inert(text: str) -> str:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
