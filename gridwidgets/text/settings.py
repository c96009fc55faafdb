"""Lines of the form `name: value`, as a problem set has them."""

import re
import reprlib
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from gridwidgets.language import _, listed
from gridwidgets.text.pasted import Line, one_line

Value = TypeVar("Value")

_SETTING = re.compile(r"\s*([^\W\d_]{2,})\s*:(.*)")


class LineFault(Exception):
    def __init__(self, line: Line, message: object) -> None:
        self.line, self.message = line.number, str(message)


class Settings:
    """The settings among some lines. `others` holds the rest. Any fault is a LineFault."""

    def __init__(self, lines: Sequence[Line], known: Sequence[str]) -> None:
        self._lines: dict[str, Line] = {}
        self.others: list[Line] = []
        for line in lines:
            setting = _SETTING.fullmatch(line.text)
            name = setting[1].lower() if setting else ""
            if not setting or name == "marks":  # that line is part of a shape
                if line.text.strip():
                    self.others.append(line)
            elif name not in known:
                raise LineFault(
                    line,
                    _("“{name}” is not a setting. The settings here are {names}.").format(
                        name=name, names=listed(known)
                    ),
                )
            elif name in self._lines:
                raise LineFault(line, _("“{name}” is set twice.").format(name=name))
            else:
                self._lines[name] = Line(line.number, one_line(setting[2]))

    def text(self, name: str) -> str | None:
        return self._lines[name].text if name in self._lines else None

    def choice(self, name: str, choices: Mapping[str, Value], default: Value) -> Value:
        if not (line := self._lines.get(name)):
            return default
        if line.text.lower() not in choices:
            facts = {"choices": listed(choices, "or"), "value": reprlib.repr(line.text)}
            raise LineFault(
                line, _("“{name}” should be {choices}, not {value}.").format(name=name, **facts)
            )
        return choices[line.text.lower()]

    def yes_or_no(self, name: str, default: bool) -> bool:
        return self.choice(name, {"yes": True, "no": False}, default)

    def number(self, name: str, default: int) -> int:
        if not (line := self._lines.get(name)):
            return default
        if not re.fullmatch("[1-9][0-9]{0,3}", line.text):
            raise LineFault(
                line,
                _("“{name}” should be a whole number, not {value}.").format(
                    name=name, value=reprlib.repr(line.text)
                ),
            )
        return int(line.text)


def written(settings: Mapping[str, str]) -> Iterator[str]:
    """An empty value is left out."""
    return (f"{name}: {value}" for name, value in settings.items() if value)
