"""Checking a whole transcript."""

import os
import reprlib
from dataclasses import dataclass
from typing import NamedTuple

from gridwidgets.draw.layout import titled
from gridwidgets.draw.pictured import Pictured
from gridwidgets.draw.scene import Scene
from gridwidgets.errors import InputError
from gridwidgets.language import N_, _, ngettext, plural
from gridwidgets.search import Problem, Program, Steps
from gridwidgets.search.program import ProgramLike
from gridwidgets.sudoku.judge import judge
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.parsing import Typed, parse, split
from gridwidgets.sudoku.phrasing import checked_language
from gridwidgets.sudoku.pictures import knowledge_scene
from gridwidgets.sudoku.puzzle import Sudoku, SudokuLike
from gridwidgets.sudoku.verdicts import Verdict, Working
from gridwidgets.text.files import MAX_BYTES, read_text

MOST_REMARKS = 8  # under a picture


class Remark(NamedTuple):
    line: int
    text: str  # the statement as it was typed
    message: str

    def __str__(self) -> str:
        return _("line {line}, {text}: {message}").format(**self._asdict())


class Transcript(Problem):
    """A puzzle and some reasoning about it, as text or as the Path of a file.

    The language only tells the player whether to show the work table.
    """

    def __init__(
        self, puzzle: SudokuLike, text: str | os.PathLike[str], language: str = "placement"
    ) -> None:
        self.sudoku, self.language = Sudoku.parse(puzzle), checked_language(language)
        text = read_text(text) if isinstance(text, os.PathLike) else text
        if not isinstance(text, str):
            raise InputError(
                _("Statements are text, such as 'A8-3', not {value}.").format(
                    value=reprlib.repr(text)
                )
            )
        if len(text) > MAX_BYTES:
            raise InputError(_("This text is far too long."))
        self.text = text.replace("\r\n", "\n").replace("\r", "\n")

    def program(self, choice: ProgramLike) -> Program:
        return CHECKER if choice == "auto" else super().program(choice)


def checker(transcript: Transcript) -> Steps:
    known = Knowledge(transcript.sudoku)
    for typed in split(transcript.text):
        verdict = judge_text(known, typed)
        known = verdict.after
        yield "error" if verdict.error else "warning" if verdict.warning else "ok", (typed, verdict)


CHECKER = Program(checker, N_("Sudoku checker"), complete=True, trusted=True)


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
        counts = _(
            "{statements:# statement|# statements}, {errors:# error|# errors}, "
            "{warnings:# warning|# warnings}."
        ).format(
            statements=plural(len(self.steps)),
            errors=plural(len(self.errors)),
            warnings=plural(len(self.warnings)),
        )
        left = len(self.known.empty)
        ending = (
            ngettext("{cells:,} cell to go.", "{cells:,} cells to go.", left).format(cells=left)
            if left
            else _("The grid is full.")
        )
        return f"{counts} {ending}"

    @property
    def remarks(self) -> list[str]:
        error, warning = (
            _("Error in line {line}, {text}: {message}"),
            _("Warning in line {line}, {text}: {message}"),
        )
        errors = [error.format(**remark._asdict()) for remark in self.errors]
        return errors + [warning.format(**remark._asdict()) for remark in self.warnings]

    def picture(self) -> Scene:
        remarks = [
            text if len(text) < 300 else f"{text[:60]}…{text[-200:]}" for text in self.remarks
        ]
        if len(remarks) > MOST_REMARKS:
            remarks[MOST_REMARKS:] = [
                _("And {more:,} more.").format(more=len(remarks) - MOST_REMARKS)
            ]
        return titled(knowledge_scene(self.known), self.summary, "\n".join(remarks))

    def __str__(self) -> str:
        """Comments and the grid, so that `Sudoku.parse` reads it."""
        comments = [f"# {' '.join(text.split())}" for text in [self.summary, *self.remarks]]
        return "\n".join([*comments, str(self.grid)])

    def __repr__(self) -> str:
        return f"<Report: {self.summary}>"


def check(puzzle: SudokuLike, transcript: str | os.PathLike[str]) -> Report:
    """Check reasoning in either language, or a mixture. It never looks at the solution.

    Args:
        puzzle: Anything that `Sudoku.parse` reads.
        transcript: Text, or the Path of a file. Its slips go into the report, and raise nothing.

    Raises:
        InputError: The puzzle or the file cannot be read.

    >>> from gridwidgets.sudoku import ARTICLE
    >>> check(ARTICLE, "B4C3G7:P>A8-3").ok
    True
    >>> check(ARTICLE, "B4G7:P>A8-3").errors[0].message
    'The citation is not enough: 3 can still go in C8 or C9, in box 7.'
    """
    given = Transcript(puzzle, transcript)
    steps = [state for __, state in checker(given)]
    return Report(steps[-1][1].after if steps else Knowledge(given.sudoku), steps)
