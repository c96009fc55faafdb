"""What is known at some point of a transcript."""

from collections.abc import Iterable
from copy import copy

from gridwidgets.sudoku.geometry import ANY, CELLS, DIGITS_IN, PEERS, House, shared_houses
from gridwidgets.sudoku.puzzle import Sudoku
from gridwidgets.sudoku.statements import Rotation


class Knowledge:
    """`candidates` is the work table; a filled cell's only candidate is its digit.

    `allowed` leaves out only what statements have struck. A citation starts from there, since it
    has to point to the placed digits that it uses.
    """

    def __init__(self, puzzle: Sudoku) -> None:
        self.puzzle = puzzle
        self.digits, self.candidates, self.allowed = [0] * 81, [ANY] * 81, [ANY] * 81
        self.groups: frozenset[frozenset[int]] = frozenset()
        self.rotations: frozenset[Rotation] = frozenset()
        for cell, digit in enumerate(puzzle.digits):
            if digit:
                self.place(cell, digit)
        self.at_first = tuple(self.candidates)  # going by the givens alone

    def copy(self) -> "Knowledge":
        twin = copy(self)
        twin.digits, twin.candidates = self.digits[:], self.candidates[:]
        twin.allowed = self.allowed[:]
        return twin

    @property
    def grid(self) -> Sudoku:
        return Sudoku.of(self.digits)

    @property
    def empty(self) -> list[int]:
        return [cell for cell in CELLS if not self.digits[cell]]

    def places(self, digit: int, house: House) -> list[int]:
        """Where the digit is, or can go."""
        return [cell for cell in house.cells if self.candidates[cell] >> digit & 1]

    def lost_in(self, later: "Knowledge") -> list[tuple[int, int]]:
        """Each cell that is still empty later, with each candidate that it has lost by then."""
        return [
            (cell, digit)
            for cell in later.empty
            for digit in DIGITS_IN[self.candidates[cell] & ~later.candidates[cell]]
        ]

    def place(self, cell: int, digit: int) -> None:
        self.digits[cell], self.candidates[cell] = digit, 1 << digit
        for peer in PEERS[cell]:
            self.candidates[peer] &= ~(1 << digit)

    def strike(self, cells: Iterable[int], digits: int) -> None:
        for cell in cells:
            if not self.digits[cell]:
                self.candidates[cell] &= ~digits
                self.allowed[cell] &= ~digits

    def record_group(self, cells: tuple[int, ...], digits: int) -> None:
        self.groups |= {frozenset(cells)}
        self.strike(cells, ANY & ~digits)
        for house in shared_houses(cells):
            self.strike(set(house.cells).difference(cells), digits)
