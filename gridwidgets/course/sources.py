"""The library's real source, shown in a lesson."""

import inspect
import reprlib
import textwrap
from dataclasses import dataclass
from typing import Any

from gridwidgets.errors import InputError
from gridwidgets.search import Program
from gridwidgets.words import course as words


@dataclass(frozen=True, repr=False)
class Source:
    text: str

    def _repr_markdown_(self) -> str:
        """Markdown, so that the reader's own theme colours it."""
        fence = "```"
        while fence in self.text:
            fence += "`"
        return f"{fence}python\n{self.text}\n{fence}"

    def __repr__(self) -> str:
        return self.text


def source(*things: Any) -> Source:
    """The code of functions, classes or programs, exactly as it runs."""
    texts = []
    for thing in things:
        try:
            text = inspect.getsource(thing.search if isinstance(thing, Program) else thing)
        except (OSError, TypeError):
            raise InputError(words.NO_SOURCE.format(value=reprlib.repr(thing))) from None
        texts.append(textwrap.dedent(text).rstrip())
    return Source("\n\n\n".join(texts))
