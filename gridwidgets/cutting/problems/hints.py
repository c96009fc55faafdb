"""Hints towards a cut that fits what a pupil has painted."""

from collections.abc import Mapping
from typing import NamedTuple

from gridwidgets.cutting.cuts import Cut
from gridwidgets.cutting.problems.making import needs_flip
from gridwidgets.grid import Cell, Cells
from gridwidgets.language import _, ngettext

Painting = Mapping[Cell, int]  # the index of each painted cell's part


class Hint(NamedTuple):
    text: str
    edge: tuple[Cell, Cell] | None = None  # the cells on its two sides
    part: Cells | None = None


def fits(cut: Cut, painting: Painting) -> bool:
    """Could the painting be finished as this cut? The pupil's letters need not be the cut's."""
    owner = _owners(cut)
    pairs = {(colour, owner[cell]) for cell, colour in painting.items()}
    return len(pairs) == len({colour for colour, __ in pairs}) == len({part for __, part in pairs})


def hints(cut: Cut, painting: Painting) -> list[Hint]:
    """Each gives away more than the one before."""
    owner = _owners(cut)
    edges = [
        ((r, c), other)
        for r, c in cut.shape
        for other in [(r, c + 1), (r + 1, c)]
        if other in owner and owner[other] != owner[r, c]
    ]
    # An edge with paint on both sides is no news. One with paint on one side is the most useful.
    edges.sort(key=lambda edge: (1, 0, 2)[sum(cell in painting for cell in edge)])
    return [
        Hint(
            ngettext(
                "Every part has {cells:,} cell.", "Every part has {cells:,} cells.", len(cut[0])
            ).format(cells=len(cut[0]))
        ),
        Hint(
            _("At least one part is flipped over.")
            if needs_flip(cut)
            else _("No part needs to be flipped over.")
        ),
        *[Hint(_("The cut runs along the red edge."), edge) for edge in edges[:1]],
        Hint(_("Every part has this shape."), part=cut[0]),
    ]


def _owners(cut: Cut) -> dict[Cell, int]:
    return {cell: index for index, part in enumerate(cut) for cell in part}
