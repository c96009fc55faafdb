import sys
from types import SimpleNamespace

import pytest

from gridwidgets.draw.progress import progress_line, progress_place


@pytest.fixture
def shell(monkeypatch):
    published = []
    shell = SimpleNamespace(
        kernel=None,
        published=published,
        displayhook=SimpleNamespace(exec_result=None),
        display_pub=SimpleNamespace(publish=lambda data, **__: published.extend(data.values())),
    )
    monkeypatch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: shell))
    return shell


def shown_in_a_widget(*texts):
    lines = []
    token = progress_place.set(lines.append)
    with progress_line() as show:
        for text in texts:
            show(text)
    progress_place.reset(token)
    return lines


def test_a_callback_shows_progress_only_in_its_widget(shell):
    assert (shown_in_a_widget("half"), shell.published) == (["half", ""], [])


def test_a_widget_shows_progress_under_the_cell_that_is_making_it(shell):
    shell.displayhook.exec_result = object()
    assert (shown_in_a_widget("half"), shell.published) == (["half", ""], ["half"])


def test_a_line_that_has_not_changed_is_not_sent_again(shell):
    assert shown_in_a_widget("1%", "1%", "2%") == ["1%", "2%", ""]
