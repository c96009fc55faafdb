"""An exercise whose answer is a function."""

import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from gridwidgets.course.exercises.exercise import Exercise, Verdict, brief
from gridwidgets.course.exercises.sources import standalone
from gridwidgets.draw.scene import Scene
from gridwidgets.language import _, ngettext

MOST_ITEMS = 100_000  # from a learner's generator, which may never end


@dataclass(frozen=True, kw_only=True, repr=False)
class FunctionExercise(Exercise):
    """Write or mend a function. It is compared with the solution, smallest case first."""

    solution: Callable[..., Any]
    cases: Callable[[], Iterable[tuple[Any, ...]]]
    picture: Callable[..., Scene]  # given the learner's result, the right one and the arguments
    mistakes: Sequence[Callable[..., Any]] = ()
    essence: Callable[[Any], Any] = lambda result: result  # what of a result must agree

    def check(self, function: object) -> Verdict:
        if not callable(function):
            return self._failed(
                _("Give the function itself, without calling it. This is {value}.").format(
                    value=brief.repr(function)
                )
            )
        cases = list(self.cases())
        for number, arguments in enumerate(cases):
            name = getattr(function, "__name__", "f")
            given = ", ".join(map(brief.repr, arguments))
            call = (
                f"{name}({given})"
                if len(given) < 160
                else _("In the case pictured, {name}").format(name=name)
            )
            expected = _result(self.solution, arguments)
            try:
                got = _result(function, arguments)
            except Exception as error:
                why = _("{call} raised {kind}: {error}").format(
                    call=call, kind=type(error).__name__, error=error
                )
                return self._failed(why, self._draw(None, expected, arguments))
            if number == 0 and (got is None or got is ...):
                return self._undone(
                    _(
                        "Not done yet: the function gives back None. End it with a return, "
                        "and run the cell."
                    )
                )
            if not self._agree(got, expected):
                shown = {"got": brief.repr(got), "expected": brief.repr(expected)}
                why = _("{call} gave {got}; it should give {expected}.").format(call=call, **shown)
                return self._failed(why, self._draw(got, expected, arguments))
        tried = len(cases)
        return self._passed(
            ngettext(
                "✓ Right in all {cases:,} case.", "✓ Right in all {cases:,} cases.", tried
            ).format(cases=tried)
        )

    def _agree(self, got: Any, expected: Any) -> bool:
        try:
            return got is not None and bool(self.essence(got) == self.essence(expected))
        except (TypeError, ValueError):  # a result of the wrong type
            return False

    def _draw(self, got: Any, expected: Any, arguments: tuple[Any, ...]) -> Scene:
        try:
            return self.picture(got, expected, *arguments)
        except (TypeError, ValueError):  # the learner's result cannot be drawn
            return self.picture(None, expected, *arguments)

    def _solution_text(self) -> str:
        return standalone(self.solution)


def _result(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    result = function(*copy.deepcopy(arguments))
    return list(islice(result, MOST_ITEMS)) if isinstance(result, Iterator) else result
