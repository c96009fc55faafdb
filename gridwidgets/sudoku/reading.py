"""Sudokus as people keep them."""

import re
import reprlib
from typing import NamedTuple

from gridwidgets.errors import InputError
from gridwidgets.language import _, ngettext, plural
from gridwidgets.sudoku.geometry import HOUSES, name_of
from gridwidgets.text.arrays import field_of, items_of
from gridwidgets.text.files import MAX_BYTES
from gridwidgets.text.pasted import number_lines

Grid = tuple[int, ...]

_CELL = "[0-9._*xXхХ]"
_WHOLE_PUZZLE = re.compile(rf"(?<![^\s,;:|]){_CELL}{{81}}(?![^\s,;:|])")
_WORD = re.compile(r"[^\W\d_xXхХ]")
_EMPTY = {"", ".", "_", "*", "x", "х", "-", "none", "null", "nan"}


class Row(NamedTuple):
    line: int
    fields: list[str]


def read_grids(given: object) -> list[Grid]:
    grids = _from_text(given) if isinstance(given, str) else _from_lists(given)
    for number, grid in enumerate(grids, 1):
        for house in HOUSES:
            seen: dict[int, int] = {}
            for cell in house.cells:
                if grid[cell] and (other := seen.setdefault(grid[cell], cell)) != cell:
                    facts = {"digit": grid[cell], "one": name_of(other), "other": name_of(cell)}
                    text = _(
                        "There are two {digit}s in {house:box #|row #|column #}, "
                        "at {one} and {other}."
                    ).format(house=house, **facts)
                    if len(grids) > 1:
                        text = _("Puzzle {number}: {message}").format(number=number, message=text)
                    raise InputError(text)
    return grids


def _from_lists(given: object) -> list[Grid]:
    items = items_of(given, most=200)
    if items is None:
        raise InputError(
            _("A sudoku is text, a list of rows or an array, not {value}.").format(
                value=reprlib.repr(given)
            )
        )
    if items and all(isinstance(item, str) and len(item) > 3 for item in items):
        return _from_text("\n".join(items))
    rows = [[field_of(item) for item in items_of(row, most=200) or [row]] for row in items]
    return _from_rows([Row(number, fields) for number, fields in enumerate(rows, 1)])


def _from_text(text: str) -> list[Grid]:
    if len(text) > MAX_BYTES:
        raise InputError(_("This text is far too long."))
    grids: list[Grid] = []
    rows: list[Row] = []
    for number, line in number_lines(text.split("[State]")[0].replace("!", "|")):
        if whole := _WHOLE_PUZZLE.search(line):
            grids += _from_rows([Row(number, list(whole[0]))])
        elif not _is_heading(line):
            rows.append(Row(number, _fields(line)))
    if grids and (stray := next((row for row in rows if any(row.fields)), None)):
        raise InputError(
            ngettext(
                "Line {line} has {cells} cell, where the other lines have a puzzle of 81.",
                "Line {line} has {cells} cells, where the other lines have a puzzle of 81.",
                len(stray.fields),
            ).format(line=stray.line, cells=len(stray.fields))
        )
    return grids or _from_rows(rows)


def _is_heading(line: str) -> bool:
    """A row with one stray field is a row with a mistake, and a long run of cells is a puzzle."""
    fields = _fields(line)
    stray = [field for field in fields if _WORD.search(field)]
    if len(fields) == 9 and len(stray) == 1 and re.search("[1-9]", line.replace(stray[0], "")):
        return False
    return len(_WORD.findall(line)) > 1 and not re.search(f"{_CELL}{{40}}", line)


def _fields(line: str) -> list[str]:
    for separator in "\t;,|":
        fields = [field.strip() for field in line.split(separator)]
        if len(fields) >= 9 and not any(re.search(r"\S\s+\S", field) for field in fields):
            return fields
    return list(re.sub(r"[\s|:,;/]", "", line))


def _from_rows(rows: list[Row]) -> list[Grid]:
    rows = _without_margins(rows)
    if not rows:
        raise InputError(
            _("There is no sudoku here. Write 81 cells, with . or 0 for an empty one.")
        )
    if len(rows) == 9 and all(
        len(f) == 10 and f[0] == str(n) for n, (line, f) in enumerate(rows, 1)
    ):
        rows = [Row(line, fields[1:]) for line, fields in rows]  # the rows are numbered
    digits = [_digit(field, row.line, n) for row in rows for n, field in enumerate(row.fields, 1)]
    widths = [len(row.fields) for row in rows]
    if 9 in widths and set(widths) != {9}:
        odd = next(row for row in rows if len(row.fields) != 9)
        raise InputError(
            ngettext(
                "Line {line} has {cells:,} cell, and a row needs 9. Write . "
                "or 0 for an empty cell.",
                "Line {line} has {cells:,} cells, and a row needs 9. Write . "
                "or 0 for an empty cell.",
                len(odd.fields),
            ).format(line=odd.line, cells=len(odd.fields))
        )
    if len(digits) != 81 and (len(digits) % 81 or 9 not in widths):
        raise InputError(
            _(
                "A sudoku has 81 cells, and this has {cells:# cell|# cells} in "
                "{rows:# row|# rows}. Write . or 0 for an empty one."
            ).format(cells=plural(len(digits)), rows=plural(len(rows)))
        )
    return [tuple(digits[start : start + 81]) for start in range(0, len(digits), 81)]


def _without_margins(rows: list[Row]) -> list[Row]:
    """Empty fields round a spreadsheet's grid. A sudoku's own empty rows and columns stay."""
    if len(rows) == 1 and rows[0].fields[81:] == [""]:
        return [Row(rows[0].line, rows[0].fields[:81])]  # a comma after the last cell
    used = [n for n, row in enumerate(rows) if any(row.fields)]
    if used and len(rows) != 9:
        rows = rows[used[0] : used[-1] + 1]
    if len(used) == 9:
        rows = [row for row in rows if any(row.fields)]
    used = [n for row in rows for n, field in enumerate(row.fields) if field]
    if len(rows) > 1 and used and max(used) - min(used) == 8:
        return [Row(line, fields[min(used) : max(used) + 1]) for line, fields in rows]
    if all(len(fields) == 11 and not fields[0] + fields[-1] for __, fields in rows):
        return [Row(line, fields[1:-1]) for line, fields in rows]  # a ruled grid's outer lines
    return rows


def _digit(field: str, line: int, place: int) -> int:
    if field.lower() in _EMPTY:
        return 0
    if re.fullmatch(r"[0-9](\.0+)?", field):
        return int(field[0])
    raise InputError(
        _(
            "Line {line}, place {place}: {value} is not a digit. Write . or 0 for an empty cell."
        ).format(line=line, place=place, value=reprlib.repr(field))
    )
