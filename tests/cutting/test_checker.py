import pytest

from gridwidgets.cutting import Cut, Puzzle, find_fault


@pytest.mark.parametrize(
    ("puzzle", "attempt", "kind", "message"),
    [
        (Puzzle("####"), "AAAB", "area", "Part A has 3 cells, but every part needs 2."),
        (Puzzle("####"), "AAB", "area", "1 cell still to be given to a part."),
        (Puzzle("####"), "ABAB", "connection", "Part A falls into 2 pieces."),
        (Puzzle("####/..##"), "AAAB/..BB", "shape", "Part B is not the same shape as part A."),
        (Puzzle("####/.##./.##.", flips=False), "AABB/.AB./.AB.", "shape", "mirror image"),
        (Puzzle("#oo###"), "AAABBB", "marks", "Part A has 2 marks “o”, but every part needs 1."),
        (Puzzle("####"), "AABC", "partition", "asks for 2 parts, not 3"),
        (Puzzle("####"), "AAB/..B", "partition", "outside the shape, at (1, 2)"),
    ],
)
def test_the_checker_says_why_an_attempt_is_not_a_cut(puzzle, attempt, kind, message):
    fault = find_fault(puzzle, Cut.parse(attempt))
    assert fault.kind == kind
    assert message in fault.message


def test_the_checker_sees_an_overlap():
    assert "both hold" in str(find_fault(Puzzle("####"), [[(0, 0), (0, 1)], [(0, 1), (0, 2)]]))


def test_parts_may_be_in_pieces_when_the_rules_allow_it():
    assert find_fault(Puzzle("####", connected=False), Cut.parse("ABAB")) is None
