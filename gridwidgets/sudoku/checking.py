"""Checking a whole transcript."""

import os
import reprlib
from dataclasses import dataclass
from typing import Any, NamedTuple

from gridwidgets.bridge import Pictured
from gridwidgets.errors import InputError
from gridwidgets.grid.files import MAX_BYTES, read_text
from gridwidgets.search import Problem, Program, Steps
from gridwidgets.search.program import ProgramLike
from gridwidgets.sudoku.judge import judge
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.parsing import Typed, parse, split
from gridwidgets.sudoku.phrasing import checked_language
from gridwidgets.sudoku.puzzle import Sudoku
from gridwidgets.sudoku.verdicts import Verdict, Working
from gridwidgets.words import many
from gridwidgets.words import sudoku as words


class Remark(NamedTuple):
    line: int
    text: str  # the statement as it was typed
    message: str

    def __str__(self) -> str:
        return words.REMARK.format(**self._asdict())


class Transcript(Problem):
    """A puzzle and some reasoning about it, as text or as the Path of a file.

    The language only tells the player whether to show the work table.
    """

    def __init__(
        self, puzzle: Any, text: str | os.PathLike[str], language: str = "placement"
    ) -> None:
        self.sudoku, self.language = Sudoku.parse(puzzle), checked_language(language)
        text = read_text(text) if isinstance(text, os.PathLike) else text
        if not isinstance(text, str):
            raise InputError(words.NOT_TEXT.format(value=reprlib.repr(text)))
        if len(text) > MAX_BYTES:
            raise InputError(words.TOO_LONG)
        self.text = text.replace("\r\n", "\n").replace("\r", "\n")

    def program(self, choice: ProgramLike) -> Program:
        return CHECKER if choice == "auto" else super().program(choice)


def checker(transcript: Transcript) -> Steps:
    known = Knowledge(transcript.sudoku)
    for typed in split(transcript.text):
        verdict = judge_text(known, typed)
        known = verdict.after
        yield "error" if verdict.error else "warning" if verdict.warning else "ok", (typed, verdict)


CHECKER = Program(checker, words.CHECKER, complete=True, trusted=True)


def judge_text(known: Knowledge, typed: Typed) -> Verdict:
    try:
        return judge(known, parse(typed.text, typed.line, typed.column))
    except InputError as error:
        return Verdict(None, known, known, Working(), str(error))


def judge_until_refused(known: Knowledge, text: str) -> tuple[str, Verdict] | None:
    """The first statement of the text that is refused, or else the last."""
    last = None
    for typed in split(text):
        last = typed.text, (verdict := judge_text(known, typed))
        if verdict.error:
            break
        known = verdict.after
    return last


@dataclass(frozen=True, repr=False)
class Report(Pictured):
    known: Knowledge  # at the end
    steps: list[tuple[Typed, Verdict]]

    @property
    def errors(self) -> list[Remark]:
        return [Remark(t.line, t.text, verdict.error) for t, verdict in self.steps if verdict.error]

    @property
    def warnings(self) -> list[Remark]:
        return [
            Remark(t.line, t.text, v.warning) for t, v in self.steps if v.warning and not v.error
        ]

    @property
    def ok(self) -> bool:
        return not self.errors

    @property
    def solved(self) -> bool:
        return not self.known.empty

    @property
    def grid(self) -> Sudoku:
        """The puzzle, with every digit that was proved."""
        return self.known.grid

    @property
    def summary(self) -> str:
        counts = {"statement": len(self.steps), "error": len(self.errors)}
        counts["warning"] = len(self.warnings)
        facts = {noun: many(count, noun) for noun, count in counts.items()}
        left = words.CELLS_LEFT.format(cells=many(len(self.known.empty), "cell"))
        return words.SUMMARY.format(ending=words.FULL if self.solved else left, **facts)

    @property
    def remarks(self) -> list[str]:
        errors = [words.ERROR.format(remark=remark) for remark in self.errors]
        return errors + [words.WARNING.format(remark=remark) for remark in self.warnings]

    def __str__(self) -> str:
        """Comments and the grid, so that `Sudoku.parse` reads it."""
        comments = [f"# {' '.join(text.split())}" for text in [self.summary, *self.remarks]]
        return "\n".join([*comments, str(self.grid)])

    def __repr__(self) -> str:
        return f"<Report: {self.summary}>"


def check(puzzle: Any, transcript: str | os.PathLike[str]) -> Report:
    """Check reasoning in either language, or a mixture. It never looks at the solution.

    >>> from gridwidgets.sudoku import ARTICLE
    >>> check(ARTICLE, "B4C3G7:P>A8-3").ok
    True
    >>> check(ARTICLE, "B4G7:P>A8-3").errors[0].message
    'The citation is not enough: 3 can still go in C8 or C9, in box 7.'
    """
    given = Transcript(puzzle, transcript)
    steps = [state for _, state in checker(given)]
    return Report(steps[-1][1].after if steps else Knowledge(given.sudoku), steps)
