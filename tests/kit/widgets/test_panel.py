import pytest

from gridwidgets.widgets import Trainer

pytestmark = pytest.mark.usefixtures("close_widgets")


def test_a_widget_is_saved_as_a_picture_and_a_stable_line():
    data, _ = Trainer()._repr_mimebundle_()
    assert data["text/plain"] == "Cutting trainer: 2 parts, connected, flips allowed"
    assert data["image/png"]
