"""Boards as people type them."""

import math
import re
import reprlib
from collections import Counter

from gridwidgets.errors import InputError
from gridwidgets.language import _, listed, ngettext
from gridwidgets.sliding.frame import BLANK, SIDES
from gridwidgets.text.arrays import field_of, items_of
from gridwidgets.text.pasted import number_lines

Fields = list[list[str]]

BLANKS = {"", "_", "__", ".", "..", "x", "xx", "х", "×", "*", "-", "none", "null", "nan"}
SEPARATORS = "\n/;|\t, "  # the first that a text has parts its rows, and the next its tiles
MOST_CHARACTERS = 20_000
MOST_FIELDS = 1_000
_TITLE = re.compile(r"(?!none|null|nan)[^\W\d_]{3}[^\t,;|]*[\t,;]*(?<![ \d] \d)", re.IGNORECASE)


def read_rows(given: object) -> list[list[int]]:
    given = reprlib.repr(given) if isinstance(given, int) else given
    fields = _split(given) if isinstance(given, str) else _unpack(given)
    rows = _without_margins(fields)
    if not rows:
        raise InputError(_("The board is empty. Write its rows like this: 123/456/780"))
    if len(rows) == 1 or all(len(row) == 1 for row in rows):
        rows = _folded([field for row in fields for field in row])
    tiles = [
        [_tile(field, r, c) for c, field in enumerate(row, 1)] for r, row in enumerate(rows, 1)
    ]
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(
                ngettext(
                    "Row {row} has {has} place where another has {width}. "
                    "Write 0 or _ for the blank.",
                    "Row {row} has {has} places where another has {width}. "
                    "Write 0 or _ for the blank.",
                    len(row),
                ).format(row=number, has=len(row), width=width)
            )
    check_size(len(rows), width)
    _check_tiles([tile for row in tiles for tile in row], len(rows), width)
    return tiles


def check_size(rows: int, columns: int) -> None:
    if rows not in SIDES or columns not in SIDES:
        raise InputError(
            ngettext(
                "A board has 2 to {most} row and 2 to {most} column. "
                "This one is {rows} by {columns}.",
                "A board has 2 to {most} rows and 2 to {most} columns. "
                "This one is {rows} by {columns}.",
                SIDES[-1],
            ).format(rows=rows, columns=columns, most=SIDES[-1])
        )


def _split(text: str) -> Fields:
    if len(text) > MOST_CHARACTERS:
        raise InputError(_("This is far too long to be one board."))
    lines = [line.text.strip(" ") for line in number_lines(text) if line.text.strip()]
    while len(lines) > 2 and _TITLE.fullmatch(lines[0]):
        del lines[0]
    if all(len(line) > 1 and line[0] == line[-1] == "|" for line in lines):
        lines = [line[1:-1] for line in lines]
    text = "\n".join(lines)
    rows = _parted(text, _separator([text]))
    separator = _separator(rows)
    return [_parted(row, separator) for row in rows]


def _separator(texts: list[str]) -> str:
    return next((s for s in SEPARATORS if any(s in text for text in texts)), "\n")


def _parted(text: str, separator: str) -> list[str]:
    return text.split() if separator == " " else [part.strip(" ") for part in text.split(separator)]


def _unpack(given: object) -> Fields:
    rows = items_of(given, MOST_FIELDS)
    if rows is None:
        raise InputError(
            _(
                "A board is text such as '123/456/780', a list of rows or an array, not {value}."
            ).format(value=reprlib.repr(given))
        )
    if len(rows) > 1 and all(isinstance(row, str) and len(row) > 1 for row in rows):
        return _split("\n".join(rows))
    return [[field_of(item) for item in items_of(row, MOST_FIELDS) or [row]] for row in rows]


def _without_margins(rows: Fields) -> Fields:
    """A board has one blank, so a row or a column that is all empty is not part of it."""
    rows = [row for row in rows if any(row)]
    used = [index for row in rows for index, field in enumerate(row) if field]
    return [row[min(used) : max(used) + 1] for row in rows]


def _folded(fields: list[str]) -> Fields:
    """One line of tiles is a square board, unless each field is a row of one-digit tiles."""
    filled = [field for field in fields if field]
    digits = "".join(filled)
    if len(filled) == 1:
        fields = list(digits)
    elif all(len(field) > 1 for field in filled) and len(filled) <= SIDES[-1]:
        zero_padded = len(filled) == 4 and all(field[0] in "0_.x" for field in filled)
        if not zero_padded:
            return [list(field) for field in filled]
    elif any(field == "0" or field.lower() in BLANKS for field in filled):
        fields = filled  # the blank is written, so an empty field is only a stray separator
    for number, field in enumerate(fields, 1):
        _tile(field, 1, number)
    side = math.isqrt(len(fields))
    if side * side != len(fields) or side < SIDES[0]:
        raise InputError(
            ngettext(
                "One line of {places:,} place does not make a square board. "
                "Put / between the rows, and spaces between the tiles if any has two digits.",
                "One line of {places:,} places does not make a square board. "
                "Put / between the rows, and spaces between the tiles if any has two digits.",
                len(fields),
            ).format(places=len(fields))
        )
    return [fields[start : start + side] for start in range(0, len(fields), side)]


def _tile(field: str, row: int, column: int) -> int:
    if field.lower() in BLANKS:
        return BLANK
    if number := re.fullmatch(r"(\d{1,6})(\.0+)?", field):
        return int(number[1])
    raise InputError(
        _(
            "Row {row}, place {column}: {value} is not a tile. Write a number, "
            "or 0 or _ for the blank."
        ).format(value=reprlib.repr(field), row=row, column=column)
    )


def _check_tiles(tiles: list[int], rows: int, columns: int) -> None:
    counts, last = Counter(tiles), len(tiles) - 1
    faults = [_repeated(tile, n) for tile, n in sorted(counts.items()) if n > 1 and tile <= last]
    faults += [
        _("there is a tile {tile}").format(tile=tile) for tile in sorted(counts) if tile > last
    ]
    faults += [_missing(tile) for tile in range(last + 1) if tile not in counts]
    if faults:
        facts = {"rows": rows, "columns": columns, "last": last, "faults": listed(faults)}
        raise InputError(
            _(
                "A board of {rows} by {columns} has tiles 1 to {last} and one blank, but {faults}."
            ).format(**facts)
        )


def _repeated(tile: int, times: int) -> str:
    if tile == BLANK:
        return ngettext(
            "the blank appears {times} time", "the blank appears {times} times", times
        ).format(times=times)
    return ngettext(
        "tile {tile} appears {times} time", "tile {tile} appears {times} times", times
    ).format(tile=tile, times=times)


def _missing(tile: int) -> str:
    return (
        _("the blank is missing")
        if tile == BLANK
        else _("tile {tile} is missing").format(tile=tile)
    )
