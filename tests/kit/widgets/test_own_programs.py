import pytest

from gridwidgets import InputError
from gridwidgets.cutting import Puzzle
from gridwidgets.cutting.programs.view import CuttingView
from gridwidgets.grid import Shape
from gridwidgets.kit.views.view import View
from gridwidgets.pictures import filmstrip
from gridwidgets.search import Program, Run
from gridwidgets.widgets import GridEditor, Player, Workbench

pytestmark = pytest.mark.usefixtures("close_widgets")


def first_cell(puzzle):
    yield "try", {min(puzzle.shape.cells)}


def each_item(things, backwards=False):
    for item in sorted(things, reverse=backwards):
        yield "found", item


class Mine(View):
    pass


def test_bare_text_for_a_cutting_program_points_to_puzzle():
    with pytest.raises(InputError, match=r"Puzzle\('###/###'\)"):
        Run("###/###", first_cell).advance()
    player = Player("###/###", first_cell)
    player.step_button.click()
    assert "Puzzle('###/###')" in player.error


def test_text_may_still_be_a_puzzle():
    player = Player("ab", each_item)
    player.to_end()
    assert player.run.results == ["a", "b"]


def test_a_slip_in_a_program_names_its_line():
    player = Player(Puzzle("##"), each_item)
    player.step_button.click()
    assert "in each_item: “for item in sorted" in player.error


def test_a_workbench_runs_ones_own_program_on_the_shape_itself():
    bench = Workbench(GridEditor("###"), lambda shape: shape, each_item, view=Mine)
    bench.player.switches.children[0].value = True
    bench.player.to_end()
    assert bench.player.run.puzzle == Shape.parse("###")
    assert bench.player.run.results == [(0, 2), (0, 1), (0, 0)]
    assert "found" in bench.still().description


@pytest.mark.parametrize("view", [None, type("MyCuts", (CuttingView,), {})])
def test_a_workbench_still_poses_a_shape_for_a_cutting_program(view):
    bench = Workbench(GridEditor("####"), lambda shape: shape, first_cell, view=view)
    assert bench.player.run.puzzle == Puzzle("####")


def test_a_program_that_may_miss_results_is_told_why_and_what_to_do():
    player = Player("ab", each_item)
    player.to_end()
    assert "Nothing promises" in player.verdict
    assert 'Program(each_item, "its title", complete=True)' in player.verdict


def test_the_promise_is_taken():
    player = Player("ab", Program(each_item, "its title", complete=True))
    player.to_end()
    assert player.verdict == "2 results in all, after 2 steps."


def test_a_cut_that_was_found_before_says_so():
    player = Player(Puzzle(Shape.rectangle(4, 4), 4), "motions")
    for step, again in (108, True), (6, False), (21, True):
        player.seek(step)
        assert "a cut!" in player.caption.value
        assert ("found before" in player.caption.value) == again


def test_a_filmstrip_says_so_too():
    assert filmstrip("aa", each_item).description.count("found before") == 1
