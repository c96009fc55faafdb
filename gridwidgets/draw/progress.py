"""A line of progress that leaves no trace."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any
from uuid import uuid4

# A widget's callback has no cell to write under, so the widget offers a place of its own.
progress_place: ContextVar[Callable[[str], None] | None] = ContextVar("progress", default=None)


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Shown in a widget, a notebook or a terminal, and nowhere else."""
    places, shown = _places(), ""

    def show(text: str) -> None:
        nonlocal shown
        if text != shown or not text:
            shown = text
            for place in places:
                place(text)

    try:
        yield show
    finally:
        show("")


def _places() -> list[Callable[[str], None]]:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    place = progress_place.get()
    if shell is None or not hasattr(shell, "kernel"):
        return [place or _in_terminal]
    if place is None:
        return [_under_cell(shell)]
    # A widget that works while its cell is still running may not be on the page yet.
    cell_is_running = shell.displayhook.exec_result is not None
    return [place, _under_cell(shell)] if cell_is_running else [place]


def _under_cell(shell: Any) -> Callable[[str], None]:
    # An output with no data takes no room, and comparisons of outputs do not see it.
    transient = {"display_id": uuid4().hex}
    shell.display_pub.publish({}, transient=transient)

    def show(text: str) -> None:
        data = {"text/plain": text} if text else {}
        shell.display_pub.publish(data, transient=transient, update=True)

    return show


def _in_terminal(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text[:79]:79}\r", end="", file=sys.stderr, flush=True)


def progress_bar(share: float) -> str:
    """
    >>> progress_bar(0.25)
    '█████░░░░░░░░░░░░░░░ 25%'
    """
    return f"{'█' * round(20 * share):░<20} {share:.0%}"
