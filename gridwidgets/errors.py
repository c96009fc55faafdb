"""The two errors that the package raises on purpose."""


class _Plain(Exception):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback, which would lead through our code."""
        return [f"{type(self).__name__}: {self}"]


class InputError(_Plain, ValueError):
    """Bad input. The message names the place and the cause."""


class Stopped(_Plain, RuntimeError):
    """A call with one answer ran out of budget. The message says what is known."""

    def __init__(self, message: str, at_least: int = 0) -> None:
        super().__init__(message)
        self.at_least = at_least  # the lower bound proved, where the answer is a number
