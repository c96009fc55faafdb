"""A lesson as a learner reads it, and what its cells printed.

Saved outputs stand in for slow searches, since nbval compares them with a fresh run.
"""

import html
import json
import math
import re
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

import pytest

NOTEBOOKS = Path(__file__).parents[3] / "notebooks"
UNITS = [
    *["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
    *["eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"],
    "nineteen",
]
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
STOPPED = math.inf  # more than any count that finished within the same budget

# A phrase must not begin or end inside "1,462", "4.5", "sixty" or "thirty-six".
START, END = r"(?<!\w)(?<!\d[,.])(?<!\w-)", r"(?!\w|[,.]\d|-\w)"


def spelt(number):
    if number < 20:
        return UNITS[number]
    tens, units = divmod(number, 10)
    return TENS[tens - 2] + (f"-{UNITS[units]}" if units else "")


def plain(text):
    """Without line breaks, emphasis or code quotes."""
    return " ".join(re.sub(r"[*`]", "", text).split())


class Lesson:
    def __init__(self, name, folder=NOTEBOOKS):
        self.path = folder / f"{name}.ipynb"

    @cached_property
    def cells(self):
        return json.loads(self.path.read_text("utf-8"))["cells"]

    @cached_property
    def text(self):
        """The Markdown, and the saved quizzes, hints and explanations."""
        passages = self._sources("markdown")
        for output in self._outputs():
            markup = "".join(output.get("data", {}).get("text/html", ""))
            if "<details" in markup:
                unquoted = re.sub("</?code>", "", markup)
                passages.append(html.unescape(re.sub("<[^>]*>", " ", unquoted)))
        return plain(" ".join(passages))

    def says(self, phrase):
        """Fail unless the text has this phrase once. A second copy would hide an edit."""
        __tracebackhide__ = True
        phrase = plain(phrase)
        found = re.findall(START + re.escape(phrase) + END, self.text, re.IGNORECASE)
        if not found:
            pytest.fail(
                f"{self.path.name} does not say\n  {phrase}\n"
                f"The nearest passage is\n  {self._nearest(phrase)}"
            )
        self._only(found, phrase)

    def printed(self, form):
        """The numbers that a cell printed where the form has {}."""
        __tracebackhide__ = True
        pattern = r"(\d+(?:,\d{3})*)".join(map(re.escape, plain(form).split("{}")))
        found = re.finditer(START + pattern + END, plain(" ".join(self._printouts())))
        return [_number(text) for text in self._only(list(found), form).groups()]

    def table(self, title):
        """A saved table, by column and then by the label of the row."""
        __tracebackhide__ = True
        found = [text for text in self._printouts() if text.startswith(f"{title}\n")]
        lines = self._only(found, title).split("\nUnit:")[0].splitlines()[1:]
        head, *rows = (re.split(" {2,}", line.strip()) for line in lines)
        assert len({row[0] for row in rows}) == len(rows), f"Rows of {title!r} share a label."
        return {
            name: {row[0]: _number(row[index]) for row in rows}
            for index, name in enumerate(head[1:], 1)
        }

    def code(self, fragment):
        """The source of the code cell that holds this fragment."""
        __tracebackhide__ = True
        return self._only([text for text in self._sources("code") if fragment in text], fragment)

    def _sources(self, kind):
        return ["".join(cell["source"]) for cell in self.cells if cell["cell_type"] == kind]

    def _outputs(self):
        return [output for cell in self.cells for output in cell.get("outputs", [])]

    def _printouts(self):
        return ["".join(o.get("text") or o["data"].get("text/plain", "")) for o in self._outputs()]

    def _only(self, found, wanted):
        __tracebackhide__ = True
        if len(found) != 1:
            pytest.fail(f"{self.path.name} has this {len(found)} times, not once:\n  {wanted}")
        return found[0]

    def _nearest(self, phrase):
        matcher = SequenceMatcher(None, self.text.lower(), phrase.lower(), autojunk=False)
        match = matcher.find_longest_match()
        start = match.a - match.b
        return self.text[max(start - 20, 0) : start + len(phrase) + 20]


def _number(text):
    return STOPPED if text.startswith("≥") else int(text.lstrip("ƒ† ").replace(",", ""))
