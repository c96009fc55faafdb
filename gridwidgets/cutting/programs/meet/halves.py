"""Half-sets of motions, and the fingerprints by which two of them are joined."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from gridwidgets.cutting.programs.first_parts import first_parts
from gridwidgets.cutting.programs.offers import roomy_moves
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid.bits import Mask, count, first
from gridwidgets.grid.moves import Move

MOST_PARTS = 20_000

Fingerprint = tuple[Mask, Mask]  # the cells of A, and the cells that its images cover


class Carrier(NamedTuple):
    rank: int  # a set's motions are chosen in this order
    move: Move
    images: dict[Mask, Mask]  # of each part that it can carry


class Half(NamedTuple):
    """Some motions, with a fingerprint for every part that they carry without overlap."""

    carriers: tuple[Carrier, ...]
    prints: Sequence[Fingerprint]

    def plus(self, carrier: Carrier) -> "Half":
        images = carrier.images
        prints = [
            (a, cells | images[a])
            for a, cells in self.prints
            if a in images and not images[a] & cells
        ]
        return Half((*self.carriers, carrier), prints)


def prepared(puzzle: Rules) -> Generator[tuple[str, object], None, tuple[Half, list[Carrier]]]:
    """The half with no motions yet, and the motions. Each copy of a part gets just one of them."""
    copies: dict[Mask, set[Mask]] = {}
    for part in first_parts(puzzle):
        yield "part", part
        if count(part) == puzzle.size and puzzle.is_fair(part):
            copies[part] = set()
        if len(copies) > MOST_PARTS:
            raise MemoryError
    carriers: list[Carrier] = []
    for move in (yield from roomy_moves(puzzle, first(puzzle.grid.whole))):
        images = {}
        for part, known in copies.items():
            if part & move.domain == part and (image := move(part)) not in known:
                known.add(image)
                if not image & part and puzzle.is_fair(image):
                    images[part] = image
        if images:
            carriers.append(Carrier(len(carriers), move, images))
        yield "carry", (move, len(images))
    return Half((), [(part, 0) for part in copies]), carriers


def halves(start: Half, carriers: list[Carrier], size: int) -> Iterator[Half]:
    """Every half of so many motions that has a fingerprint, and every start of one."""
    stack = [(start, iter(carriers))]
    yield start
    while stack and size:
        half, offers = stack[-1]
        for carrier in offers:
            if (more := half.plus(carrier)).prints:
                yield more
                if len(more.carriers) < size:
                    stack.append((more, iter(carriers[carrier.rank + 1 :])))
                    break
        else:
            stack.pop()
