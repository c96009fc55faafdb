from itertools import islice

from gridwidgets.cutting import PROGRAMS, Puzzle, Shape, find_fault
from gridwidgets.grid.bits import count
from tests.cutting.programs.checks import states


def test_the_sweeps_table_holds_only_the_frontier():
    lines = states(Puzzle(Shape.rectangle(2, 12), 12), "sweep", "line")
    assert max(len(line.table) for line in lines) == 2
    assert [line.table[0] for line in lines[::2]][:7] == [1, 1, 2, 3, 5, 8, 13]
    assert max(count(state) for line in lines for state in line.table) == 2


def test_blocks_come_first_and_are_cuts():
    puzzle = Puzzle(Shape.rectangle(6, 12), 6)
    first = list(islice(PROGRAMS["sweep"].search(puzzle, blocks_first=True), 5))
    assert [kind == "found" for kind, _ in first] == [True] * 4 + [False]
    assert not any(find_fault(puzzle, parts) for _, parts in first[:4])
