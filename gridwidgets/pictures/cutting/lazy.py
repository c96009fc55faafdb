"""Program 9 in the player: what is certain, what is still possible, and what nothing reaches."""

from collections.abc import Iterable, Iterator, Sequence

from gridwidgets.cutting.cuts import letter
from gridwidgets.cutting.guesses import Guess
from gridwidgets.grid.bits import Mask, count
from gridwidgets.pictures import palette, strokes
from gridwidgets.pictures.cutting.generic import CuttingView
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.shapes import coloured
from gridwidgets.search import Step
from gridwidgets.words import later_programs as words
from gridwidgets.words import many
from gridwidgets.words.pictures import short_motion_name

CHOICES = "motion", "extend", "take", "refuse"
DEAD_ENDS = "gap", "scattered", "uneven"


class LazyView(CuttingView):
    counters = words.LAZY_COUNTERS
    pruning = frozenset(["cramped", "overlap", "unreached", "pocket", "unfair", "known"])
    quiet_until_counted = True

    def scene(self, step: Step) -> Scene:
        shape, cells = self.puzzle.shape, self.puzzle.grid.cells
        match step:
            case "offers", _:
                return self.opening()
            case "no copy", (laid, cell):
                return coloured(shape, map(cells, laid), faulty=cells(cell))
            case kind, (Guess() as guess, marked) if kind in self.pruning:
                crosses = strokes.crosses(cells(marked) if kind == "overlap" else (), palette.INK)
                return self.guess_scene(guess, faulty=marked).plus([crosses])
            case _, (Guess() as guess, cell):
                rings = [strokes.ring(c) for c in cells(cell)] if count(cell) == 1 else []
                return self.guess_scene(guess).plus(rings)
        return super().scene(step)

    def guess_scene(self, guess: Guess, faulty: Mask = 0) -> Scene:
        """Solid cells are certain. A dot in a part's colour is a cell that it might yet hold."""
        cells, (moves, laid, possible) = self.puzzle.grid.cells, guess
        for move in moves:
            laid, possible = laid & move.domain, possible & move.domain
        parts = Guess(moves, laid, possible).parts()
        scene = coloured(self.puzzle.shape, map(cells, parts), faulty=cells(faulty))
        maybes = Guess(moves, possible & ~laid, 0).parts()
        empty = self.puzzle.grid.whole
        for part in parts:
            empty &= ~part
        for index, maybe in enumerate(maybes):
            # Each part has its own spot in a cell, so that rival claims all show.
            x, y = (
                (0.28, 0.72, 0.72, 0.28, 0.5)[index % 5],
                (0.28, 0.72, 0.28, 0.72, 0.5)[index % 5],
            )
            spots = [(r + y - 0.5, c + x - 0.5) for r, c in cells(maybe & empty)]
            dots = (
                strokes.dots(spots, palette.INK, 0.36),
                strokes.dots(spots, palette.part_colour(index), 0.3),
            )
            scene = scene.plus(dots)
        return scene

    def caption(self, step: Step, number: int) -> str:
        text, size = words.LAZY[step.kind], self.puzzle.size
        match step:
            case "offers", motions:
                return text.format(motions=many(motions, "motion"))
            case "motion", (guess, cell):
                motion = short_motion_name(guess.moves[-1].motion)
                text = text if cell else words.ANY_MOTION
                return text.format(part=letter(len(guess.moves)), motion=motion)
            case "take" | "refuse", (guess, cell):
                text = text if count(cell) == 1 else words.ALL_MOTIONS
                return text.format(has=count(guess.laid), size=size)
            case "lay", laid:
                return text.format(part=letter(len(laid) - 1))
        return text.format(size=size)

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        above: list[Guess] = []
        packing = False
        for kind, state in steps:
            ends = kind in ("found", "again") and not packing
            packing = kind == "candidate" or (packing and kind not in CHOICES)
            if kind in CHOICES + DEAD_ENDS or ends:
                guess = (
                    Guess(above[-1].moves if above else (), state[0], state[0])
                    if ends
                    else state[0]
                )
                while above and not _leads_to(above[-1], guess):
                    above.pop()
                above += [guess] if kind in CHOICES else []
                yield [len(above) + (kind not in CHOICES)]
            else:
                yield [len(above) + len(state) - 1] if kind == "lay" else []


def _leads_to(earlier: Guess, later: Guess) -> bool:
    same_motions = later.moves[: len(earlier.moves)] == earlier.moves
    return same_motions and not (earlier.laid & ~later.laid or later.possible & ~earlier.possible)


VIEW = LazyView
