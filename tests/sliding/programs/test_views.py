import pytest

from gridwidgets.kit.views.films import view_of
from gridwidgets.kit.views.trees import Tree
from gridwidgets.search import Run, Step
from gridwidgets.sliding import PROGRAMS, Puzzle, programs
from gridwidgets.widgets import Player
from tests.sliding.boards import BOARD, HARDEST

pytestmark = pytest.mark.usefixtures("close_widgets", "no_waiting")


@pytest.mark.parametrize("name", PROGRAMS)
def test_every_step_has_a_picture_a_caption_and_a_place_in_the_tree(name):
    puzzle = Puzzle("123/745/086" if name == "breadth_first" else BOARD)
    run = Run(puzzle, name)
    view = view_of(run)
    for number, step in enumerate(map(Step._make, run.program.search(puzzle)), 1):
        assert "8" in view.scene(step).texts
        assert view.caption(step, number).endswith((".", "!"))
    tree = Tree(run, view).grow(10**6)
    (found,) = [node for node in tree.nodes if node.outcome == "found"]
    moves = len(run.results[0].moves)
    assert found.depth == moves + (name == "ida_star")


def test_the_player_shows_g_h_f_and_the_frontier_in_order():
    player = Player(BOARD, "a_star")
    player.seek(3)
    texts = player.surface.scene.texts
    assert {"g 1 + h 7 = f 8", "Frontier: 2"} <= set(texts)
    assert texts.index("f = 8") < texts.index("f = 10")


def test_the_player_replays_a_solution_once_it_has_one():
    player = Player(BOARD, "a_star")
    player.seek(3)
    assert player.replay_button.layout.display == "none"
    player.to_end()
    assert player.verdict.startswith("Solved in 10 moves, the fewest possible.")
    shown = []
    player.caption.observe(lambda change: shown.append(change.new), "value")
    player.replay_button.click()
    assert sum("slide" in caption for caption in shown) == 10


def test_a_stopped_player_gives_its_bound_and_a_full_one_cannot_go_on(monkeypatch):
    monkeypatch.setattr(programs, "MEMORY", 159 * 150)
    player = Player(HARDEST, "a_star", steps=100)
    player.to_end()
    assert "can be solved, and needs at least" in player.verdict
    player.continue_button.click()
    assert player.position == 150
    assert player.continue_button.layout.display == "none"
    assert "filled the memory" in player.verdict
