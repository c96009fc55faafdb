import pytest

from gridwidgets.course.lessons.growth import open_field
from gridwidgets.cutting import Shape, cut
from gridwidgets.cutting.programs.growth import tuned as growth
from gridwidgets.grid import is_connected
from gridwidgets.grid.positions import records

FIXED_POLYOMINOES = [1, 2, 6, 19, 63, 216, 760, 2725, 9910, 36446]  # OEIS A001168
FREE_POLYOMINOES = [1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655]  # OEIS A000105


@pytest.mark.slow
@pytest.mark.parametrize("size", range(1, 11))
def test_growth_meets_each_polyomino_once(monkeypatch, size):
    monkeypatch.setattr(growth, "pack", lambda puzzle, part, prune: [("candidate", part)])
    field = open_field(size)
    steps = growth.growth(field, prune=False)
    parts = [field.grid.cells(state) for kind, state in steps if kind == "candidate"]
    assert len(parts) == len(set(parts)) == FIXED_POLYOMINOES[size - 1]
    assert all(map(is_connected, parts))
    assert len({records(part) for part in parts}) == FREE_POLYOMINOES[size - 1]


def test_pruning_saves_candidates_and_keeps_cuts():
    pruned, plain = (cut(Shape.rectangle(4, 5), program="growth", prune=p) for p in (True, False))
    assert pruned.cuts == plain.cuts
    assert pruned.counts["candidate"] * 10 < plain.counts["candidate"]
