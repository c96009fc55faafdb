"""What a learner's function prints while it is checked. A loop could bury the verdict in it."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from gridwidgets.language import _

MOST_LINES = 20
MOST_CHARACTERS = 4_000


class _Tail(io.TextIOBase):
    text, is_cut = "", False

    def write(self, text: str) -> int:
        self.text += text[-2 * MOST_CHARACTERS :]
        if len(self.text) > 2 * MOST_CHARACTERS:
            self.text, self.is_cut = self.text[-MOST_CHARACTERS:], True
        return len(text)


@contextmanager
def last_lines_only() -> Iterator[None]:
    """The last are the useful ones, since the check ends with the case that fails."""
    tail = _Tail()
    try:
        with redirect_stdout(tail):
            yield
    finally:
        lines = tail.text.splitlines(keepends=True)
        if tail.is_cut or len(lines) > MOST_LINES:
            print(_("(Only the end of what it printed is shown.)"))
        if lines:
            print(*lines[-MOST_LINES:], sep="", end="")
