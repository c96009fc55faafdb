"""Checks of plain arguments. Each raises InputError, which names the argument."""

import operator
import reprlib
from collections.abc import Sequence
from typing import SupportsIndex

from gridwidgets.errors import InputError
from gridwidgets.language import _, listed


def whole_number(name: str, value: object, least: int) -> int:
    if (
        isinstance(value, SupportsIndex)
        and not isinstance(value, bool)
        and operator.index(value) >= least
    ):
        return operator.index(value)
    raise InputError(
        _("{name} must be a whole number, {least} or more, not {value}.").format(
            name=name, least=least, value=reprlib.repr(value)
        )
    )


def yes_or_no(name: str, value: object) -> bool:
    if value in (True, False):
        return bool(value)
    raise InputError(
        _("{name} must be True or False, not {value}.").format(name=name, value=reprlib.repr(value))
    )


def one_of(name: str, value: object, choices: Sequence[object]) -> None:
    if value not in choices:
        names = listed(map(repr, choices), "or")
        raise InputError(
            _("{name} must be {choices}, not {value}.").format(
                name=name, choices=names, value=reprlib.repr(value)
            )
        )
