"""Program 5 in the player: which filter threw a set of motions out, and why."""

from collections.abc import Sequence

from gridwidgets.cutting.programs.filters.colour_sums import Weighting
from gridwidgets.cutting.programs.filters.tuned import Choice, Twin, unreached
from gridwidgets.cutting.programs.motions.view import MotionsView, named
from gridwidgets.draw import palette, strokes
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Shape
from gridwidgets.grid.bits import Mask, count
from gridwidgets.grid.motion_pictures import motion_form, motion_signs
from gridwidgets.grid.pictures import coloured
from gridwidgets.language import N_, _, ngettext, plural
from gridwidgets.search import Step


class FiltersView(MotionsView):
    counters = {
        "keep": N_("starts kept"),
        "partial": N_("starts resumed"),
        "region": N_("common region"),
        "symmetry": N_("symmetries"),
        "colours": N_("colour vectors"),
        "motions": N_("sets let through"),
        "forced": N_("forced packets"),
        "rarest": N_("rarest cell"),
        "remembered": N_("remembered"),
        "lay": N_("other packets"),
        "scattered": N_("not connected"),
        "unfair": N_("unfair marks"),
        "gap": N_("no packet fits"),
        "again": N_("cuts met again"),
    }
    pruning = MotionsView.pruning | {"region", "symmetry", "colours", "remembered"}

    laying = frozenset(["lay", "forced", "rarest"])

    def can_happen(self, kind: str) -> bool:
        return self.puzzle.parts > 2 if kind in ("keep", "partial") else super().can_happen(kind)

    def scene(self, step: Step) -> Scene:
        match step:
            case "keep" | "partial", choice:
                return self.motions_scene(*choice)
            case "region", choice:
                return self.motions_scene(choice.moves, choice.region, self._unreached(choice))
            case "symmetry", (choice, symmetry):
                scene = self.motions_scene(choice.moves, choice.region, signs=False)
                return scene.plus(motion_signs(symmetry, min(self.puzzle.shape.cells), scene))
            case "colours", (choice, weighting):
                return self._weights_scene(choice, weighting)
            case "remembered", cover:
                return self.cover_scene(cover, faulty=cover.empty)
        return super().scene(step)

    def caption(self, step: Step, number: int) -> str:
        size = self.puzzle.size
        match step:
            case "keep" | "partial", choice:
                return _on_a_start(step.kind, choice)
            case "region", choice if self._unreached(choice):
                return _(
                    "Common region: neither it nor its images reach the hatched cells. Thrown out."
                )
            case "region", choice:
                cells = count(choice.region)
                return ngettext(
                    "Common region: only {cells:,} cell could be in A, which needs {size}. "
                    "Thrown out.",
                    "Common region: only {cells:,} cells could be in A, which needs {size}. "
                    "Thrown out.",
                    cells,
                ).format(cells=cells, size=size)
            case "symmetry", (_, symmetry):
                return _(
                    "Symmetry: this {motion:slide|half turn|quarter turn|flip|glide} of the shape "
                    "makes it a set already tried. Skipped."
                ).format(motion=motion_form(symmetry))
            case "colours", (_, weighting):
                total = sum(map(weighting.weight, self.puzzle.shape))
                return _(
                    "Colours: every packet adds up to a multiple of {modulus}, "
                    "but the shape to {total}. Thrown out."
                ).format(modulus=weighting.modulus, total=total)
            case "forced", cover:
                return ngettext(
                    "Forced: lay {packets:,} packet with no rival for some cell. "
                    "That makes {has} of {size}.",
                    "Forced: lay {packets:,} packets with no rival for some cell. "
                    "That makes {has} of {size}.",
                    count(cover.latest),
                ).format(packets=count(cover.latest), has=count(cover.laid), size=size)
            case "rarest", cover:
                return _(
                    "Lay the ringed packet, to cover the cell with fewest options: {has} of {size}."
                ).format(has=count(cover.laid), size=size)
            case "remembered", _:
                return _("Remembered: the same leftover has already failed. Pruned.")
            case "again", _:
                return _("This cut has been reported already.")
            case "found", Twin():
                return _("A symmetry of the shape turns that cut into this one, for free.")
        return super().caption(step, number)

    @property
    def set_depth(self) -> int:
        return max(1, self.puzzle.parts - 1)

    def choice_depths(self, step: Step) -> Sequence[int]:
        if step.kind in ("partial", "region"):
            return [len(step.state.moves)]
        return [self.set_depth] * (step.kind in ("motions", "symmetry", "colours"))

    def _unreached(self, choice: Choice) -> Mask:
        """A region that is large enough fails only by leaving cells out."""
        return unreached(self.puzzle, choice) if count(choice.region) >= self.puzzle.size else 0

    def _weights_scene(self, choice: Choice, weighting: Weighting) -> Scene:
        """Every cell's weight, with the first packet as a sample."""
        shape, start = self.puzzle.shape, min(self.puzzle.shape.cells)
        packet = [[start], *([move.motion(start)] for move in choice.moves)]
        plain = Shape(shape.cells)  # the weights take the marks' place
        weights = {cell: str(weighting.weight(cell)) for cell in shape}
        zero = {cell: text for cell, text in weights.items() if text == "0"}
        other = {cell: text for cell, text in weights.items() if text != "0"}
        return (
            coloured(plain, packet, letters=False)
            .padded(0.4)
            .plus([strokes.labels(zero, 0.4, palette.PENCIL), strokes.labels(other, bold=True)])
        )


def _on_a_start(kind: str, choice: Choice) -> str:
    motions = named(choice.moves)
    if kind == "keep" and motions:
        text = _(
            "With {motions:a slide|a half turn|a quarter turn|a flip|a glide}, "
            "{cells:# cell|# cells} could be in A. Keep this start for later."
        )
    elif kind == "keep":
        text = _(
            "With {motions:# motion|# motions}, {cells:# cell|# cells} could be in A. "
            "Keep this start for later."
        )
    elif motions:
        text = _(
            "Go on from {motions:a slide|a half turn|a quarter turn|a flip|a glide}, "
            "with {cells:# cell|# cells} open to A. Now add another motion."
        )
    else:
        text = _(
            "Go on from {motions:# motion|# motions}, with {cells:# cell|# cells} open to A. "
            "Now add another motion."
        )
    return text.format(
        motions=motions or plural(len(choice.moves)), cells=plural(count(choice.region))
    )
