"""Random shapes that are sure to have a cut, since they are glued from copies of one part."""

from collections import Counter
from random import Random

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
    part: Part, copies: int, random: Random, flips: bool = True, tries: int = 40
) -> list[Part]:
    """Each copy goes where, of so many tries, it touches the others most."""
    parts, whole = [part], set(part)
    turned = list(positions(sorted(part), flips))
    while len(parts) < copies:
        touches = Counter(c for held in whole for c in neighbours(held) if c not in whole)
        rim, places = sorted(touches), list[Part]()
        while len(places) < tries:
            cells = random.choice(turned)
            (top, left), (row, column) = random.choice(cells), random.choice(rim)
            copy = frozenset((r - top + row, c - left + column) for r, c in cells)
            if copy.isdisjoint(whole):
                places.append(copy)
        parts.append(max(places, key=lambda copy: sum(touches[cell] for cell in copy)))
        whole |= parts[-1]
    return parts


def built(size: int, parts: int, seed: int) -> set[Cell]:
    random = Random(seed)
    return set().union(*glued(random_part(size, random), parts, random))
