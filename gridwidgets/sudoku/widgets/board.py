"""A sudoku on which every move is a statement."""

from functools import partial

import ipywidgets as w
import traitlets

from gridwidgets.draw.scene import Scene
from gridwidgets.errors import InputError
from gridwidgets.grid import Cell
from gridwidgets.kit.views.view import Tone
from gridwidgets.kit.widgets.controls import (
    note,
    on_enter,
    pair,
    primary,
    row,
    set_visible,
    styled,
    tick_box,
)
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.kit.widgets.pen import Pen
from gridwidgets.kit.widgets.surface import Surface
from gridwidgets.language import _, ngettext
from gridwidgets.sudoku.article import ARTICLE
from gridwidgets.sudoku.checking import Transcript, check, judge_until_refused
from gridwidgets.sudoku.counting import solutions
from gridwidgets.sudoku.geometry import DIGITS
from gridwidgets.sudoku.grading import hint
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.phrasing import placing
from gridwidgets.sudoku.pictures import knowledge_scene, verdict_scene
from gridwidgets.sudoku.printing import long_form
from gridwidgets.sudoku.puzzle import Sudoku, SudokuLike
from gridwidgets.sudoku.sentences import sentence
from gridwidgets.sudoku.verdicts import Verdict


class SudokuBoard(Panel):
    """`value` is the transcript so far, `puzzle` the givens, and `report` the checker's view.

    Args:
        puzzle: Anything that `Sudoku.parse` reads.
        transcript: Statements that are already made.
        language: "placement" or "worktable", for what a click writes.
        typed: A statement that waits in the box.

    Raises:
        InputError: The puzzle cannot be read, or there is no such language.
    """

    value = traitlets.Unicode(read_only=True)
    puzzle = traitlets.Instance(Sudoku, read_only=True)

    def __init__(
        self,
        puzzle: SudokuLike = ARTICLE,
        transcript: str = "",
        *,
        language: str = "placement",
        typed: str = "",
    ) -> None:
        given = Transcript(puzzle, transcript, language)
        super().__init__("sudoku-board")
        self.selected: int | None = None
        self._hints = 0  # given since the last change
        self._earlier: list[tuple[Sudoku, str]] = []
        self.surface = Surface(460, 460, "pickable")
        Pen(self.surface, self.guarded(self._select))
        self.status = styled(w.HTML(), "status")
        self.entry = styled(w.Text(typed, placeholder=_example(language)), "text", "grow")
        self.add_button = primary(self.button(_("Add"), self.add, "check"))
        self.digit_buttons = [
            styled(self.button(str(d), partial(self.press, d)), "tile") for d in DIGITS
        ]
        self.erase_button = self.button(_("Erase"), partial(self.press, 0))
        self.undo_button = self.button(_("Undo"), self.undo, "undo")
        self.hint_button = self.button(_("Hint"), self.hint, "lightbulb-o")
        self.givens_button = w.ToggleButton(
            description=_("Givens"),
            tooltip=_("Change the puzzle: click a cell and a digit, or paste one"),
        )
        self.table = tick_box(_("Work table"), language == "worktable")
        options = [(_("Placement language"), "placement"), (_("Work-table language"), "worktable")]
        self.language = w.Dropdown(options=options, value=language)
        self.transcript = w.Textarea(
            rows=7, placeholder=_("Your transcript grows here. You can edit it, or paste one.")
        )
        self.givens = w.Textarea(rows=12)
        for control in self.entry, self.table, self.givens_button:
            self.on_change(control, lambda __: self._show())
        on_enter(self.entry, self.guarded(self.add))
        self.on_change(self.language, self._switch_language)
        self.on_change(self.transcript, lambda text: self.load(self.puzzle, text))
        self.on_change(self.givens, self._read_givens)
        self._entry_row = row(self.entry, self.add_button)
        beside = [
            self.status,
            self._entry_row,
            row(*self.digit_buttons, self.erase_button),
            styled(
                row(self.undo_button, self.hint_button, self.givens_button, self.table), "tools"
            ),
            self.language,
            self.transcript,
            self.givens,
            self.notice,
        ]
        self.arrange(pair(self.surface, *beside))
        self._take(given.sudoku, given.text)

    @property
    def title(self) -> str:
        return _("A sudoku to reason on")

    def still(self) -> Scene:
        return self.surface.scene

    def load(self, puzzle: SudokuLike, transcript: str = "") -> None:
        """Undo brings back what this replaces."""
        given = Transcript(puzzle, transcript)
        self._earlier.append((self.puzzle, self.value))
        self._take(given.sudoku, given.text)

    def add(self, text: str | None = None) -> None:
        """Move the typed statements to the transcript, unless one of them is refused."""
        if text is not None:
            self.entry.value = text
        typed = self._typed()
        if typed and not typed[1].error:
            text = "\n".join(filter(None, [self.value.rstrip(), self.entry.value.strip()]))
            with self.setting():
                self.entry.value = ""
            self.selected = None
            self.load(self.puzzle, text)
        else:
            self._show(insisting=True)

    def press(self, digit: int) -> None:
        """Put a digit in the selected cell, by writing the statement that does so."""
        if self.selected is None:
            raise InputError(_("Click a cell first."))
        if self.givens_button.value:
            digits = list(self.puzzle.digits)
            digits[self.selected] = digit
            self.load(digits, self.value)
        else:
            known = self.report.known
            self.add(long_form(placing(known, self.selected, digit, self.language.value)))

    def undo(self) -> None:
        if self._earlier:
            self._take(*self._earlier.pop())
        elif self.report.steps:
            self._take(self.puzzle, self.value[: self.report.steps[-1][0].start].rstrip())

    def hint(self) -> None:
        """Each press gives away more. The third types the statement."""
        if not (advice := hint(self.puzzle, self.value, self.language.value)):
            return
        self.complain("")
        self._hints = number = min(3, self._hints + 1)
        if number == 3:
            self.entry.value = advice.statement
        else:
            text = " ".join(advice[:number])
            self.status.value = note(text, heading=_("Hint {number} of 3").format(number=number))

    def _take(self, puzzle: Sudoku, text: str) -> None:
        self.report, self._hints = check(puzzle, text), 0
        with self.setting():
            if self.transcript.value != text:
                self.transcript.value = text
            if not _reads_as(self.givens.value, puzzle):
                self.givens.value = str(puzzle)
        self.set_trait("puzzle", puzzle)
        self.set_trait("value", text)
        self._show()

    def _read_givens(self, text: str) -> None:
        try:
            self.load(text, self.value)
        except InputError as error:
            raise InputError(_("{error} The puzzle is unchanged.").format(error=error)) from None

    def _switch_language(self, name: str) -> None:
        self.entry.placeholder = _example(name)
        self.table.value = name == "worktable"

    def _select(self, cell: Cell) -> None:
        if all(number in range(9) for number in cell):
            self.selected = 9 * cell[0] + cell[1]
            self._show()

    def _typed(self) -> tuple[str, Verdict] | None:
        return judge_until_refused(self.report.known, self.entry.value)

    def _show(self, insisting: bool = False) -> None:
        editing, table = self.givens_button.value, self.table.value
        self.complain("")
        for control in self.givens, self.erase_button:
            set_visible(control, editing)
        for control in self.transcript, self._entry_row, self.language:
            set_visible(control, not editing)
        self.undo_button.disabled = not self._earlier and not self.report.steps
        self.hint_button.disabled = editing or self.report.solved
        if editing:
            count = len(solutions(self.puzzle))
            text = ngettext(
                "{givens:,} given. Click a cell and a digit, or paste a puzzle below. "
                "Then press Givens again.",
                "{givens:,} givens. Click a cell and a digit, or paste a puzzle below. "
                "Then press Givens again.",
                self.puzzle.givens,
            ).format(givens=self.puzzle.givens)
            tone: Tone = "good" if count == 1 else "warn"
            self.status.value = note(
                text,
                tone,
                (_("No solution"), _("One solution"), _("More than one solution"))[count],
            )
            self.surface.show(knowledge_scene(Knowledge(self.puzzle), table, None, self.selected))
            return
        verdict, self.status.value = self._comment(insisting)
        if verdict:
            self.surface.show(verdict_scene(verdict, table, self.selected))
        else:
            self.surface.show(knowledge_scene(self.report.known, table, None, self.selected))

    def _comment(self, insisting: bool) -> tuple[Verdict | None, str]:
        """What to draw, and what to say about it."""
        if typed := self._typed():
            text, verdict = typed
            if verdict.statement is None and not insisting:
                return None, note(verdict.error, heading=_("Keep typing…"))
            return verdict, _remark(verdict, f"✗ {text}", _("This follows. Press Enter to add it."))
        steps = self.report.steps
        if not steps:
            return None, note(
                _("Click a cell and then a digit, or type a statement and press Enter.")
            )
        typed_in, verdict = next((step for step in steps if step[1].error), steps[-1])
        text = typed_in.text
        refused = _("✗ Line {line}: {text}").format(line=typed_in.line, text=text)
        accepted = _("Solved, and every step is proved!") if self.report.solved else f"✓ {text}"
        drawn = verdict if self.selected is None else None
        return drawn, _remark(verdict, refused, accepted)


def _example(language: str) -> str:
    statement = "I8(9)" if language == "worktable" else "B4C3G7:P>A8-3"
    return _("Type a statement, such as {statement}").format(statement=statement)


def _remark(verdict: Verdict, refused: str, accepted: str) -> str:
    if verdict.error or not verdict.statement:
        return note(verdict.error, "error", refused[:80])
    text = f"{sentence(verdict.statement)} {verdict.warning}"
    return note(text, "warn" if verdict.warning else "good", accepted[:80])


def _reads_as(text: str, puzzle: Sudoku) -> bool:
    try:
        return Sudoku.parse(text) == puzzle
    except InputError:
        return False
