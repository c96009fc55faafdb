"""Exercises that check themselves.

Each bundles two hints, a solution and known mistakes. The tests require that the solution passes
and that every mistake fails.
"""

import copy
import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal

from gridwidgets.course.boxes import box, fold, prose, squares
from gridwidgets.course.sources import standalone
from gridwidgets.grid import Shape
from gridwidgets.pictures.markup import escape
from gridwidgets.pictures.scene import Scene
from gridwidgets.words import course as words
from gridwidgets.words import many

MOST_ITEMS = 100_000  # from a learner's generator, which may never end

_brief = reprlib.Repr()
_brief.maxlist = _brief.maxtuple = _brief.maxset = _brief.maxfrozenset = 12
_brief.maxother = 120


@dataclass(frozen=True, repr=False)
class Verdict:
    outcome: Literal["passed", "failed", "undone"]
    message: str
    help: str = ""  # HTML
    picture: Scene | None = None

    @property
    def passed(self) -> bool:
        return self.outcome == "passed"

    def _ipython_display_(self) -> None:
        from IPython.display import display

        tone = {"passed": "good", "failed": "warn", "undone": "plain"}[self.outcome]
        message = f"<div>{escape(self.message)}</div>"
        html = box(message if self.picture else message + self.help, tone)
        display({"text/html": html, "text/plain": self.message}, raw=True)
        if self.picture:
            display(self.picture)
            display({"text/html": box(self.help, tone)}, raw=True)

    def __repr__(self) -> str:
        return self.message


@dataclass(frozen=True, kw_only=True, repr=False)
class Exercise:
    hints: tuple[str, str]
    explanation: str

    @property
    def help(self) -> str:
        hints = [fold(words.HINT.format(number=n), prose(h)) for n, h in enumerate(self.hints, 1)]
        solution = self._solution_html() + prose(self.explanation)
        return "".join([*hints, fold(words.SOLUTION, solution)])

    def _solution_html(self) -> str:
        return f"<pre>{escape(self._solution_text())}</pre>"

    def _solution_text(self) -> str:
        raise NotImplementedError

    def _undone(self, message: str = words.NOT_DONE) -> Verdict:
        return Verdict("undone", message, self.help)

    def _failed(self, why: str, picture: Scene | None = None) -> Verdict:
        return Verdict("failed", f"{words.FAILED} {why}", self.help, picture)

    def _passed(self, message: str = words.PASSED, picture: Scene | None = None) -> Verdict:
        return Verdict("passed", message, self.help, picture)


@dataclass(frozen=True, kw_only=True, repr=False)
class NumberExercise(Exercise):
    """Predict a count. The answer is computed when it is checked."""

    solution: Callable[[], int]
    mistakes: Mapping[int, str] = field(default_factory=dict)
    picture: Callable[[], Scene] | None = None  # shown with the right answer

    def check(self, answer: Any) -> Verdict:
        if answer is None or answer is ...:
            return self._undone()
        if isinstance(answer, bool) or not isinstance(answer, int | float):
            return self._failed(words.NOT_A_NUMBER.format(value=_brief.repr(answer)))
        right = self.solution()
        if answer == right:
            return self._passed(picture=self.picture() if self.picture else None)
        direction = (words.TOO_HIGH if answer > right else words.TOO_LOW).format(value=answer)
        known = (why for mistake, why in self.mistakes.items() if mistake == answer)
        return self._failed(next(known, direction))

    def _solution_text(self) -> str:
        return f"{self.solution():,}"


@dataclass(frozen=True, kw_only=True, repr=False)
class FunctionExercise(Exercise):
    """Write or mend a function. It is compared with the solution, smallest case first."""

    solution: Callable[..., Any]
    cases: Callable[[], Iterable[tuple[Any, ...]]]
    picture: Callable[..., Scene]  # given the learner's result, the right one and the arguments
    mistakes: Sequence[Callable[..., Any]] = ()
    essence: Callable[[Any], Any] = lambda result: result  # what of a result must agree

    def check(self, function: Any) -> Verdict:
        if not callable(function):
            return self._failed(words.NOT_A_FUNCTION.format(value=_brief.repr(function)))
        cases = list(self.cases())
        for number, arguments in enumerate(cases):
            name = getattr(function, "__name__", "f")
            given = ", ".join(map(_brief.repr, arguments))
            call = f"{name}({given})" if len(given) < 160 else words.PICTURED.format(name=name)
            expected = _result(self.solution, arguments)
            try:
                got = _result(function, arguments)
            except Exception as error:
                why = words.RAISED.format(call=call, kind=type(error).__name__, error=error)
                return self._failed(why, self._draw(None, expected, arguments))
            if number == 0 and (got is None or got is ...):
                return self._undone(words.NOT_WRITTEN)
            if not self._agree(got, expected):
                shown = {"got": _brief.repr(got), "expected": _brief.repr(expected)}
                why = words.WRONG_VALUE.format(call=call, **shown)
                return self._failed(why, self._draw(got, expected, arguments))
        return self._passed(words.PASSED_CASES.format(cases=many(len(cases), "case")))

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


@dataclass(frozen=True, kw_only=True, repr=False)
class DrawingExercise(Exercise):
    """Draw a shape with some property. `objection` says why a shape will not do."""

    solution: str
    objection: Callable[[Shape], str | None]
    mistakes: Sequence[str] = ()
    marks: str = ""  # the kinds that the editor offers

    def check(self, shape: Any) -> Verdict:
        if shape is None:
            return self._undone(words.NOT_DRAWN)
        why = self.objection(Shape.parse(shape))
        return self._failed(why) if why else self._passed()

    def editor(self) -> Any:
        """A grid editor that checks every drawing."""
        from gridwidgets.course.drawing_desk import DrawingDesk

        return DrawingDesk(self.check, self.help, self.marks)

    def _solution_html(self) -> str:
        return squares(Shape.parse(self.solution))


def _result(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    result = function(*copy.deepcopy(arguments))
    return list(islice(result, MOST_ITEMS)) if isinstance(result, Iterator) else result
