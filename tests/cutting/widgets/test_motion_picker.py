import pytest

from gridwidgets.cutting import EXAMPLES
from gridwidgets.grid import Motion
from gridwidgets.widgets import MotionPicker
from tests.hands import drag

pytestmark = pytest.mark.usefixtures("close_widgets")


def test_the_picker_follows_a_position_and_a_clicked_target():
    picker = MotionPicker(EXAMPLES["Slab"])
    drag(picker.surface, (0, 3))
    assert picker.value == Motion(0, 0, 2)
    assert "overlap has 6 cells" in picker.caption.value
    picker.position.value = 2
    assert "half turn" in picker.caption.value
    assert "hopeless" in picker.caption.value
    drag(picker.surface, (-1, -1))
    assert picker.target.value == 3
