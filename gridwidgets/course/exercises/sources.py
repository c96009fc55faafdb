"""The library's real source, shown in a lesson."""

import dis
import inspect
import re
import reprlib
import sys
import textwrap
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gridwidgets.errors import InputError
from gridwidgets.language import _
from gridwidgets.search import Program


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
    """The code of functions, classes or programs, exactly as it runs.

    Raises:
        InputError: One of them has no source that Python can find.
    """
    texts = []
    for thing in things:
        try:
            text = inspect.getsource(thing.search if isinstance(thing, Program) else thing)
        except (OSError, TypeError):
            raise InputError(
                _("{value} is not a function or a class whose source can be shown.").format(
                    value=reprlib.repr(thing)
                )
            ) from None
        texts.append(textwrap.dedent(text).rstrip())
    return Source("\n\n\n".join(texts))


def standalone(function: Callable[..., Any]) -> str:
    """A function's code, ready to paste into a cell: with its imports, and no annotations."""
    body = source(function).text.split(":\n", 1)[1]
    called = sorted(set(re.findall(r"(?<![\w.])(\w+)\(", body)) & function.__globals__.keys())
    homes = {name: _home(name, function.__globals__[name]) for name in called}
    imports = "".join(
        f"from {home} import {name}\n"
        for name, home in homes.items()
        if home not in (None, function.__module__)
    )
    parameters = ", ".join(inspect.signature(function).parameters)
    return f"{imports}\ndef {function.__name__}({parameters}):\n{body}".lstrip()


def _home(name: str, thing: Any) -> str | None:
    """The outermost package that offers a function or class under this name."""
    path = (getattr(thing, "__module__", None) or "").split(".")
    packages = (".".join(path[: depth + 1]) for depth in range(len(path)))
    return next((p for p in packages if getattr(sys.modules.get(p), name, None) is thing), None)


def with_its_helpers(function: Any) -> str:
    """A learner's function as they wrote it, after those of their own that it calls."""
    texts: dict[Any, str] = {}

    def visit(thing: Any) -> None:
        texts[thing] = ""
        text = source(thing).text
        names = getattr(inspect.unwrap(thing), "__globals__", {})
        for helper in map(names.get, dict.fromkeys(re.findall(r"\w+", text))):
            own = callable(helper) and getattr(helper, "__module__", None) == thing.__module__
            if own and inspect.isroutine(helper) and helper not in texts:
                with suppress(InputError):
                    visit(helper)
        del texts[thing]
        texts[thing] = text

    try:
        visit(function)
    except (InputError, TypeError):
        return reprlib.repr(function)
    return "\n\n\n".join(filter(None, texts.values()))


def is_blank(function: Any) -> bool:
    """Has nothing been written in it yet, but `...`, `pass` or a bare `return`?"""
    if not inspect.isfunction(function):
        return False
    idle = "RESUME", "NOP", "RETURN_VALUE", "POP_TOP"
    return all(
        step.opname in idle or ("CONST" in step.opname and step.argval in (None, ...))
        for step in dis.get_instructions(function)
    )
