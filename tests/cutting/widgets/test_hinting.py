import pytest

from gridwidgets.cutting import EXAMPLES, cut
from gridwidgets.cutting.problems.hints import fits
from gridwidgets.cutting.widgets import hinting
from gridwidgets.widgets import CutItYourself

pytestmark = pytest.mark.usefixtures("close_widgets")

SLAB = EXAMPLES["Slab"]


def hinted(widget, painting=None):
    if painting is not None:
        widget._commit(painting)
    widget.hint_button.click()
    assert not widget.error
    return widget.verdict.value


def test_hints_come_in_four_grades():
    widget = CutItYourself(EXAMPLES["Crab"])
    plain = widget.surface.scene
    assert "6 cells" in hinted(widget)
    assert "flipped" in hinted(widget)
    assert "red edge" in hinted(widget)
    assert len(widget.surface.scene.layers) > len(plain.layers)
    assert "Hint 4 of 4" in hinted(widget) == hinted(widget)
    assert widget.verdict.value.count("background") == 6


def test_the_last_hint_leaves_the_picture_under_the_brush_still():
    widget = CutItYourself(EXAMPLES["Crab"])
    points = {widget.surface.point_of((1, 1)) for _ in range(5) if hinted(widget)}
    assert len(points) == 1


def test_hints_fit_the_painting_whatever_its_letters():
    for wanted in cut(SLAB).cuts:
        painting = dict.fromkeys(wanted[1], 0)
        assert [found for found in cut(SLAB).cuts if fits(found, painting)] == [wanted]
        widget = CutItYourself(SLAB)
        for _ in range(3):
            hinted(widget, painting)
        assert sum(cell in wanted[1] for cell in widget._hinter.hint.edge) == 1


def test_a_hopeless_painting_is_told_apart_from_a_stopped_search(monkeypatch):
    corners = {(0, 0): 0, (3, 3): 0, (0, 3): 1, (3, 0): 1}
    assert "cannot be finished" in hinted(CutItYourself(EXAMPLES["Square"]), corners)
    monkeypatch.setattr(hinting, "BUDGET", 50)
    assert "may still exist" in hinted(CutItYourself(EXAMPLES["Square"]), corners)
