import pytest

from gridwidgets.kit.views.films import view_of
from gridwidgets.search import Run, Step
from gridwidgets.sudoku import ARTICLE, Reasoning, Transcript, article, generate
from gridwidgets.widgets import Player

pytestmark = pytest.mark.usefixtures("close_widgets")


@pytest.mark.parametrize(
    "problem",
    [
        lambda: Transcript(ARTICLE, article.PLACEMENT_AS_PRINTED + "? A8"),
        lambda: Transcript(ARTICLE, article.WORKTABLE_AS_PRINTED, "worktable"),
        lambda: Reasoning(generate(seed=19)),
    ],
)
def test_every_step_has_a_picture_and_a_caption(problem):
    run = Run(problem())
    view = view_of(run)
    while not run.advance(1).finished:
        step = Step(*run.latest)
        assert view.scene(step).layers
        assert view.caption(step, run.position)
    assert not Player(problem()).error
