"""Program 6 in the player: each model, and the clause that it provokes."""

from collections.abc import Iterable, Iterator, Sequence

from gridwidgets.cutting.clauses import Claims, Clause, no_island, not_again
from gridwidgets.cutting.cuts import letter
from gridwidgets.grid.bits import count
from gridwidgets.pictures import strokes
from gridwidgets.pictures.cutting.generic import CuttingView
from gridwidgets.pictures.layout import panels
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.shapes import coloured
from gridwidgets.search import Step
from gridwidgets.words import later_programs as words
from gridwidgets.words import many

MOST_CLAIMS_SHOWN = 7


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
        names.append(words.NOT * (claim < 0) + name)
    return words.OR.join(names + ["…"] * (len(clause) > most))


class SatView(CuttingView):
    counters = words.SAT_COUNTERS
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
            [self.thumbnail(step)], [words.NEW_CLAUSE.format(clause=spelt(claims, clause))]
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
        text = words.SAT[step.kind]
        match step:
            case "offers", motions:
                return text.format(motions=many(motions, "motion"))
            case "clauses", (group, written):
                return text.format(rule=words.RULES[group], clauses=many(written, "clause"))
            case "thinking", conflicts:
                return text.format(conflicts=many(conflicts, "conflict"))
        return text

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        """The solver's own tree is hidden inside it. Only its models show."""
        return ([1] * (step.kind in ("island", "found")) for step in steps)


VIEW = SatView
