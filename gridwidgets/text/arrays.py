"""Lists, arrays and data frames, as rows of text fields."""

import reprlib
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Any

from gridwidgets.errors import InputError
from gridwidgets.language import ngettext


def as_python(value: Any) -> Any:
    """Lists and numbers in place of numpy's."""
    return value.tolist() if hasattr(value, "tolist") else value


def items_of(given: Any, most: int) -> list[Any] | None:
    """The items in order, or None for a thing that is not a sequence of items."""
    given = as_python(given.to_numpy() if hasattr(given, "to_numpy") else given)
    if isinstance(given, str | bytes | Set | Mapping) or not isinstance(given, Iterable):
        return None
    items = list(islice(given, most + 1))
    if len(items) > most:
        raise InputError(
            ngettext(
                "The list is too long: it has more than {most:,} item.",
                "The list is too long: it has more than {most:,} items.",
                most,
            ).format(most=most)
        )
    return items


def field_of(item: object) -> str:
    if isinstance(item, str):
        return item.strip()
    return reprlib.repr(as_python(item))
