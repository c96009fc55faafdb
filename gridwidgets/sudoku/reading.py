"""Sudokus as people keep them."""

import re
import reprlib
import unicodedata
from typing import Any, NamedTuple

from gridwidgets.errors import InputError
from gridwidgets.grid.arrays import field_of, items_of
from gridwidgets.grid.files import MAX_BYTES
from gridwidgets.sudoku.geometry import HOUSES, name_of
from gridwidgets.words import many
from gridwidgets.words import sudoku as words

Grid = tuple[int, ...]

_CELL = "[0-9._*xXхХ]"
_WHOLE_PUZZLE = re.compile(rf"(?<![^\s,;:|]){_CELL}{{81}}(?![^\s,;:|])")
_RULE = re.compile(r"(?=.*[-=─━═]{2})[-+*=|:.'\s─-╿]*")
_WORD = re.compile(r"[^\W\d_xXхХ]")
_EMPTY = {"", ".", "_", "*", "x", "х", "-", "none", "null", "nan"}


class Row(NamedTuple):
    line: int
    fields: list[str]


def read_grids(given: Any) -> list[Grid]:
    grids = _from_text(given) if isinstance(given, str) else _from_lists(given)
    for number, grid in enumerate(grids, 1):
        for house in HOUSES:
            seen: dict[int, int] = {}
            for cell in house.cells:
                if grid[cell] and (other := seen.setdefault(grid[cell], cell)) != cell:
                    facts = {"digit": grid[cell], "one": name_of(other), "other": name_of(cell)}
                    where = words.IN_PUZZLE.format(number=number) * (len(grids) > 1)
                    raise InputError(where + words.TWICE.format(house=house, **facts))
    return grids


def _from_lists(given: Any) -> list[Grid]:
    items = items_of(given, most=200)
    if items is None:
        raise InputError(words.NOT_A_SUDOKU.format(value=reprlib.repr(given)))
    if items and all(isinstance(item, str) and len(item) > 3 for item in items):
        return _from_text("\n".join(items))
    rows = [[field_of(item) for item in items_of(row, most=200) or [row]] for row in items]
    return _from_rows([Row(number, fields) for number, fields in enumerate(rows, 1)])


def _from_text(text: str) -> list[Grid]:
    if len(text) > MAX_BYTES:
        raise InputError(words.TOO_LONG)
    text = unicodedata.normalize("NFKC", re.sub('[\ufeff\u200b"“”]', "", text))
    text = re.sub("[│┃║!]", "|", text.split("[State]")[0])
    if re.fullmatch(r"\s*(array\()?\[[\d\s,[\]]*\]\)?\s*", text):
        text = "\n".join(" ".join(re.findall(r"\d+", row)) for row in text.split("]"))
    grids: list[Grid] = []
    rows: list[Row] = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.lstrip().startswith(("#", "```")) or _RULE.fullmatch(line) or not line.strip(" "):
            continue
        if whole := _WHOLE_PUZZLE.search(line):
            grids += _from_rows([Row(number, list(whole[0]))])
        elif not _is_heading(line):
            rows.append(Row(number, _fields(line)))
    if grids and (stray := next((row for row in rows if any(row.fields)), None)):
        raise InputError(words.NOT_81.format(line=stray.line, cells=len(stray.fields)))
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
        raise InputError(words.EMPTY)
    if len(rows) == 9 and all(len(f) == 10 and f[0] == str(n) for n, (_, f) in enumerate(rows, 1)):
        rows = [Row(line, fields[1:]) for line, fields in rows]  # the rows are numbered
    digits = [_digit(field, row.line, n) for row in rows for n, field in enumerate(row.fields, 1)]
    widths = [len(row.fields) for row in rows]
    if 9 in widths and set(widths) != {9}:
        odd = next(row for row in rows if len(row.fields) != 9)
        raise InputError(words.NOT_NINE.format(line=odd.line, cells=many(len(odd.fields), "cell")))
    if len(digits) != 81 and (len(digits) % 81 or 9 not in widths):
        facts = {"cells": many(len(digits), "cell"), "rows": many(len(rows), "row")}
        raise InputError(words.WRONG_COUNT.format(**facts))
    return [tuple(digits[start : start + 81]) for start in range(0, len(digits), 81)]


def _without_margins(rows: list[Row]) -> list[Row]:
    """Empty fields round a spreadsheet's grid. A sudoku's own empty rows and columns stay."""
    used = [n for n, row in enumerate(rows) if any(row.fields)]
    if used and len(rows) != 9:
        rows = rows[used[0] : used[-1] + 1]
    if len(used) == 9:
        rows = [row for row in rows if any(row.fields)]
    used = [n for row in rows for n, field in enumerate(row.fields) if field]
    if len(rows) > 1 and used and max(used) - min(used) == 8:
        return [Row(line, fields[min(used) : max(used) + 1]) for line, fields in rows]
    if all(len(fields) == 11 and not fields[0] + fields[-1] for _, fields in rows):
        return [Row(line, fields[1:-1]) for line, fields in rows]  # a ruled grid's outer lines
    return rows


def _digit(field: str, line: int, place: int) -> int:
    if field.lower() in _EMPTY:
        return 0
    if re.fullmatch(r"[0-9](\.0+)?", field):
        return int(field[0])
    raise InputError(words.NOT_A_DIGIT.format(line=line, place=place, value=reprlib.repr(field)))
