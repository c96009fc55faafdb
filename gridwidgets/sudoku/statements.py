"""What a statement says, apart from how it is spelt."""

from dataclasses import dataclass

Cells = tuple[int, ...]
Digits = tuple[int, ...]


@dataclass(frozen=True)
class Sources:
    """B4_C3_G7"""

    cells: Cells


@dataclass(frozen=True)
class Holding:
    """B4_C3(3), I8(9b), GH8(56), EF9(3), A4(16): the board and the counts tell which it means."""

    cells: Cells
    digits: Digits
    house: str = ""  # the kind of house in which it was found


@dataclass(frozen=True)
class Group:
    """C8_D8=47, BEF8=H7GI9=821"""

    lists: tuple[Cells, ...]
    digits: Digits


@dataclass(frozen=True)
class Placement:
    """A8-3, I8(569)-9"""

    cell: int
    digits: Digits  # more than one only for what a strike leaves
    prior: Digits = ()


@dataclass(frozen=True)
class Strike:
    """D5~9"""

    cells: Cells
    digits: Digits


@dataclass(frozen=True)
class Rotation:
    """3_7_s, 5_6_9_ns, 8_as_3_7(789). The loner of "as" is the first digit."""

    kind: str
    digits: Digits
    band: str = ""


@dataclass(frozen=True)
class DeadEnd:
    """!B1, !B1(7str)"""

    cell: int
    digit: int = 0
    house: str = ""


@dataclass(frozen=True)
class Supposition:
    """B4?7{C7(7stl) !B1}"""

    cell: int
    digit: int
    steps: tuple["Statement", ...]
    dead_end: DeadEnd


Item = Sources | Holding | Group | Placement | Strike | Rotation | Supposition


@dataclass(frozen=True)
class Rule:
    """What stands before a ">": nothing, :P(A9) or :V(56)."""

    name: str = ""
    helpers: Cells = ()
    digits: Digits = ()


@dataclass(frozen=True)
class Chain:
    """X>Y>Z, with a rule between each two links. Most chains have one link of one item."""

    links: tuple[tuple[Item, ...], ...]
    rules: tuple[Rule, ...] = ()


@dataclass(frozen=True)
class Note:
    """[C8_D8=47; 3_7_s]"""

    chains: tuple[Chain, ...]


@dataclass(frozen=True)
class Likewise:
    """The next placements are found in the same way."""


Statement = Chain | Note | Likewise


def alone(item: Item) -> Chain:
    return Chain(((item,),))


def because(premises: tuple[Item, ...], rule: str, conclusion: Item) -> Chain:
    return Chain((premises, (conclusion,)), (Rule(rule),))
