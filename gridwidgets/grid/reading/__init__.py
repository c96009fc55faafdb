"""Shapes as people type them. docs/shapes.md states the rules.

Text goes through three stages: `lines` finds the rows, `fields` splits them into symbols, and
`symbols` says which are cells. `lists` reads Python values.
"""

from gridwidgets.grid.reading.fields import split_fields
from gridwidgets.grid.reading.lines import check_size, find_rows
from gridwidgets.grid.reading.lists import read_list
from gridwidgets.grid.reading.symbols import Drawing, read_symbols


def read_drawing(source: object) -> Drawing:
    if isinstance(source, str):
        return _read_text(source)
    return read_list(source, _read_text)


def _read_text(text: str) -> Drawing:
    page = find_rows(text)
    rows = split_fields(page.rows)
    if page.size:
        check_size(page.size, rows)
    return read_symbols(rows, page.marks)
