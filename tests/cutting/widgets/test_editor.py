import pytest

from gridwidgets.cutting import EXAMPLES
from gridwidgets.widgets import GridEditor
from tests.hands import drag

pytestmark = pytest.mark.usefixtures("close_widgets")


def test_an_example_is_picked_from_the_gallery():
    editor = GridEditor()
    editor.browsing.value = True
    drag(editor.surface, (1, 1), (1, 2))
    assert editor.value == EXAMPLES["Crab"].shape
    assert editor.browsing.value is False
