"""A problem as it is set to a class: a puzzle, and what is asked about it."""

import reprlib
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from gridwidgets.arguments import whole_number, yes_or_no
from gridwidgets.errors import InputError
from gridwidgets.language import _
from gridwidgets.search.subjects import Question, Subject, subject_of, usual_subject
from gridwidgets.text.pasted import one_line


@dataclass(frozen=True)
class Task:
    """A puzzle of any subject. Bare text, or a pair (shape, parts), is a shape to cut.

    Args:
        puzzle: A cutting Puzzle or shape, a Sudoku, or a sliding Board or Puzzle.
        name: Printed after the problem's number.
        text: Printed in place of the usual wording.
        ways: Ask for so many different cuts.
        remove: Ask for a cell to remove, and then a cut.
        any_parts: Ask for every number of parts that works.

    Raises:
        InputError: The puzzle cannot be read, or it does not suit what is asked.
    """

    puzzle: Any
    _keywords: KW_ONLY
    name: str = ""
    text: str = ""
    ways: int = 1
    remove: bool = False
    any_parts: bool = False

    def __post_init__(self) -> None:
        subject, variant = self.subject, self.question.variant
        puzzle = subject.puzzle_of(self.puzzle, variant)
        for name in variant:
            if name not in subject.variants:
                raise InputError(_("“{name}” is only for cutting problems.").format(name=name))
        if len(variant) > 1:
            raise InputError(
                _("Choose only one of: ways, removing a cell, and any number of parts.")
            )
        tidy = {"puzzle": puzzle, "name": one_line(self.name), "text": one_line(self.text)}
        for field, value in tidy.items():
            object.__setattr__(self, field, value)

    @property
    def subject(self) -> Subject[Any]:
        return subject_of(self.puzzle) or usual_subject()

    @property
    def question(self) -> Question[Any]:
        variant = {
            "ways": self.ways if whole_number("ways", self.ways, 1) > 1 else 0,
            "remove": yes_or_no("remove", self.remove),
            "any_parts": yes_or_no("any_parts", self.any_parts),
        }
        return Question(self.puzzle, {name: value for name, value in variant.items() if value})

    @property
    def wording(self) -> str:
        return self.text or self.subject.wording(self.question)


def task_of(question: Question[Any], name: str = "", text: str = "") -> Task:
    options: Mapping[str, Any] = question.variant
    return Task(question.puzzle, name=name, text=text, **options)


def as_task(given: object) -> Task:
    if isinstance(given, Task):
        return given
    if given is None or isinstance(given, int | float):
        raise InputError(
            _(
                "A problem is a Task, a shape, (shape, parts), a Sudoku or a Board, not {value}."
            ).format(value=reprlib.repr(given))
        )
    return Task(given)
