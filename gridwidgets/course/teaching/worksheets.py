"""A sheet of problems to hand out, and its answer key."""

import os
import reprlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from gridwidgets.course.teaching import pages
from gridwidgets.course.teaching.answers import answer_to, question_pictures
from gridwidgets.course.teaching.problem_sets import ProblemSet
from gridwidgets.course.teaching.tasks import Task, as_task
from gridwidgets.cutting import Puzzle, Shape
from gridwidgets.errors import InputError, Stopped, whole_number
from gridwidgets.grid.files import as_path, write_whole
from gridwidgets.pictures import Scene
from gridwidgets.words import teaching as words

CELL, KEY_CELL = 23, 14  # points; a cell of 8 mm has room for a pencil
MOST_CHARACTERS = 1_000


class Sheets(NamedTuple):
    sheet: list[Scene]
    key: list[Scene]
    title: str


def worksheet(
    problems: Iterable[Any],
    path: str | os.PathLike[str],
    *,
    title: str | None = None,
    wording: str | None = None,
    paper: str = "A4",
    spares: int = 2,
) -> tuple[Path, Path]:
    """Write a PDF of problems, and beside it a key with "-key" in its name. Returns both paths."""
    sheet = as_path(path)
    key = sheet.with_name(f"{sheet.stem}-key{sheet.suffix}")
    laid_out = lay_out(problems, title, wording, paper, spares)
    files = [pages.pdf_of(scenes, laid_out.title) for scenes in (laid_out.sheet, laid_out.key)]
    for place, data in zip((sheet, key), files, strict=True):
        write_whole(place, data)
    return sheet, key


def lay_out(
    problems: Any, title: str | None, wording: str | None, paper: str, spares: int
) -> Sheets:
    if isinstance(problems, ProblemSet):
        title = problems.title if title is None else title
        wording = problems.wording if wording is None else wording
    title, wording = str(title or ""), str(wording or "")
    paper, spares = _paper(paper), whole_number("spares", spares, 0)
    width = pages.PAPERS[paper][0] - 2 * pages.MARGIN
    _check(title, words.THE_TITLE)
    _check(wording, words.THE_WORDING)
    key_title = words.ANSWERS_TO.format(title=title) if title else words.ANSWERS
    sheet = [[pages.text_strip(title, width, 18, True), pages.text_strip(wording, width)]]
    key = [[pages.text_strip(key_title, width, 18, True)]]
    for number, task in enumerate(_tasks(problems), 1):
        marks = task.puzzle.shape.marks.values() if isinstance(task.puzzle, Puzzle) else ()
        _check(
            task.name + task.text + "".join(set(marks)), words.PROBLEM_NUMBER.format(number=number)
        )
        with _numbered(number):
            answer = answer_to(task)
        lead = f"{number}. {task.name}." if task.name else f"{number}."
        asked = pages.picture_strips(question_pictures(task, spares), width, CELL)
        sheet.append([pages.text_strip(f"{lead} {task.wording}", width), *asked])
        shown = pages.picture_strips(answer.pictures, width, KEY_CELL)
        key.append([pages.text_strip(f"{lead} {answer.text}", width), *shown])
    return Sheets(pages.paginated(sheet, paper), pages.paginated(key, paper), title)


def _paper(name: Any) -> str:
    for known in pages.PAPERS:
        if str(name).lower() == known.lower():
            return known
    raise InputError(words.UNKNOWN_PAPER.format(value=reprlib.repr(name)))


def _check(text: str, place: str) -> None:
    if len(text) > MOST_CHARACTERS or text.count("\n") > 20:
        raise InputError(words.TOO_WORDY.format(place=place))
    pages.check_drawable(text, place)


def _tasks(problems: Any) -> list[Task]:
    if isinstance(problems, str | Shape) or not isinstance(problems, Iterable):
        raise InputError(words.NOT_A_LIST.format(value=reprlib.repr(problems)))
    tasks = []
    for number, problem in enumerate(problems, 1):
        with _numbered(number):
            tasks.append(as_task(problem))
    if not tasks:
        raise InputError(words.NO_PROBLEMS)
    return tasks


@contextmanager
def _numbered(number: int) -> Iterator[None]:
    try:
        yield
    except (InputError, Stopped) as error:
        kind = Stopped if isinstance(error, Stopped) else InputError
        raise kind(words.IN_PROBLEM.format(number=number, message=error)) from None
