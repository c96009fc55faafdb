"""The four meanings of "different cuts". Each lumps together all that the one before does."""

from collections.abc import Hashable, Iterable

from gridwidgets.arguments import one_of
from gridwidgets.cutting.cuts import Cut
from gridwidgets.grid import normalised
from gridwidgets.grid.positions import records

MEANINGS = (None, "rotation", "symmetry", "part")


class DifferentCuts:
    """Keeps the first cut of every sort that it is shown."""

    def __init__(self, up_to: str | None, cuts: Iterable[Cut] = ()) -> None:
        one_of("up_to", up_to, MEANINGS)
        self.up_to = up_to
        self.cuts: list[Cut] = []
        self._seen: set[Hashable] = set()
        for cut in cuts:
            self.add(cut)

    def add(self, cut: Cut) -> bool:
        """True if the cut is of a new sort."""
        if (normalised(cut[0]) if self.up_to == "part" else cut) in self._seen:
            return False
        self.cuts.append(cut)
        self._seen.update(self._guises(cut))
        return True

    def _guises(self, cut: Cut) -> Iterable[Hashable]:
        if self.up_to is None:
            return [cut]
        if self.up_to == "part":
            return records(cut[0])
        return [
            cut.moved(motion)
            for motion in cut.shape.symmetries
            if self.up_to == "symmetry" or not motion.flips
        ]
