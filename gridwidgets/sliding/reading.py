"""Boards as people type them."""

import math
import re
import reprlib
import unicodedata
from collections import Counter
from typing import Any

from gridwidgets.errors import InputError
from gridwidgets.grid.arrays import field_of, items_of
from gridwidgets.sliding.frame import BLANK, SIDES
from gridwidgets.words import listed, many
from gridwidgets.words import sliding as words

Fields = list[list[str]]

BLANKS = {"", "_", "__", ".", "..", "x", "xx", "х", "×", "*", "-", "none", "null", "nan"}
SEPARATORS = "\n/;|\t, "  # the first that a text has parts its rows, and the next its tiles
MOST_CHARACTERS = 20_000
MOST_FIELDS = 1_000
_IGNORED_LINE = re.compile(r"\s*(#.*|```.*|sep=.|[-+=|\s─-╿]*[-=─━═]{2}[-+=|\s─-╿]*)")
_TITLE = re.compile(r"(?!none|null|nan)[^\W\d_]{3}[^\t,;|]*[\t,;]*(?<![ \d] \d)", re.IGNORECASE)


def read_rows(given: Any) -> list[list[int]]:
    given = reprlib.repr(given) if isinstance(given, int) else given
    fields = _split(given) if isinstance(given, str) else _unpack(given)
    rows = _without_margins(fields)
    if not rows:
        raise InputError(words.EMPTY)
    if len(rows) == 1 or all(len(row) == 1 for row in rows):
        rows = _folded([field for row in fields for field in row])
    tiles = [
        [_tile(field, r, c) for c, field in enumerate(row, 1)] for r, row in enumerate(rows, 1)
    ]
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(words.RAGGED.format(row=number, has=len(row), width=width))
    check_size(len(rows), width)
    _check_tiles([tile for row in tiles for tile in row], len(rows), width)
    return tiles


def check_size(rows: int, columns: int) -> None:
    if rows not in SIDES or columns not in SIDES:
        raise InputError(words.SIZE.format(rows=rows, columns=columns, most=SIDES[-1]))


def _split(text: str) -> Fields:
    if len(text) > MOST_CHARACTERS:
        raise InputError(words.TOO_LONG)
    text = re.sub("[\ufeff\u200b\"'“”‘’]", "", unicodedata.normalize("NFKC", text))
    text = re.sub("[│┃║]", "|", text)
    if bracketed := re.fullmatch(r"[\w.]*[\[({](.*)[\])}]", text.strip(), re.DOTALL):
        inside = re.sub(r",\s*dtype=\w+", "", " ".join(bracketed[1].split()))
        rows = re.findall(r"[\[({]([^][(){}]*)[\])}]", inside)
        text = "\n".join(row.rstrip(" ,") for row in rows) or inside
    lines = [line.strip(" ") for line in text.splitlines() if not _IGNORED_LINE.fullmatch(line)]
    lines = [line for line in lines if line.strip()]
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


def _unpack(given: Any) -> Fields:
    rows = items_of(given, MOST_FIELDS)
    if rows is None:
        raise InputError(words.NOT_A_BOARD.format(value=reprlib.repr(given)))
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
        raise InputError(words.NOT_SQUARE.format(places=many(len(fields), "place")))
    return [fields[start : start + side] for start in range(0, len(fields), side)]


def _tile(field: str, row: int, column: int) -> int:
    if field.lower() in BLANKS:
        return BLANK
    if number := re.fullmatch(r"(\d{1,6})(\.0+)?", field):
        return int(number[1])
    raise InputError(words.NOT_A_TILE.format(value=reprlib.repr(field), row=row, column=column))


def _check_tiles(tiles: list[int], rows: int, columns: int) -> None:
    counts, last = Counter(tiles), len(tiles) - 1
    faults = [
        words.REPEATED.format(tile=words.tile_name(tile), times=times)
        for tile, times in sorted(counts.items())
        if times > 1 and tile <= last
    ]
    faults += [words.TOO_HIGH.format(tile=tile) for tile in sorted(counts) if tile > last]
    faults += [
        words.MISSING.format(tile=words.tile_name(tile))
        for tile in range(last + 1)
        if tile not in counts
    ]
    if faults:
        facts = {"rows": rows, "columns": columns, "last": last, "faults": listed(faults)}
        raise InputError(words.WRONG_TILES.format(**facts))
