"""What is said beside a board that is being played."""

from collections.abc import Sequence

from gridwidgets.kit.widgets.controls import note
from gridwidgets.language import _, ngettext
from gridwidgets.sliding.board import Board
from gridwidgets.sliding.coach import Coach
from gridwidgets.sliding.parity import parity
from gridwidgets.sliding.solution import Solution


def status(boards: Sequence[Board], coach: Coach, editing: bool, hinting: bool) -> str:
    """`boards` is the game so far."""
    start, board, made = boards[0], boards[-1], len(boards) - 1
    found = parity(board, coach.goal)
    if editing or not found.solvable:
        heading = _("Solvable") if found.solvable else _("Unsolvable")
        advice = _("Click two tiles to swap them.") if editing else ""
        return note(f"{found.explanation} {advice}", "good" if found.solvable else "warn", heading)
    if (best := coach.plans.get(start)) and best.optimal:
        fewest, text = len(best.moves), _("The fewest possible is {moves:,}.")
    else:
        fewest, text = coach.at_least(start), _("The fewest possible is at least {moves:,}.")
    text = text.format(moves=fewest)
    if board == coach.goal and not made:
        return note(_("This is the goal. Press Shuffle."))
    if board == coach.goal:
        heading = ngettext("Solved in {moves:,} move!", "Solved in {moves:,} moves!", made)
        text = _("Nobody can do better.") if made == fewest else text
        return note(text, "good", heading.format(moves=made))
    if hinting:
        text = _hint(plan) if (plan := coach.plans.get(board)) else _("Thinking…")
    elif not made:
        text += " " + _("Click a tile next to the blank.")
    heading = ngettext("{moves:,} move made", "{moves:,} moves made", made)
    return note(text, heading=heading.format(moves=made))


def _hint(plan: Solution) -> str:
    tile, moves = plan.moves[0], len(plan.moves)
    if plan.optimal:
        return ngettext(
            "Slide {tile}. From here the shortest way takes {moves:,} move.",
            "Slide {tile}. From here the shortest way takes {moves:,} moves.",
            moves,
        ).format(tile=tile, moves=moves)
    return ngettext(
        "Slide {tile}. From here the hand method takes {moves:,} move; there may be a shorter way.",
        "Slide {tile}. From here the hand method takes {moves:,} moves; "
        "there may be a shorter way.",
        moves,
    ).format(tile=tile, moves=moves)
