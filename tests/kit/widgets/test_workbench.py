import pytest

from gridwidgets import InputError
from gridwidgets.widgets import GridEditor, Workbench

pytestmark = pytest.mark.usefixtures("close_widgets")


def test_a_workbench_follows_the_drawing_and_says_what_it_lacks():
    def pose(shape):
        if len(shape) < 2:
            raise InputError("Draw <more>.")
        return len(shape)

    def counting(cells):
        yield "found", cells

    bench = Workbench(GridEditor("###"), pose, counting)
    bench.player.to_end()
    assert bench.player.run.results == [3]
    bench.editor.value = "#"
    assert (bench.puzzle, bench.player.run) == (None, None)
    assert "Draw &lt;more&gt;." in bench.player.caption.value
