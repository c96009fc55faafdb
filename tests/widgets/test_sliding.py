import pytest

from gridwidgets.kit.views.films import view_of
from gridwidgets.kit.views.trees import Tree
from gridwidgets.search import Run, Step
from gridwidgets.sliding import PROGRAMS, Board, Puzzle, coach, distance_table, shuffled
from gridwidgets.sliding import programs
from gridwidgets.sliding.programs import views
from gridwidgets.sliding.widgets import board as board_module
from gridwidgets.widgets import HeuristicRace, Player, SlidingBoard, SlidingTrainer
from tests.widgets.hands import drag

BOARD, HARDEST = "413/506/278", "867/254/301"


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    for module in views, board_module:
        monkeypatch.setattr(module, "FRAME_SECONDS", 0)
    monkeypatch.setattr(views, "REST_SECONDS", 0)


def click(widget, tile):
    drag(widget.surface, widget.value.cell_of(tile))


def test_playing_counts_moves_against_the_optimum():
    widget = SlidingBoard("123/405/786")
    assert "fewest possible is 2" in widget.status.value
    click(widget, 1)
    assert "not next to the blank" in widget.error
    for tile in 4, 4, 5, 6:
        click(widget, tile)
    assert ("Solved in 4 moves" in widget.status.value, widget.error) == (True, "")
    widget.undo_button.click()
    assert widget.value.line == "123/450/786"
    widget.restart_button.click()
    widget.tile_buttons[2].click()
    click(widget, 6)
    assert "Nobody can do better" in widget.status.value


@pytest.mark.parametrize("size", [3, 4, 5])
def test_following_the_hints_solves_the_board(size, monkeypatch):
    if size == 5:
        monkeypatch.setattr(coach, "STEPS", 3)
    goal = Board.ordered(size)
    widget = SlidingBoard(shuffled(10, goal, seed=2))
    while widget.value != goal:
        widget.hint_button.click()
        assert ("hand method" if size == 5 else "shortest way") in widget.status.value
        widget.slide(int(widget.status.value.split("Slide ")[1].split(".")[0]))
    assert widget.moves == 10 or size == 5


def test_each_swap_in_edit_mode_flips_the_parity():
    widget = SlidingBoard("123/456/780", editing=True)
    seen = []
    for pair in (7, 8), (1, 2), (0, 6):
        for tile in pair:
            click(widget, tile)
        seen.append("Unsolvable" in widget.status.value)
    assert (seen, widget.value.line) == ([True, False, False], "213/450/876")


def test_shuffle_size_and_text():
    widget = SlidingBoard()
    setup = widget.setup
    setup.distance.value = 25
    setup.shuffle_button.click()
    assert distance_table()[widget.value] == 25
    setup.rows.value = 2
    assert distance_table("123/450")[widget.value] == 21
    setup.board.value = "283/164/705"
    assert "Unsolvable" in widget.status.value
    setup.goal.value = "123/804/765"
    assert "fewest possible is 5" in widget.status.value
    setup.board.value = "<b>/164/705"
    assert ("unchanged" in widget.error, widget.value.line) == (True, "283/164/705")
    assert "<b>" not in widget.notice.value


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


def test_the_player_shows_g_h_f_and_the_frontier_and_replays():
    player = Player(BOARD, "a_star")
    player.seek(3)
    texts = player.surface.scene.texts
    assert {"g 1 + h 7 = f 8", "Frontier: 2"} <= set(texts)
    assert texts.index("f = 8") < texts.index("f = 10")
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
    assert (player.position, player.continue_button.layout.display) == (150, "none")
    assert "filled the memory" in player.verdict


def test_the_trainer_follows_its_board_program_and_heuristic():
    trainer = SlidingTrainer(BOARD, heuristic=lambda board, goal: 0)
    click(trainer.board, 5)
    assert trainer.player.run.puzzle.board == trainer.board.value
    trainer.heuristic.label = "Manhattan"
    trainer.player.to_end()
    assert "9 moves, the fewest" in trainer.player.verdict
    trainer.program.label = "The distance table"
    trainer.board.setup.columns.value = 5
    assert (trainer.heuristic.disabled, "up to 9 cells" in trainer.player.verdict) == (True, True)
    trainer.board.load("123/456/870")
    assert trainer.player.verdict.startswith("No solution exists: 1 swap")


def test_heuristics_race_and_a_lane_out_of_memory_says_so(monkeypatch):
    monkeypatch.setattr(programs, "MEMORY", 159 * 300)
    track = HeuristicRace(BOARD, seconds=None).track
    track.start()
    assert [lane.finished for lane in track.lanes] == [False, True, True]
    assert "out of memory" in track.scores.value
    assert track.scores.value.count("<b>10 moves") == 2
