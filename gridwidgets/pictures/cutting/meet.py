"""Program 8 in the player: a half-set of motions beside a fingerprint."""

from collections.abc import Iterable, Iterator, Sequence

from gridwidgets.cutting.halves import Fingerprint, Half
from gridwidgets.grid.bits import Mask
from gridwidgets.pictures import palette, strokes
from gridwidgets.pictures.cutting.generic import CuttingView
from gridwidgets.pictures.layout import panels
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.shapes import coloured
from gridwidgets.search import Step
from gridwidgets.words import later_programs as words
from gridwidgets.words import many
from gridwidgets.words.pictures import short_motion_name


class MeetView(CuttingView):
    counters = words.MEET_COUNTERS
    pruning = frozenset(["miss"])
    frames_per_row = 2

    def scene(self, step: Step) -> Scene:
        match step:
            case "file", (half, _) if half.prints:
                fingerprint, caption = half.prints[0], words.ITS_PRINT
            case "match" | "twice" | "miss", (half, matches) if half.prints:
                a, cells = half.prints[0]
                fingerprint = matches[0] if matches else (a, self.puzzle.grid.whole - a - cells)
                caption = words.WANTED
            case _:
                return self.thumbnail(step)
        scenes = [self.half_scene(half, fingerprint[0]), self.print_scene(fingerprint)]
        return panels(scenes, [words.THE_HALF, caption], per_row=2)

    def thumbnail(self, step: Step) -> Scene:
        match step:
            case ("start", Half() as half) | (_, (Half() as half, _)) if half.prints:
                return self.half_scene(half, half.prints[0][0])
            case "carry", (move, _):
                start = min(self.puzzle.shape.cells)
                dots = strokes.dots(self.puzzle.grid.cells(move.domain), palette.VERMILION, 0.22)
                return coloured(self.puzzle.shape, [[start], [move.motion(start)]]).plus([dots])
            case "part" | "found", _:
                return super().scene(step)
        return self.opening()

    def half_scene(self, half: Half, a: Mask) -> Scene:
        parts = [a, *(carrier.images[a] for carrier in half.carriers)]
        return coloured(self.puzzle.shape, map(self.puzzle.grid.cells, parts))

    def print_scene(self, fingerprint: Fingerprint) -> Scene:
        """It does not say how the covered cells are shared out, so they have one colour."""
        a, covered = map(self.puzzle.grid.cells, fingerprint)
        shaded = strokes.fill(covered, palette.INK, alpha=0.6), strokes.outline(covered)
        return coloured(self.puzzle.shape, [a]).plus(shaded)

    def caption(self, step: Step, number: int) -> str:
        text = words.MEET[step.kind]
        match step:
            case "offers", motions:
                return text.format(motions=many(motions, "motion"))
            case "carry", (move, parts):
                return text.format(motion=short_motion_name(move.motion), parts=many(parts, "part"))
            case "start", (carriers, prints):
                motions, parts = many(len(carriers), "motion"), many(len(prints), "part")
                return text.format(motions=motions, parts=parts)
            case "file", (half, size):
                return text.format(prints=many(len(half.prints), "fingerprint"), size=size)
        return text

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        depth = 0
        for kind, state in steps:
            if kind in ("start", "file", "match", "twice", "miss"):
                depth = len((state if kind == "start" else state[0]).carriers)
                yield [depth] * bool(depth)
            else:
                yield [depth + 1] * (kind == "found")


VIEW = MeetView
