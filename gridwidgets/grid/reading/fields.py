"""Splitting rows of text into one symbol for each square."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from gridwidgets.grid.reading.symbols import CELL, DOTS, OTHER_GAPS, Row, refuse
from gridwidgets.language import Form, _

SEPARATORS = "\t,;"


class Line(NamedTuple):
    place: Form
    text: str


def has_gap_symbols(lines: Sequence[Line]) -> bool:
    """Does the writer spell gaps out, rather than leave them blank?"""
    symbols = {symbol for line in lines for symbol in line.text}
    return bool(symbols & (DOTS if CELL in symbols else DOTS | OTHER_GAPS))


def split_fields(lines: Sequence[Line]) -> list[Row]:
    texts = [line.text.rstrip(" " + SEPARATORS) for line in lines]
    indent = min((_indent(text) for text in texts if text), key=len, default="")
    if not all(text.startswith(indent) for text in texts if text):
        indent = ""
    lines = [
        Line(line.place, text.removeprefix(indent)) for line, text in zip(lines, texts, strict=True)
    ]
    if separator := _separator(lines):
        return [_separated(line, separator) for line in lines]
    lines = [Line(line.place, re.sub(r'^"(.*)"$', r"\1", line.text)) for line in lines]
    spelled_out = has_gap_symbols(lines)
    if not any(re.search(r"\S\S", line.text) for line in lines):
        if spelled_out and len({len(line.text.split()) for line in lines}) == 1:
            return [Row(line.place, line.text.split()) for line in lines]
        if not any(line.text[1::2].strip() for line in lines):
            return [Row(line.place, list(line.text[::2])) for line in lines]
    if spelled_out and len({len(line.text.strip()) for line in lines}) == 1:
        for line in lines:
            if _indent(line.text) != _indent(lines[0].text):
                raise refuse(
                    _(
                        "{place:Line #|Row #} is ambiguous: its leading spaces could be gaps or a "
                        "slip. Line the rows up, and use dots for gaps."
                    ),
                    line.place,
                )
    return [Row(line.place, list(line.text)) for line in lines]


def _indent(text: str) -> str:
    return text[: len(text) - len(text.lstrip())]


def _separator(lines: Sequence[Line]) -> str:
    chosen = ""
    for line in lines:
        for found in SEPARATORS:
            if found in line.text:
                chosen = chosen or found
                if found != chosen:
                    raise refuse(
                        _(
                            "{place:Line #|Row #} separates cells with {found}, "
                            "but an earlier row uses {expected}."
                        ),
                        line.place,
                        found=repr(found),
                        expected=repr(chosen),
                    )
    return chosen


def _separated(line: Line, separator: str) -> Row:
    try:
        fields = next(csv.reader([line.text], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a field beyond the reader's limit, refused just below
        fields = line.text.split(separator)
    symbols = [field.strip() for field in fields]
    for column, symbol in enumerate(symbols):
        if len(symbol) > 1:
            if not re.fullmatch(r"[01]([.,]0+)?([eE]\+?0+)?", symbol):
                raise refuse(
                    _(
                        "{place:Line #|Row #}, column {column}: {text} is not one symbol. "
                        "Put one symbol in each field."
                    ),
                    line.place,
                    symbol,
                    column=column + 1,
                )
            symbols[column] = symbol[0]  # a spreadsheet's 1.0, or numpy's 1.0e+00
    return Row(line.place, symbols)
