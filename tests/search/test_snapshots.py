import tracemalloc
from collections import deque
from dataclasses import dataclass

import numpy as np
import pytest

from gridwidgets.search import Run, Step
from gridwidgets.search import timeline as timelines
from gridwidgets.search.snapshots import snapshot
from gridwidgets.search.timeline import Timeline


@dataclass
class Route:
    cells: list


@pytest.mark.parametrize(
    "wrap",
    [
        lambda items: items,
        lambda items: (1, [items]),
        lambda items: {"route": items},
        lambda items: deque([items]),
        Route,
    ],
)
@pytest.mark.parametrize("as_step", [tuple, Step._make])
def test_going_back_shows_each_state_as_it_was(wrap, as_step):
    def growing(limit):
        items = []
        for n in range(limit):
            items.append(n)
            yield as_step(("try", wrap(items)))

    timeline = Timeline(Run(5, growing))
    timeline.move(5)
    timeline.move(2)
    assert timeline.step.state == wrap([0, 1])


@pytest.mark.parametrize("state", [{1}, np.zeros(1), bytearray(1)])
def test_what_can_change_is_copied(state):
    assert snapshot(state, None) is not state


def test_a_state_that_holds_itself_is_copied():
    state = []
    state.append(state)
    copy = snapshot(state, None)
    assert copy[0] is copy is not state


def test_the_puzzle_and_what_cannot_be_copied_are_shared():
    puzzle, steps = Route([]), (n for n in range(3))
    copy = snapshot([puzzle, steps], puzzle)
    assert copy[0] is puzzle
    assert copy[1] is steps


def test_fewer_copies_of_a_large_state_are_kept_and_back_still_works(monkeypatch):
    def growing(limit):
        items = set(range(1000))
        for n in range(limit):
            items.add(-n)
            yield "try", (n, items)

    monkeypatch.setattr(timelines, "MOST_BYTES", 200_000)
    timeline = Timeline(Run(100, growing))
    tracemalloc.start()
    timeline.move(100)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    timeline.move(50)
    assert peak < 1_500_000
    assert min(timeline.step.state[1]) == -49
