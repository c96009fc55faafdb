"""Which lines of a text are rows, and which are a title, a size or a list of marks."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gridwidgets.errors import InputError
from gridwidgets.grid.reading.fields import SEPARATORS, Line, has_gap_symbols, split_fields
from gridwidgets.grid.reading.symbols import (
    CELL,
    DOTS,
    OTHER_GAPS,
    STAND_INS,
    Row,
    check_length,
    in_row,
    on_line,
    refuse,
)
from gridwidgets.language import _
from gridwidgets.text.pasted import plain_lines

MARKS_LINE = "marks:"
_PADDING = ' "/' + SEPARATORS
_SIZE = re.compile(r"([0-9]{1,6})[ \t,;]+([0-9]{1,6})")
_LETTERS = r"[^\W\d_]"


class Page(NamedTuple):
    rows: list[Line]
    size: Line | None
    marks: frozenset[str] | None


def find_rows(text: str) -> Page:
    check_length(len(text))
    lines = _trimmed([Line(on_line(number), row) for number, row in plain_lines(text)])
    if lines and (legend := lines[0].text.strip()).startswith(MARKS_LINE):
        marks = frozenset(legend.removeprefix(MARKS_LINE))
        return Page(_split_at_slashes(_trimmed(lines[1:])), None, marks)
    lines = _trimmed(lines[_title_length(lines) :])
    size = None
    if len(lines) > 1 and _is_size(lines):
        size, lines = lines[0], _trimmed(lines[1:])
    lines = _split_at_slashes(lines)
    _refuse_words(lines)
    _refuse_blank_lines(lines)
    return Page(lines, size, None)


def check_size(size: Line, rows: Sequence[Row]) -> None:
    width, height = map(int, re.findall("[0-9]+", size.text))
    columns = max(len(row.symbols) for row in rows)
    if (width, height) != (columns, len(rows)):
        raise refuse(
            _(
                "{place:Line #|Row #} gives a width of {width} and a height of {height}, "
                "but the rows are {columns} wide and {rows} high."
            ),
            size.place,
            width=width,
            height=height,
            columns=columns,
            rows=len(rows),
        )


def _bare(line: Line) -> str:
    return line.text.strip(_PADDING)


def _trimmed(lines: list[Line]) -> list[Line]:
    written = [index for index, line in enumerate(lines) if _bare(line)]
    return lines[written[0] : written[-1] + 1] if written else []


def _is_size(lines: list[Line]) -> bool:
    match = _SIZE.fullmatch(_bare(lines[0]))
    if not match:
        return False
    if match.groups() == ("1", "1") and [_bare(line) for line in lines[1:]] == ["1"]:
        raise refuse(
            _(
                "{place:Line #|Row #} is ambiguous: {text} could be the size or a row. "
                "Write rows with # and dots."
            ),
            lines[0].place,
            lines[0].text,
        )
    return not set(match.groups()) <= {"0", "1"}


def _title_length(lines: list[Line]) -> int:
    """How many lines at the top are not part of the drawing."""
    marks_possible = any(CELL in line.text for line in lines)
    length = 0
    while length < len(lines) - 1 and (
        not _bare(lines[length]) or _is_wording(_bare(lines[length]), marks_possible)
    ):
        length += 1
    if length:
        last = lines[length - 1]
        set_apart = not _bare(last) or _bare(last).endswith(":")
        if not set_apart and _could_be_row(last, lines[length:], marks_possible):
            if not marks_possible:
                return length - 1  # a row with a slip in it: reading it will name the slip
            raise refuse(
                _(
                    "{place:Line #|Row #} is ambiguous: {text} could be a title or a row of marks. "
                    "End a title with a colon; for marks, put a row of dots above it."
                ),
                last.place,
                _bare(last),
            )
    return length


def _is_wording(text: str, marks_possible: bool) -> bool:
    letters = set(re.findall(_LETTERS, text.lower()))
    if not marks_possible:
        return bool(letters - STAND_INS)
    if CELL in text:
        return text.endswith(":") and _has_words(text)
    # A dot ends an abbreviation or a sentence. Anywhere else it is a gap in a row.
    text = re.sub(rf"(?<={_LETTERS}{{2}})\.(?!\.)|(?<=\d)\.(?!\.)", "", text)
    return bool(letters) and (not DOTS.intersection(text) or _has_words(text))


def _could_be_row(title: Line, below: list[Line], marks_possible: bool) -> bool:
    if not marks_possible:
        return _is_mostly_symbols(_bare(title), same_width=len(title.text) == len(below[0].text))
    below = _split_at_slashes([line for line in below if not _SIZE.fullmatch(_bare(line))])
    try:
        top, *rows = split_fields([title, *below])
    except InputError:
        return False
    width = max((len(row.symbols) for row in rows), default=0)
    symbols = {symbol for symbol in top.symbols if symbol.strip()}
    if len(symbols) == 1 or symbols <= {symbol for row in rows for symbol in row.symbols}:
        return True
    if len(top.symbols) >= width:
        return len(top.symbols) == width
    padded = any(row.symbols[-1] in DOTS for row in rows if row.symbols)
    return not padded and not (" " in _bare(title) and _has_words(title.text))


def _is_mostly_symbols(text: str, same_width: bool) -> bool:
    fields = [field for field in re.split(f"[ {SEPARATORS}]", text) if field]
    known = STAND_INS | OTHER_GAPS | DOTS
    if len(fields) > 2:
        return 2 * sum(field.lower() in known for field in fields) >= len(fields)
    return sum(symbol in known for symbol in text.lower()) >= (0.5 if same_width else 0.7) * len(
        text
    )


def _has_words(text: str) -> bool:
    """Is there a word here, of three or more different letters, standing by itself?"""
    return any(
        re.fullmatch(rf"{_LETTERS}+", word) and len(set(word)) >= 3 and word[1:].islower()
        for word in re.split(r"[\s,;:]+", text)
    )


def _split_at_slashes(lines: list[Line]) -> list[Line]:
    rows = []
    for line in lines:
        texts = line.text.strip("/").split("/")
        if len(texts) > 1:
            if has_gap_symbols([line]):
                if not any(text.startswith(" ") for text in texts[1:]) or all(
                    text.startswith(" ") for text in texts[1:]
                ):
                    texts = [text.strip(" ") for text in texts]
            elif line.text.count(" / ") == len(texts) - 1:
                if len(set(map(len, texts))) == 1:
                    raise refuse(
                        _(
                            "{place:Line #|Row #} is ambiguous: the spaces around / could be gaps. "
                            "Remove them, and use dots for gaps."
                        ),
                        line.place,
                    )
                texts = line.text.strip().split(" / ")
            if len(lines) == 1:
                return [Line(in_row(n), text) for n, text in enumerate(texts, 1)]
        rows += [Line(line.place, text) for text in texts]
    return rows


def _refuse_words(lines: list[Line]) -> None:
    """A comment or a footer must not turn into marks."""
    if not any(CELL in line.text for line in lines):
        return
    width = max(len(line.text) for line in lines if CELL in line.text)
    for line in lines:
        stands_out = " " in _bare(line) or len(line.text) > width or line is lines[-1]
        if stands_out and _has_words(line.text):
            raise refuse(
                _(
                    "{place:Line #|Row #} is ambiguous: {text} looks like words, not a row. "
                    "Delete it or, if these are marks, begin with a line such as 'marks: a b'."
                ),
                line.place,
                _bare(line),
            )


def _refuse_blank_lines(lines: list[Line]) -> None:
    """A blank line is an empty row only in a drawing whose gaps are blank too."""
    blank = [line for line in lines if not line.text.strip(" ")]
    double_spaced = len(lines) > 3 and blank == lines[1::2]
    if blank and (double_spaced or has_gap_symbols(lines)):
        raise refuse(
            _(
                "{place:Line #|Row #} is blank, which is ambiguous. Delete it, "
                "or write an empty row as dots."
            ),
            blank[0].place,
        )
