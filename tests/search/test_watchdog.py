import sys
import tracemalloc
from itertools import count

import pytest

from gridwidgets import InputError, Stopped
from gridwidgets.cutting import EXAMPLES, cut
from gridwidgets.kit.views.view import View
from gridwidgets.pictures import filmstrip, search_trees
from gridwidgets.search import Program, Run, watchdog
from gridwidgets.search.watchdog import minded, unwatched
from gridwidgets.sliding import solve
from gridwidgets.widgets import GridEditor, HeuristicRace, Player, Workbench


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Each look at the clock takes a millisecond, whatever the machine is doing."""
    ticks = count()
    monkeypatch.setattr(watchdog, "perf_counter", lambda: next(ticks) / 1000)


def endless(*arguments):
    while True:
        pass


def on_one_line():
    exec("while True: pass")


def catching_exceptions():
    while True:
        try:
            endless()
        except Exception:
            continue


def catching_everything():
    caught = []
    while True:
        try:
            while True:
                try:
                    endless()
                except:  # noqa: E722
                    caught.append(sys.exc_info())
        except BaseException:
            continue


def looping_at_the_last():
    try:
        endless()
    finally:
        endless()


def in_a_comprehension():
    return any(n < 0 for n in count())


def recursing():
    def paths(n):
        return 1 if n == 0 else paths(n - 1) + paths(n - 1)

    return paths(99)


def calling_our_search():
    while True:
        try:
            cut(EXAMPLES["Lions"], program="colourings", seconds=None)
        except:  # noqa: E722
            continue


@pytest.mark.parametrize(
    "function",
    [
        endless,
        on_one_line,
        catching_exceptions,
        catching_everything,
        looping_at_the_last,
        in_a_comprehension,
        recursing,
        calling_our_search,
    ],
)
def test_a_runaway_is_stopped_and_leaves_no_trace(function):
    before = sys.gettrace()
    with pytest.raises(Stopped, match=f"{function.__name__} was stopped.* 4 s.* line .*Look for"):
        minded(function)()
    assert (sys.gettrace(), tracemalloc.is_tracing(), sys.exception()) == (before, False, None)


def test_the_message_names_the_line_and_its_caller():
    with pytest.raises(Stopped) as stop:
        minded(catching_exceptions)()
    line = catching_exceptions.__code__.co_firstlineno + 3
    assert ", in endless: “" in str(stop.value)
    assert f"called from line {line}, in catching_exceptions." in str(stop.value)


def test_a_list_that_grows_while_it_is_looped_over_is_stopped(monkeypatch):
    monkeypatch.setattr(watchdog, "MOST_BYTES", 2_000_000)
    rows = [[]]

    def growing():
        for _ in rows:
            rows.append([0] * 1000)

    with pytest.raises(Stopped, match="over 2 MB of memory"):
        minded(growing)()
    assert len(rows) < 300


def test_a_table_of_ours_is_not_on_the_learners_clock():
    def patient():
        with unwatched():
            for _ in range(9000):
                watchdog.perf_counter()
        return "done"

    assert minded(patient)() == "done"


def test_a_program_may_run_for_long_if_it_goes_on_yielding():
    def counting(limit):
        for n in range(limit):
            yield "try", n

    assert Run(5000, counting).advance().finished


def stalling(puzzle):
    yield "found", 1
    endless()


def test_a_stalled_run_keeps_its_results_and_is_not_finished():
    run = Run(0, Program(stalling, "stalling", complete=True))
    with pytest.raises(Stopped):
        run.advance(seconds=2)
    assert (run.results, run.complete) == ([1], False)


def one_step(puzzle):
    yield "try", 1


def view_with(method):
    def endless_generator(self, steps):
        yield endless()

    return type("Mine", (View,), {method: endless_generator if method == "depths" else endless})


@pytest.mark.parametrize(
    "call",
    [
        lambda: solve("413/726/580", heuristic=endless, seconds=2),
        lambda: solve("413/726/580", program="ida_star", heuristic=endless),
        lambda: cut("####", program=endless),
        lambda: cut("####", program=Program(one_step, "", objection=endless)),
        lambda: Run(0, Program(one_step, "", complete=endless)).advance().complete,
        lambda: Run(0, Program(one_step, "", room=endless)),
        lambda: filmstrip(0, one_step, view=view_with("__init__")),
        lambda: filmstrip(0, one_step, view=view_with("scene")),
        lambda: filmstrip(0, one_step, view=view_with("caption")),
        lambda: search_trees(0, {"mine": Program(one_step, "", view=view_with("depths"))}),
    ],
)
def test_a_learners_function_is_stopped_wherever_it_is_called(call):
    with pytest.raises(Stopped, match="in endless"):
        call()


def test_a_player_says_so_and_can_still_go_back(close_widgets):
    player = Player(0, stalling)
    player.end_button.click()
    assert "in endless" in player.error
    player.back_button.click()
    assert (player.position, player.error) == (0, "")


def test_a_race_says_so(close_widgets):
    race = HeuristicRace(heuristics=["manhattan", endless])
    race.track.start_button.click()
    assert "in endless" in race.track.error


def test_a_workbench_says_so(close_widgets):
    bench = Workbench(GridEditor(), endless, one_step)
    bench.editor.value = "##"
    assert "in endless" in bench.error


@pytest.mark.parametrize("error", [InputError("Too wide."), Stopped("Out of time.")])
def test_a_notebook_shows_our_errors_as_one_line(error):
    assert error._render_traceback_() == [f"{type(error).__name__}: {error}"]
