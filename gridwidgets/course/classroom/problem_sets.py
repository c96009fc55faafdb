"""A set of problems as one text file. docs/problems.md describes the format."""

import os
import re
from collections.abc import Iterable, Sequence
from importlib.resources import files
from typing import Any, NamedTuple

from gridwidgets.course.classroom.tasks import Task, as_task, task_of
from gridwidgets.errors import InputError
from gridwidgets.language import _
from gridwidgets.search.subjects import subjects, usual_subject
from gridwidgets.text.files import as_path, read_with, write_whole
from gridwidgets.text.pasted import Line, one_line
from gridwidgets.text.settings import LineFault, Settings, written

VERSION = 1
HEADER = f"gridwidgets problems {VERSION}"

HEADINGS = "title", "wording"


class Fault(NamedTuple):
    line: int
    message: str
    text: str  # the whole entry, which is written back as it was

    def __str__(self) -> str:
        return _("Line {line}: {message}").format(line=self.line, message=self.message)


class ProblemSet(Sequence[Task]):
    """Tasks in order. An entry that cannot be read is in `faults`, and costs none of the others."""

    def __init__(self, problems: Iterable[object] = (), title: str = "", wording: str = "") -> None:
        self.tasks = list(map(as_task, problems))
        self.title, self.wording = one_line(title), one_line(wording)
        self.faults: list[Fault] = []

    @classmethod
    def parse(cls, text: str) -> "ProblemSet":
        """Raises InputError only if the text is not a problem set of a version that we know."""
        rows = re.split(r"\r\n|[\r\n]", text.lstrip("\ufeff"))
        lines = [Line(number, row) for number, row in enumerate(rows, 1)]
        head, *entries = _entries(_after_header(lines))
        problems = cls()
        for line in head:
            try:
                settings = Settings([line], HEADINGS)
                if settings.others:
                    raise LineFault(line, _("A problem starts with a line that begins “==”."))
                for name in HEADINGS:
                    if (value := settings.text(name)) is not None:
                        setattr(problems, name, value)
            except LineFault as fault:
                problems.faults.append(Fault(fault.line, fault.message, line.text))
        for entry in entries:
            try:
                problems.tasks.append(_task(entry))
            except LineFault as fault:
                whole = "\n".join(line.text for line in entry).rstrip()
                problems.faults.append(Fault(fault.line, fault.message, whole))
        return problems

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "ProblemSet":
        return read_with(cls.parse, path)

    @classmethod
    def graded(cls) -> "ProblemSet":
        """The set that comes with the course, easiest first."""
        return cls.parse(files(__package__).joinpath("graded.txt").read_text("utf-8"))

    def save(self, path: str | os.PathLike[str]) -> None:
        write_whole(as_path(path), str(self).encode())

    def __getitem__(self, index: Any) -> Any:
        return self.tasks[index]

    def __len__(self) -> int:
        return len(self.tasks)

    def __str__(self) -> str:
        unread = [fault.text for fault in self.faults]
        head = [HEADER, *written({"title": self.title, "wording": self.wording})]
        head += [text for text in unread if not _starts_entry(text)]
        entries = [*map(_entry, self.tasks), *filter(_starts_entry, unread)]
        return "\n\n".join(["\n".join(head), *entries]) + "\n"

    def __repr__(self) -> str:
        return f"<ProblemSet {self.title!r}: {len(self)} read, {len(self.faults)} faulty>"


def _after_header(lines: list[Line]) -> list[Line]:
    first = next((line for line in lines if line.text.strip()), lines[0])
    header = re.fullmatch(r"gridwidgets problems (\d{1,6})", one_line(first.text).lower())
    if not header:
        raise InputError(
            _("This is not a problem set. Its first line should be “{header}”.").format(
                header=HEADER
            )
        )
    if int(header[1]) > VERSION:
        raise InputError(
            _("This problem set is in format {version}, which needs a newer gridwidgets.").format(
                version=header[1]
            )
        )
    return lines[first.number :]


def _starts_entry(text: str) -> bool:
    """A ruled sudoku may have lines of = signs too, but those have no name."""
    return bool(re.match(r"\s*==(?![=+])", text))


def _entries(lines: list[Line]) -> list[list[Line]]:
    entries: list[list[Line]] = [[]]
    for line in lines:
        if _starts_entry(line.text):
            entries.append([])
        entries[-1].append(line)
    return entries


def _task(entry: list[Line]) -> Task:
    start, *lines = entry
    of_any_kind = dict.fromkeys(name for subject in subjects() for name in subject.settings)
    kinds = {subject.name: subject for subject in subjects()}
    subject = Settings(lines, ["kind", "text", *of_any_kind]).choice("kind", kinds, usual_subject())
    settings = Settings(lines, ["kind", "text", *subject.settings])
    # Blank lines inside a drawing are kept, so that line numbers stay true.
    rows = {line.number: line.text for line in settings.others}
    drawing = "\n".join(rows.get(n, "") for n in range(1, max(rows, default=0) + 1))
    try:
        question = subject.read(drawing, settings)
        return task_of(question, start.text.strip()[2:], settings.text("text") or "")
    except InputError as error:
        raise LineFault(settings.others[0] if settings.others else start, error) from None


def _entry(task: Task) -> str:
    own, drawing = task.subject.write(task.question)
    kind = "" if task.subject is usual_subject() else task.subject.name
    settings = written({"kind": kind, **own, "text": task.text})
    return "\n".join([f"== {task.name}".rstrip(), *settings, drawing])
