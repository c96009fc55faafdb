"""Random shapes that are sure to have a cut, since they are glued from copies of one part."""

from collections import Counter
from collections.abc import Callable
from random import Random

from gridwidgets.arguments import whole_number
from gridwidgets.grid import Cell, neighbours, positions

Part = frozenset[Cell]


def random_part(size: int, random: Random) -> Part:
    """A square that touches the part on several sides is likelier, which keeps it compact."""
    part = {(0, 0)}
    while len(part) < size:
        rim = sorted(cell for held in part for cell in neighbours(held) if cell not in part)
        part.add(random.choice(rim))
    return frozenset(part)


def glued(
    part: Part,
    copies: int,
    random: Random,
    flips: bool = True,
    tries: int = 40,
    hole: bool = False,
    allowed: Callable[[list[Part]], bool] = lambda parts: True,
) -> list[Part]:
    """Each copy goes where, of so many tries, it touches the others most.

    With `hole`, one square beside the part is kept empty, and the copies are drawn to surround it.
    """
    parts, whole, wall = [part], set(part), set[Cell]()
    turned = list(positions(sorted(part), flips))
    if hole:
        r, c = random.choice(sorted(n for cell in part for n in neighbours(cell) if n not in part))
        whole.add((r, c))
        wall = {(r + down, c + right) for down in (-1, 0, 1) for right in (-1, 0, 1)}
    while len(parts) < copies:
        touches = Counter(c for held in whole for c in neighbours(held) if c not in whole)
        touches.update(dict.fromkeys(wall - whole, 2))
        rim, places = sorted(touches), list[Part]()
        while len(places) < tries:
            cells = random.choice(turned)
            (top, left), (row, column) = random.choice(cells), random.choice(rim)
            copy = frozenset([(r - top + row, c - left + column) for r, c in cells])
            if copy.isdisjoint(whole):
                places.append(copy)
        places.sort(key=lambda copy: -sum([touches[cell] for cell in copy]))
        parts.append(next((copy for copy in places if allowed([*parts, copy])), places[0]))
        whole |= parts[-1]
    return parts


def built(size: int, parts: int, seed: int) -> set[Cell]:
    random = Random(seed)
    return set().union(*glued(random_part(size, random), parts, random))


def seeded(seed: int | None) -> Random:
    return Random(None if seed is None else whole_number("seed", seed, 0))
