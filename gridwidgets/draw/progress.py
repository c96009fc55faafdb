"""A line of progress that leaves no trace."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from uuid import uuid4

# A widget's callback has no cell to write under, so the widget offers a place of its own.
progress_place: ContextVar[Callable[[str], None] | None] = ContextVar("progress", default=None)


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Shown in a notebook or a terminal, and nowhere else."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if place := progress_place.get():
        show = place
    elif shell is not None and hasattr(shell, "kernel"):
        # An output with no data takes no room, and comparisons of outputs do not see it.
        transient = {"display_id": uuid4().hex}
        shell.display_pub.publish({}, transient=transient)

        def show(text: str) -> None:
            data = {"text/plain": text} if text else {}
            shell.display_pub.publish(data, transient=transient, update=True)

    else:

        def show(text: str) -> None:
            if sys.stderr and sys.stderr.isatty():
                print(f"\r{text[:79]:79}\r", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")


def progress_bar(share: float) -> str:
    """
    >>> progress_bar(0.25)
    '█████░░░░░░░░░░░░░░░ 25%'
    """
    return f"{'█' * round(20 * share):░<20} {share:.0%}"
