import pytest

from gridwidgets.sliding.programs import views
from gridwidgets.sliding.widgets import board as board_module


@pytest.fixture
def no_waiting(monkeypatch):
    for module in views, board_module:
        monkeypatch.setattr(module, "FRAME_SECONDS", 0)
    monkeypatch.setattr(views, "REST_SECONDS", 0)
