import pytest

from gridwidgets.cutting.programs.view import CuttingView
from gridwidgets.pictures import View, search_trees
from gridwidgets.widgets import Player

pytestmark = pytest.mark.usefixtures("close_widgets")


def every(count):
    for number in range(count):
        yield "found", number


@pytest.mark.parametrize(("count", "found"), [(1, "1 tour after"), (2, "2 tours after")])
def test_a_learners_noun_names_the_results(count, found):
    class TourView(View):
        noun = "tour"

    player = Player(count, every, view=TourView)
    player.to_end()
    assert player.verdict.startswith(found)
    assert player.next_button.description == "Next tour"
    assert "tours found" in player.counters.value
    assert "Rings are tours." in search_trees(count, every, view=TourView).texts


def test_a_learners_noun_replaces_that_of_the_view_it_is_built_on():
    class SplitView(CuttingView):
        noun = "{split|#}"

    assert Player("###", "growth", view=SplitView).verdict.startswith("No {split|#} exists: 3")
