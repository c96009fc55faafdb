"""What is said beside a sudoku that is being worked on."""

from gridwidgets.kit.widgets.controls import (
    note,
)
from gridwidgets.language import _, ngettext
from gridwidgets.sudoku.checking import Report
from gridwidgets.sudoku.counting import solutions
from gridwidgets.sudoku.puzzle import Sudoku
from gridwidgets.sudoku.sentences import sentence
from gridwidgets.sudoku.verdicts import Verdict


def on_givens(puzzle: Sudoku) -> str:
    count = len(solutions(puzzle))
    text = ngettext(
        "{givens:,} given. Click a cell and a digit, or paste a puzzle below. "
        "Then press Givens again.",
        "{givens:,} givens. Click a cell and a digit, or paste a puzzle below. "
        "Then press Givens again.",
        puzzle.givens,
    ).format(givens=puzzle.givens)
    heading = (_("No solution"), _("One solution"), _("More than one solution"))[count]
    return note(text, "good" if count == 1 else "warn", heading)


def on_typed(text: str, verdict: Verdict, insisting: bool) -> tuple[Verdict | None, str]:
    """What to draw, and what to say about it."""
    if verdict.statement is None and not insisting:
        return None, note(verdict.error, heading=_("Keep typing…"))
    return verdict, _remark(verdict, f"✗ {text}", _("This follows. Press Enter to add it."))


def on_transcript(report: Report) -> tuple[Verdict | None, str]:
    """The same for the first statement that is refused, or else the last."""
    if not (steps := report.steps):
        return None, note(_("Click a cell and then a digit, or type a statement and press Enter."))
    typed, verdict = next((step for step in steps if step[1].error), steps[-1])
    refused = _("✗ Line {line}: {text}").format(line=typed.line, text=typed.text)
    accepted = _("Solved, and every step is proved!") if report.solved else f"✓ {typed.text}"
    return verdict, _remark(verdict, refused, accepted)


def _remark(verdict: Verdict, refused: str, accepted: str) -> str:
    if verdict.error or not verdict.statement:
        return note(verdict.error, "error", refused[:80])
    text = f"{sentence(verdict.statement)} {verdict.warning}"
    return note(text, "warn" if verdict.warning else "good", accepted[:80])
