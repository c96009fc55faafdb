"""Program 8 in the player: a half-set of motions beside a fingerprint."""

from collections.abc import Iterable, Iterator, Sequence

from gridwidgets.cutting.programs.meet.halves import Fingerprint, Half
from gridwidgets.cutting.programs.view import CuttingView, offers_caption
from gridwidgets.draw import palette, strokes
from gridwidgets.draw.layout import panels
from gridwidgets.draw.scene import Scene
from gridwidgets.grid.bits import Mask
from gridwidgets.grid.motion_pictures import motion_form
from gridwidgets.grid.pictures import coloured
from gridwidgets.language import N_, _, ngettext, plural
from gridwidgets.search import Step


class MeetView(CuttingView):
    counters = {
        "part": N_("parts listed"),
        "offers": N_("lists of motions"),
        "carry": N_("motions prepared"),
        "start": N_("starts"),
        "file": N_("small halves filed"),
        "miss": N_("no partner"),
        "twice": N_("out of order"),
        "match": N_("partner found"),
    }
    pruning = frozenset(["miss"])
    frames_per_row = 2

    def scene(self, step: Step) -> Scene:
        match step:
            case "file", (half, _) if half.prints:
                fingerprint, caption = half.prints[0], _("Its fingerprint")
            case "match" | "twice" | "miss", (half, matches) if half.prints:
                a, cells = half.prints[0]
                fingerprint = matches[0] if matches else (a, self.puzzle.grid.whole - a - cells)
                caption = _("The fingerprint wanted")
            case _:
                return self.thumbnail(step)
        scenes = [self.half_scene(half, fingerprint[0]), self.print_scene(fingerprint)]
        return panels(scenes, [_("The half"), caption], per_row=2)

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
        match step:
            case "part", _:
                return _("Listing what part A could be.")
            case "offers", motions:
                return offers_caption(motions)
            case "carry", (move, parts):
                return ngettext(
                    "A {motion:slide|half turn|quarter turn|flip|glide} gives a new copy of "
                    "{parts:,} part.",
                    "A {motion:slide|half turn|quarter turn|flip|glide} gives a new copy of "
                    "{parts:,} parts.",
                    parts,
                ).format(motion=motion_form(move.motion), parts=parts)
            case "start", (carriers, prints):
                return _(
                    "A start, with {motions:# motion|# motions}. "
                    "It carries {parts:# part|# parts} without overlap."
                ).format(motions=plural(len(carriers)), parts=plural(len(prints)))
            case "file", (half, size):
                return ngettext(
                    "A small half. File it under {prints:,} fingerprint; "
                    "the table now has {size:,}.",
                    "A small half. File it under {prints:,} fingerprints; "
                    "the table now has {size:,}.",
                    len(half.prints),
                ).format(prints=len(half.prints), size=size)
            case "miss", _:
                return _("A large half. Nothing in the table covers just what it leaves: rejected.")
            case "match", _:
                return _("A large half. The table has a partner that covers just what it leaves.")
            case "twice", _:
                return _(
                    "It has a partner, but their motions are out of order. "
                    "Another split gives this cut."
                )
        return _("The two halves fit together: a cut!")

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        depth = 0
        for kind, state in steps:
            if kind in ("start", "file", "match", "twice", "miss"):
                depth = len((state if kind == "start" else state[0]).carriers)
                yield [depth] * bool(depth)
            else:
                yield [depth + 1] * (kind == "found")
