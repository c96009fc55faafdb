"""A question in the middle of a lesson. Each answer unfolds its own explanation."""

from typing import NamedTuple

from gridwidgets.course.exercises.boxes import box, fold, prose
from gridwidgets.language import _


class Choice(NamedTuple):
    text: str
    why: str
    right: bool = False


class Quiz:
    def __init__(self, question: str, *choices: Choice) -> None:
        self.question, self.choices = question, choices

    @property
    def answer(self) -> str:
        return next(choice.text for choice in self.choices if choice.right)

    def _repr_html_(self) -> str:
        folds = []
        for choice in self.choices:
            verdict, tone = (
                (_("✓ Right."), "good") if choice.right else (_("✗ Not this one."), "warn")
            )
            folds.append(
                fold(prose(choice.text), box(f"<b>{verdict}</b> {prose(choice.why)}", tone))
            )
        heading, advice = _("Quiz."), _("Decide first, then click your answer.")
        question = f"<b>{heading}</b> {prose(self.question)} <i>{advice}</i>"
        return box(f"<div>{question}</div>\n{''.join(folds)}")

    def __repr__(self) -> str:
        heading = _("Quiz.")
        return "\n".join([f"{heading} {self.question}", *(f"- {c.text}" for c in self.choices)])
