"""A budget of seconds."""

import math
import reprlib
from numbers import Real
from time import perf_counter
from typing import Any

from gridwidgets.errors import InputError
from gridwidgets.words import arguments as words


def checked_seconds(seconds: Any) -> float:
    if seconds is None:
        return math.inf
    if isinstance(seconds, Real) and not isinstance(seconds, bool) and float(seconds) >= 0:
        return float(seconds)
    raise InputError(words.SECONDS.format(value=reprlib.repr(seconds)))


class Countdown:
    """Seconds that several searches share. None never runs out."""

    def __init__(self, seconds: float | None) -> None:
        self.deadline = perf_counter() + checked_seconds(seconds)

    @property
    def left(self) -> float:
        return max(0.0, self.deadline - perf_counter())
