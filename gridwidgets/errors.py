"""The two errors that the package raises on purpose, and the checks of plain arguments."""

import operator
import reprlib
from collections.abc import Sequence
from typing import Any

from gridwidgets.words import arguments as words
from gridwidgets.words import listed


class InputError(ValueError):
    """Bad input. The message names the place and the cause."""


class Stopped(RuntimeError):
    """A call with one answer ran out of budget. The message says what is known."""

    def __init__(self, message: str, at_least: int = 0) -> None:
        super().__init__(message)
        self.at_least = at_least  # the lower bound proved, where the answer is a number


def whole_number(name: str, value: Any, least: int) -> int:
    if not isinstance(value, bool) and hasattr(value, "__index__") and value >= least:
        return operator.index(value)
    raise InputError(words.WHOLE_NUMBER.format(name=name, least=least, value=reprlib.repr(value)))


def yes_or_no(name: str, value: Any) -> bool:
    if value in (True, False):
        return bool(value)
    raise InputError(words.YES_OR_NO.format(name=name, value=reprlib.repr(value)))


def one_of(name: str, value: Any, choices: Sequence[Any]) -> None:
    if value not in choices:
        names = listed(map(repr, choices), "or")
        raise InputError(words.ONE_OF.format(name=name, choices=names, value=reprlib.repr(value)))
