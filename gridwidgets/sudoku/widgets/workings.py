"""A sudoku with the statements made about it, and how that is stored."""

from typing import NamedTuple

from gridwidgets.kit.work.kept import Codec
from gridwidgets.kit.work.records import Data
from gridwidgets.sudoku.checking import Transcript
from gridwidgets.sudoku.puzzle import Sudoku


class Working(NamedTuple):
    puzzle: Sudoku
    text: str


def _write(working: Working) -> Data:
    return {"givens": working.puzzle.line, "transcript": working.text.split("\n")}


def _read(data: Data) -> Working:
    if not isinstance(lines := data["transcript"], list):
        raise TypeError(lines)
    given = Transcript(data["givens"], "\n".join(lines))
    return Working(given.sudoku, given.text)


WORKINGS = Codec("sudoku", _write, _read)
