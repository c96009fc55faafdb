"""A set of problems as one text file. docs/problems.md describes the format."""

import os
import re
import reprlib
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from typing import Any, NamedTuple

from gridwidgets import sliding
from gridwidgets.course.teaching.tasks import Task, as_task, one_line
from gridwidgets.cutting.puzzle import as_puzzle
from gridwidgets.errors import InputError
from gridwidgets.grid.files import as_path, read_with, write_whole
from gridwidgets.sudoku import Sudoku
from gridwidgets.words import listed
from gridwidgets.words import teaching as words

VERSION = 1
HEADER = f"gridwidgets problems {VERSION}"
YES_NO = {"yes": True, "no": False}
HEAD_FIELDS = ["title", "wording"]
FIELDS = {
    "cut": ["kind", "text", "parts", "flips", "connected", "ways", "remove"],
    "sudoku": ["kind", "text"],
    "sliding": ["kind", "text", "goal"],
}
_FIELD = re.compile(r"\s*([^\W\d_]{2,})\s*:(.*)")


class Line(NamedTuple):
    number: int
    text: str


class Fault(NamedTuple):
    line: int
    message: str
    text: str  # the whole entry, which is written back as it was

    def __str__(self) -> str:
        return words.AT_LINE.format(line=self.line, message=self.message)


class _Faulty(Exception):
    def __init__(self, line: Line, message: object) -> None:
        self.line, self.message = line.number, str(message)


class ProblemSet(Sequence[Task]):
    """Tasks in order. An entry that cannot be read is in `faults`, and costs none of the others."""

    def __init__(self, problems: Iterable[Any] = (), title: str = "", wording: str = "") -> None:
        self.tasks = list(map(as_task, problems))
        self.title, self.wording = one_line(title), one_line(wording)
        self.faults: list[Fault] = []

    @classmethod
    def parse(cls, text: str) -> "ProblemSet":
        rows = re.split(r"\r\n|[\r\n]", text.lstrip("\ufeff"))
        lines = [Line(number, row) for number, row in enumerate(rows, 1)]
        head, *entries = _entries(_after_header(lines))
        problems = cls()
        for line in head:
            try:
                fields, stray = _split([line], HEAD_FIELDS)
                if stray:
                    raise _Faulty(line, words.STRAY_LINE)
                vars(problems).update({name: value.text for name, value in fields.items()})
            except _Faulty as fault:
                problems.faults.append(Fault(fault.line, fault.message, line.text))
        for entry in entries:
            try:
                problems.tasks.append(_task(entry))
            except _Faulty as fault:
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
        head = [HEADER, *_written({"title": self.title, "wording": self.wording})]
        head += [text for text in unread if not _starts_entry(text)]
        entries = [*map(_entry, self.tasks), *filter(_starts_entry, unread)]
        return "\n\n".join(["\n".join(head), *entries]) + "\n"

    def __repr__(self) -> str:
        return f"<ProblemSet {self.title!r}: {len(self)} read, {len(self.faults)} faulty>"


def _after_header(lines: list[Line]) -> list[Line]:
    first = next((line for line in lines if line.text.strip()), lines[0])
    header = re.fullmatch(r"gridwidgets problems (\d{1,6})", one_line(first.text).lower())
    if not header:
        raise InputError(words.NOT_A_SET.format(header=HEADER))
    if int(header[1]) > VERSION:
        raise InputError(words.NEWER_SET.format(version=header[1]))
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


def _split(lines: list[Line], known: list[str]) -> tuple[dict[str, Line], list[Line]]:
    """The settings, and the other lines."""
    fields, others = {}, []
    for line in lines:
        if not (field := _FIELD.fullmatch(line.text)) or (name := field[1].lower()) == "marks":
            others += [line] * bool(line.text.strip())
        elif name not in known:
            raise _Faulty(line, words.UNKNOWN_FIELD.format(name=name, names=listed(known)))
        elif name in fields:
            raise _Faulty(line, words.FIELD_TWICE.format(name=name))
        else:
            fields[name] = Line(line.number, one_line(field[2]))
    return fields, others


def _task(entry: list[Line]) -> Task:
    start, *lines = entry
    fields, _ = _split(lines, list(dict.fromkeys(FIELDS["cut"] + FIELDS["sliding"])))
    kind = _chosen(fields, "kind", {name: name for name in FIELDS}, "cut")
    fields, body = _split(lines, FIELDS[kind])
    # Blank lines inside a drawing are kept, so that line numbers stay true.
    rows = {line.number: line.text for line in body}
    drawing = "\n".join(rows.get(n, "") for n in range(1, max(rows, default=0) + 1))
    options: dict[str, Any] = {
        "name": start.text.strip()[2:],
        "text": fields.get("text", Line(0, "")).text,
    }
    try:
        if kind == "sudoku":
            return Task(Sudoku.parse(drawing), **options)
        if kind == "sliding":
            goal = fields["goal"].text if "goal" in fields else None
            return Task(sliding.Puzzle(drawing, goal), **options)
        any_parts = "parts" in fields and fields["parts"].text.lower() == "any"
        rules = [_chosen(fields, name, YES_NO, True) for name in ("flips", "connected")]
        puzzle = as_puzzle(drawing, 2 if any_parts else _number(fields, "parts", 2), *rules)
        ways, remove = _number(fields, "ways", 1), _chosen(fields, "remove", YES_NO, False)
        return Task(puzzle, ways=ways, remove=remove, any_parts=any_parts, **options)
    except InputError as error:
        raise _Faulty(body[0] if body else start, error) from None


def _chosen(fields: dict[str, Line], name: str, choices: dict[str, Any], default: Any) -> Any:
    if not (line := fields.get(name)):
        return default
    if line.text.lower() not in choices:
        facts = {"choices": listed(choices, "or"), "value": reprlib.repr(line.text)}
        raise _Faulty(line, words.WANTS_CHOICE.format(name=name, **facts))
    return choices[line.text.lower()]


def _number(fields: dict[str, Line], name: str, default: int) -> int:
    if not (line := fields.get(name)):
        return default
    if not re.fullmatch("[1-9][0-9]{0,3}", line.text):
        raise _Faulty(line, words.WANTS_NUMBER.format(name=name, value=reprlib.repr(line.text)))
    return int(line.text)


def _written(fields: dict[str, Any]) -> Iterator[str]:
    return (f"{name}: {value}" for name, value in fields.items() if value)


def _entry(task: Task) -> str:
    puzzle = task.puzzle
    if isinstance(puzzle, Sudoku):
        fields, drawing = {"kind": "sudoku"}, str(puzzle)
    elif isinstance(puzzle, sliding.Puzzle):
        usual = puzzle.goal == sliding.Board.ordered(puzzle.goal.rows, puzzle.goal.columns)
        fields, drawing = (
            {"kind": "sliding", "goal": "" if usual else puzzle.goal.line},
            str(puzzle.board),
        )
    else:
        fields = {
            "parts": "any" if task.any_parts else str(puzzle.parts),
            "flips": "" if puzzle.flips else "no",
            "connected": "" if puzzle.connected else "no",
            "ways": str(task.ways) if task.ways > 1 else "",
            "remove": "yes" if task.remove else "",
        }
        drawing = str(puzzle.shape)
    return "\n".join([f"== {task.name}".rstrip(), *_written(fields | {"text": task.text}), drawing])
