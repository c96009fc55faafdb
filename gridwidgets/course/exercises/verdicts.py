"""What a check says about an answer."""

from dataclasses import dataclass
from typing import Literal

from gridwidgets.course.exercises.boxes import box
from gridwidgets.draw.scene import Scene
from gridwidgets.text.markup import escape


@dataclass(frozen=True, repr=False)
class Verdict:
    """It is true only if the answer passed."""

    outcome: Literal["passed", "failed", "undone"]
    message: str
    help: str = ""  # HTML
    picture: Scene | None = None
    earlier: str = ""  # HTML about the answers that are kept

    @property
    def passed(self) -> bool:
        return self.outcome == "passed"

    def __bool__(self) -> bool:
        return self.passed

    def _ipython_display_(self) -> None:
        from IPython.display import display

        tone = {"passed": "good", "failed": "warn", "undone": "plain"}[self.outcome]
        message = f"<div>{escape(self.message)}</div>{self.earlier}"
        html = box(message if self.picture else message + self.help, tone)
        display({"text/html": html, "text/plain": self.message}, raw=True)
        if self.picture:
            display(self.picture)
            display({"text/html": box(self.help, tone)}, raw=True)

    def __repr__(self) -> str:
        return self.message
