"""The two errors that the package raises on purpose."""


class InputError(ValueError):
    """Bad input. The message names the place and the cause."""


class Stopped(RuntimeError):
    """A call with one answer ran out of budget. The message says what is known."""

    def __init__(self, message: str, at_least: int = 0) -> None:
        super().__init__(message)
        self.at_least = at_least  # the lower bound proved, where the answer is a number
