"""Program 6 in the player: each model, and the clause that it provokes."""

from collections.abc import Iterable, Iterator, Sequence

from gridwidgets.cutting.programs.sat.clauses import Claims, Clause, no_island, not_again
from gridwidgets.cutting.programs.view import CuttingView, offers_caption
from gridwidgets.draw import strokes
from gridwidgets.draw.layout import panels
from gridwidgets.draw.scene import Scene
from gridwidgets.grid.bits import count
from gridwidgets.grid.letters import letter
from gridwidgets.grid.pictures import coloured
from gridwidgets.language import N_, _, ngettext
from gridwidgets.search import Step

MOST_CLAIMS_SHOWN = 7

RULES = {
    "one_part_each": N_("Every cell is in exactly one part"),
    "some_motion": N_("Every part after A has a motion"),
    "true_copies": N_("A part holds just the images of A"),
    "names_in_order": N_("Parts are named in reading order"),
    "fair_marks": N_("No part has too many marks"),
}


def spelt(claims: Claims, clause: Clause, most: int = MOST_CLAIMS_SHOWN) -> str:
    """A7 claims that cell 7 is in part A, and B:m3 that part B uses motion 3."""
    names = []
    for claim in clause[:most]:
        if abs(claim) <= claims.about_cells:
            part, cell = claims.meaning(claim)
            name = f"{letter(part)}{count(claims.puzzle.grid.whole & cell - 1) + 1}"
        else:
            part, motion = divmod(abs(claim) - claims.about_cells - 1, len(claims.moves))
            name = f"{letter(part + 1)}:m{motion + 1}"
        names.append(_("not {claim}").format(claim=name) if claim < 0 else name)
    return _(" or ").join(names + ["…"] * (len(clause) > most))


class SatView(CuttingView):
    counters = {
        "offers": N_("lists of motions"),
        "clauses": N_("batches of clauses"),
        "thinking": N_("pauses for breath"),
        "island": N_("islands forbidden"),
        "no model": N_("proofs of no more"),
    }
    pruning = frozenset(["island"])

    def opening(self) -> Scene:
        return coloured(self.puzzle.shape, numbers=True)

    def scene(self, step: Step) -> Scene:
        claims = Claims(self.puzzle, ())
        if step.kind == "island":
            clause = next(no_island(claims, step.state[1]))
        elif step.kind == "found":
            clause = not_again(claims, step.state)
        else:
            return self.opening()
        return panels(
            [self.thumbnail(step)], [_("New: {clause}").format(clause=spelt(claims, clause))]
        )

    def thumbnail(self, step: Step) -> Scene:
        shape, grid = self.puzzle.shape, self.puzzle.grid
        match step:
            case "island", (parts, island):
                shore = grid.cells(grid.around(island) & grid.whole & ~island)
                faulty = grid.cells(island)
                scene = coloured(shape, map(grid.cells, parts), numbers=True, faulty=faulty)
                return scene.plus([strokes.dots(shore, size=0.16)])
            case "found", parts:
                return coloured(shape, map(grid.cells, parts), numbers=True)
        return self.opening()

    def caption(self, step: Step, number: int) -> str:
        match step:
            case "offers", motions:
                return offers_caption(motions)
            case "clauses", (group, written):
                return ngettext(
                    "{rule}: {clauses:,} clause so far.",
                    "{rule}: {clauses:,} clauses so far.",
                    written,
                ).format(rule=RULES[group], clauses=written)
            case "thinking", conflicts:
                return ngettext(
                    "No model yet, after {conflicts:,} conflict. The solver has learnt from each, "
                    "and goes on.",
                    "No model yet, after {conflicts:,} conflicts. The solver has learnt from each, "
                    "and goes on.",
                    conflicts,
                ).format(conflicts=conflicts)
            case "island", _:
                return _(
                    "A model, but the hatched island of A is cut off. "
                    "Each of its cells gets a clause."
                )
            case "found", _:
                return _(
                    "A model with A in one piece: a cut! Add a clause that forbids it, "
                    "and ask again."
                )
        return _("No model is left, so there are no more cuts.")

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        """The solver's own tree is hidden inside it. Only its models show."""
        return ([1] * (step.kind in ("island", "found")) for step in steps)
