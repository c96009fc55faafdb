"""Program 5 in the player: which filter threw a set of motions out, and why."""

from collections.abc import Sequence

from gridwidgets.cutting.colour_sums import Weighting
from gridwidgets.cutting.programs.filters import Choice, Twin, unreached
from gridwidgets.grid import Shape
from gridwidgets.grid.bits import Mask, count
from gridwidgets.pictures import palette, strokes
from gridwidgets.pictures.cutting.motions import MotionsView
from gridwidgets.pictures.motions import motion_signs
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.shapes import coloured
from gridwidgets.search import Step
from gridwidgets.words import captions as words
from gridwidgets.words import many
from gridwidgets.words.pictures import short_motion_name


class FiltersView(MotionsView):
    counters = words.FILTERS_COUNTERS
    pruning = MotionsView.pruning | {"region", "symmetry", "colours", "remembered"}
    captions = words.MOTIONS | words.FILTERS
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
        text, size = self.captions[step.kind], self.puzzle.size
        match step:
            case "keep" | "partial", choice:
                cells = many(count(choice.region), "cell")
                return text.format(motions=self.named(choice.moves), cells=cells)
            case "region", choice if self._unreached(choice):
                return words.UNREACHED
            case "region", choice:
                return text.format(cells=many(count(choice.region), "cell"), size=size)
            case "symmetry", (_, symmetry):
                return text.format(symmetry=short_motion_name(symmetry))
            case "colours", (_, weighting):
                total = sum(map(weighting.weight, self.puzzle.shape))
                return text.format(modulus=weighting.modulus, total=total)
            case "found", Twin():
                return words.TWIN_CUT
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


VIEW = FiltersView
