import pytest


@pytest.fixture(autouse=True)
def _closed_afterwards(close_widgets):
    """Every test here makes widgets."""
