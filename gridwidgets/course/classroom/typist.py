"""The desk's tab for typing or pasting puzzles."""

import ipywidgets as w

from gridwidgets.course.classroom.maker import MOST_AT_ONCE, Adder
from gridwidgets.course.classroom.tasks import Task
from gridwidgets.errors import InputError
from gridwidgets.kit.widgets.controls import primary, row
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.language import _, ngettext
from gridwidgets.search.subjects import subjects


class Typist(Panel):
    def __init__(self, add: Adder) -> None:
        super().__init__("typist")
        self._add = add
        self.text = w.Textarea(
            placeholder=_("Paste a sudoku, or a sliding board such as 413/506/278"), rows=11
        )
        self.add_button = primary(self.button(_("Add to the sheet"), self.add, "plus"))
        self.arrange(self.text, row(self.add_button), self.notice)

    def add(self) -> None:
        self.complain("")
        text = self.text.value
        readings = (subject.typed(text) for subject in reversed(subjects()))
        if not text.strip() or not (puzzles := next(filter(None, readings), None)):
            raise InputError(_("Type or paste a sudoku or a sliding board first."))
        if len(puzzles) > MOST_AT_ONCE:
            raise InputError(
                ngettext(
                    "That is {count:,} sudoku. Add at most {most} at a time.",
                    "That is {count:,} sudokus. Add at most {most} at a time.",
                    len(puzzles),
                ).format(count=len(puzzles), most=MOST_AT_ONCE)
            )
        for puzzle in puzzles:
            self._add(Task(puzzle))
        self.text.value = ""
