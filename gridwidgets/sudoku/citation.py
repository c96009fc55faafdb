"""What a step has cited, and what can be seen from that alone."""

from dataclasses import dataclass, field

from gridwidgets.sudoku.geometry import DIGITS_IN, PEERS, House, mask_of
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.statements import Rule

Option = tuple[int, int]  # a cell and a digit
Choice = tuple[Option, ...]  # one of these is true

MOST_CHOICES = 6  # or the checker could be made to solve the puzzle


@dataclass
class Citation:
    rule: Rule = field(default_factory=Rule)
    sources: list[int] = field(default_factory=list)  # filled cells
    choices: list[Choice] = field(default_factory=list)
    unaided: bool = False  # nothing was cited, so the whole work table may be used
    used: set[int] = field(default_factory=set)  # the sources that have done some work

    def view(self, known: Knowledge, house: House) -> dict[int, int]:
        """The candidates of a house, going by its own digits, the citation and earlier strikes."""
        if self.unaided:
            return {cell: known.candidates[cell] for cell in house.cells}
        missing, view = ~mask_of(known.digits[cell] for cell in house.cells), {}
        for cell in house.cells:
            if known.digits[cell]:
                view[cell] = known.candidates[cell]
            else:
                digits = known.allowed[cell] & missing
                view[cell] = digits & ~self.excluded(known, cell, digits)
        return view

    def excluded(self, known: Knowledge, cell: int, digits: int) -> int:
        """Which of these digits the citation keeps out of a cell."""
        out = mask_of(known.digits[source] for source in self.sources if source in PEERS[cell])
        if self.choices:
            out |= mask_of(d for d in DIGITS_IN[digits] if not allows(self.choices, (cell, d)))
        return out & digits


def allows(choices: list[Choice], option: Option) -> bool:
    """Can one option be picked from each choice, with no clash among them or with this one?"""
    narrowed = [tuple(other for other in choice if not clash(option, other)) for choice in choices]
    narrowed.sort(key=len)
    return not narrowed or any(allows(narrowed[1:], pick) for pick in narrowed[0])


def clash(one: Option, other: Option) -> bool:
    return one[0] in PEERS[other[0]] if one[1] == other[1] else one[0] == other[0]
