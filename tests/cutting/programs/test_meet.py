from itertools import product

import pytest

from gridwidgets.cutting import EXAMPLES, Puzzle, Shape, cut
from gridwidgets.cutting.programs.meet import halves
from gridwidgets.search import Run, Status
from gridwidgets.search.timeline import Timeline
from gridwidgets.widgets import Player
from tests.cutting.programs.checks import states

pytestmark = pytest.mark.usefixtures("close_widgets")


def test_the_half_tables_hold_every_way_to_lay_two_copies():
    bar = Puzzle(Shape.rectangle(3, 6), 6)
    filed = states(bar, "meet", "file")
    prints = {fingerprint for half, _ in filed for fingerprint in half.prints}
    expected = set()
    for part in states(bar, "meet", "part"):
        copies = bar.grid.copies(part, bar.grid.whole - part)
        expected |= {(part, one | two) for one, two in product(copies, copies) if not one & two}
    assert prints == expected
    assert filed[-1][1] == len(prints)
    assert {len(half.carriers) for half, _ in filed} == {2}
    assert {len(half.carriers) for half, _ in states(bar, "meet", "match", "miss")} == {3}


@pytest.fixture
def little_room(monkeypatch):
    monkeypatch.setattr(halves, "MOST_PARTS", 10)


def test_a_table_that_outgrows_its_room_stops_the_run(little_room):
    result = cut(EXAMPLES["Square"], program="meet").resume()
    assert result.complete is False
    assert result.steps == 11
    assert "memory" in result.summary


def test_a_table_that_outgrows_its_room_stops_the_timeline(little_room):
    timeline = Timeline(Run(EXAMPLES["Square"], "meet"))
    timeline.move(100)
    assert timeline.run.status == Status.OUT_OF_MEMORY
    assert timeline.complete is False


def test_a_table_that_outgrows_its_room_stops_the_player(little_room):
    player = Player(EXAMPLES["Square"], "meet")
    player.to_end()
    assert "memory" in player.verdict
