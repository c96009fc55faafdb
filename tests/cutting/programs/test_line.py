import pytest

from gridwidgets.cutting import PROGRAMS, Puzzle, cut


@pytest.mark.parametrize(
    ("rows", "complete"),
    [
        ("####/####", True),
        ("###./#..#/####/#...", True),  # the cavity touches the outside at a corner
        ("###/#.#/###", False),
        ("##.##", False),
        ("##../..##", False),
    ],
)
def test_one_line_is_complete_only_on_a_connected_shape_without_holes(rows, complete):
    result = cut(rows, program="line")
    assert result.finished is True
    assert result.complete == complete
    assert complete or "No cut" not in result.summary
    assert cut(rows, program="boundary").complete


def test_no_line_takes_an_edge_twice():
    for kind, trail in PROGRAMS["line"].search(Puzzle("####/#.##/####/.###/.##.")):
        if kind == "snip":
            assert len(set(trail.edges)) == len(trail.edges)
