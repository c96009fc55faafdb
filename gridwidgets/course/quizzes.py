"""A question in the middle of a lesson. Each answer unfolds its own explanation."""

from typing import NamedTuple

from gridwidgets.course.boxes import box, fold, prose
from gridwidgets.words import course as words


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
            verdict, tone = (words.RIGHT, "good") if choice.right else (words.WRONG, "warn")
            folds.append(
                fold(prose(choice.text), box(f"<b>{verdict}</b> {prose(choice.why)}", tone))
            )
        question = f"<b>{words.QUIZ}.</b> {prose(self.question)} <i>{words.PICK}</i>"
        return box(f"<div>{question}</div>\n{''.join(folds)}")

    def __repr__(self) -> str:
        return "\n".join([f"{words.QUIZ}. {self.question}", *(f"- {c.text}" for c in self.choices)])
