"""What all exercises share. They check themselves.

Each bundles two hints, a solution and known mistakes. The tests require that the solution passes
and that every mistake fails.
"""

import reprlib
from dataclasses import dataclass
from typing import Literal

from gridwidgets.course.exercises.boxes import box, fold, prose
from gridwidgets.draw.scene import Scene
from gridwidgets.language import _
from gridwidgets.text.markup import escape

brief = reprlib.Repr()
brief.maxlist = brief.maxtuple = brief.maxset = brief.maxfrozenset = 12
brief.maxother = 120


@dataclass(frozen=True, repr=False)
class Verdict:
    outcome: Literal["passed", "failed", "undone"]
    message: str
    help: str = ""  # HTML
    picture: Scene | None = None

    @property
    def passed(self) -> bool:
        return self.outcome == "passed"

    def _ipython_display_(self) -> None:
        from IPython.display import display

        tone = {"passed": "good", "failed": "warn", "undone": "plain"}[self.outcome]
        message = f"<div>{escape(self.message)}</div>"
        html = box(message if self.picture else message + self.help, tone)
        display({"text/html": html, "text/plain": self.message}, raw=True)
        if self.picture:
            display(self.picture)
            display({"text/html": box(self.help, tone)}, raw=True)

    def __repr__(self) -> str:
        return self.message


@dataclass(frozen=True, kw_only=True, repr=False)
class Exercise:
    hints: tuple[str, str]
    explanation: str

    @property
    def help(self) -> str:
        hints = [
            fold(_("Hint {number}").format(number=n), prose(h)) for n, h in enumerate(self.hints, 1)
        ]
        solution = self._solution_html() + prose(self.explanation)
        return "".join([*hints, fold(_("Solution"), solution)])

    def _solution_html(self) -> str:
        return f"<pre>{escape(self._solution_text())}</pre>"

    def _solution_text(self) -> str:
        raise NotImplementedError

    def _undone(self, message: str = "") -> Verdict:
        return Verdict(
            "undone",
            message or _("Not done yet. Write your answer in the cell above and run it."),
            self.help,
        )

    def _failed(self, why: str, picture: Scene | None = None) -> Verdict:
        return Verdict("failed", _("✗ Not yet. {why}").format(why=why), self.help, picture)

    def _passed(self, message: str = "", picture: Scene | None = None) -> Verdict:
        return Verdict("passed", message or _("✓ Right."), self.help, picture)
