"""A problem as it is set to a class: a puzzle, and what is asked about it."""

import reprlib
from dataclasses import KW_ONLY, dataclass
from typing import Any

from gridwidgets import sliding
from gridwidgets.cutting import Puzzle, Shape
from gridwidgets.cutting.puzzle import as_puzzle
from gridwidgets.errors import InputError, whole_number, yes_or_no
from gridwidgets.sudoku import Sudoku
from gridwidgets.words import teaching as words


@dataclass(frozen=True)
class Task:
    """`puzzle` is a cutting Puzzle or shape, a Sudoku, or a sliding Board or Puzzle."""

    puzzle: Any
    _: KW_ONLY
    name: str = ""
    text: str = ""  # in place of the usual wording
    ways: int = 1
    remove: bool = False
    any_parts: bool = False

    def __post_init__(self) -> None:
        puzzle = self.puzzle
        if isinstance(puzzle, sliding.Board):
            puzzle = sliding.Puzzle(puzzle)
        elif not isinstance(puzzle, Sudoku | sliding.Puzzle):
            puzzle = as_puzzle(puzzle, 2 if self.any_parts else None)
        variants = {
            "ways": whole_number("ways", self.ways, 1) > 1,
            "remove": yes_or_no("remove", self.remove),
            "any_parts": yes_or_no("any_parts", self.any_parts),
        }
        asked = [name for name, wanted in variants.items() if wanted]
        if asked and not isinstance(puzzle, Puzzle):
            raise InputError(words.ONLY_FOR_SHAPES.format(name=asked[0]))
        if len(asked) > 1:
            raise InputError(words.ONE_VARIANT)
        tidy = {"puzzle": puzzle, "name": one_line(self.name), "text": one_line(self.text)}
        for field, value in tidy.items():
            object.__setattr__(self, field, value)

    @property
    def wording(self) -> str:
        puzzle = self.puzzle
        if self.text:
            return self.text
        if not isinstance(puzzle, Puzzle):
            return words.DO_SUDOKU if isinstance(puzzle, Sudoku) else words.DO_SLIDING
        if self.any_parts:
            sentences = [words.CUT_ANY, words.NOT_TRIVIAL]
        elif self.ways > 1:
            sentences = [words.CUT_WAYS] + [words.SAME_WAYS] * (len(puzzle.shape.symmetries) > 1)
        else:
            sentences = [words.CUT_REMOVING if self.remove else words.CUT_IN]
        sentences += [words.NO_FLIPS] * (not puzzle.flips)
        sentences += [words.IN_PIECES] * (not puzzle.connected)
        sentences += [words.SHARE_MARKS] * bool(puzzle.shape.marks)
        return " ".join(sentences).format(parts=puzzle.parts, ways=self.ways)


def one_line(text: object) -> str:
    return " ".join(str(text).split())


def as_task(given: Any) -> Task:
    if isinstance(given, Task):
        return given
    if isinstance(given, tuple | list) and len(given) == 2 and not isinstance(given[0], int):
        shape, parts = given
        if isinstance(parts, int) or isinstance(shape, Shape | Puzzle):
            return Task(as_puzzle(shape, parts))
    if given is None or isinstance(given, int | float):
        raise InputError(words.NOT_A_PROBLEM.format(value=reprlib.repr(given)))
    return Task(given)
