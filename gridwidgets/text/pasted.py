"""Taking off what editors, web pages and Python add to a puzzle on its way here."""

import re
import unicodedata
from typing import NamedTuple

# What word processors and web pages put in place of plain characters, or between them.
_PLAIN = str.maketrans(
    dict.fromkeys("\ufeff\u200b\ufe0f\x1a", "")
    | dict.fromkeys("\u00a0\u2007\u202f\u3000", " ")
    | {"…": "...", "＃": "#", "０": "0", "１": "1"}
)
_QUOTES_AND_BARS = str.maketrans(dict.fromkeys("\"'“”‘’", "") | dict.fromkeys("│┃║", "|"))
_RULE = re.compile(r"(?=.*[-=─━═]{2})[-+*=|:.\s─-╿]*")
_LIST = re.compile(r"[\w.]*([\[({].*[\])}])", re.DOTALL)
_INNERMOST = re.compile(r"[\[({]([^][(){}]*)[\])}]")


class Line(NamedTuple):
    number: int  # from 1, as an editor shows it
    text: str


def plain_lines(text: str) -> list[Line]:
    """Without invisible characters and Markdown's fences. Every symbol that shows is kept."""
    rows = unicodedata.normalize("NFC", text).translate(_PLAIN).splitlines()
    lines = [Line(number, row) for number, row in enumerate(rows, 1)]
    return [line for line in lines if not line.text.lstrip().startswith("```")]


def number_lines(text: str) -> list[Line]:
    """The lines of a grid of numbers, where quotes, comments and ruled lines mean nothing.

    >>> [line.text for line in number_lines("# Mine\\n│'1'│2│\\n+-----+\\n│ 3 │0│")]
    ['|1|2|', '| 3 |0|']
    >>> [line.text for line in number_lines("array([[1, 2], [3, 0]], dtype=int8)")]
    ['1, 2', '3, 0']
    """
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN).translate(_QUOTES_AND_BARS)
    lines = plain_lines("\n".join(_rows_of_a_list(text)) or text)
    return [line for line in lines if line.text.strip(" ") and not _is_decoration(line.text)]


def one_line(text: object) -> str:
    return " ".join(str(text).split())


def _is_decoration(text: str) -> bool:
    return text.lstrip().startswith("#") or bool(_RULE.fullmatch(text))


def _rows_of_a_list(text: str) -> list[str]:
    """Of a list or an array as Python prints it. Any other text has none."""
    if not (whole := _LIST.fullmatch(text.strip())):
        return []
    brackets = re.sub(r",\s*dtype=\w+", "", one_line(re.sub("#.*", "", whole[1])))
    if flat := _INNERMOST.fullmatch(brackets):
        return [flat[1]]
    if re.search(r"\d", _INNERMOST.sub("", brackets)):
        return []  # a number outside every row would be lost
    return [row.rstrip(" ,") for row in _INNERMOST.findall(brackets)]
