import pytest

from gridwidgets.cutting import cut


@pytest.mark.parametrize(
    ("rows", "parts", "flips", "counts"),
    [
        ("####/####/####/####", 2, True, [22, 11, 6, 6]),  # OEIS A003155
        ("#####/#####/##.##/#####/#####", 2, True, [60, 30, 15, 15]),  # the same
        ("###/#.#/###", 2, True, [4, 2, 1, 1]),  # Dudeney 290
        ("######/#LLL##/##CC##/##CC##/L#####/######", 4, True, [1, 1, 1, 1]),  # Dudeney 289
        (".####/.####/####.", 2, True, [3, 3, 3, 3]),  # Enigma 54
        ("####/####/####/.###", 3, True, [2, 2, 1, 1]),  # Matematicheskaya abaka
        ("####/####/####/.###", 3, False, [0, 0, 0, 0]),
    ],
)
def test_published_puzzles_have_their_counts_under_all_four_meanings(rows, parts, flips, counts):
    result = cut(rows, parts, flips=flips, seconds=None)
    assert result.complete
    assert [result.count(up_to) for up_to in (None, "rotation", "symmetry", "part")] == counts
