"""Counting half turns."""

from gridwidgets.cutting.programs.half_turns.tuned import half_turns, symmetry_to_sweep
from gridwidgets.cutting.programs.half_turns.view import HalfTurnsView
from gridwidgets.language import N_, _
from gridwidgets.search import Program

HALF_TURNS = Program(
    half_turns,
    title=N_("Counting half turns"),
    objection=lambda puzzle: (
        None
        if symmetry_to_sweep(puzzle)
        else _(
            "only halves a connected shape without marks, up to 14 cells wide, "
            "that is the same upside down"
        )
    ),
    trusted=True,
    view=HalfTurnsView,
)
