"""Every exercise of the course, by its id."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib import import_module
from pkgutil import iter_modules

from gridwidgets.course.exercises.exercise import Exercise

_LESSONS = "gridwidgets.course.lessons"


class Register(Mapping[str, Exercise]):
    """The lessons import this package, so they are imported only when it is first read."""

    @cached_property
    def _exercises(self) -> dict[str, Exercise]:
        names = (module.name for module in iter_modules(import_module(_LESSONS).__path__))
        lessons = (import_module(f"{_LESSONS}.{name}") for name in names)
        things = (thing for lesson in lessons for thing in vars(lesson).values())
        exercises = [thing for thing in things if isinstance(thing, Exercise)]
        return {e.id: e for e in sorted(exercises, key=lambda exercise: exercise.id[:2])}

    def __getitem__(self, exercise_id: str) -> Exercise:
        return self._exercises[exercise_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._exercises)

    def __len__(self) -> int:
        return len(self._exercises)

    def __repr__(self) -> str:
        return f"<Exercises: {', '.join(self)}>"


EXERCISES = Register()
