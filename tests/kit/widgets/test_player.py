import asyncio
from itertools import count

import pytest
from ipywidgets.widgets.widget import _instances

from gridwidgets.cutting import EXAMPLES, Puzzle
from gridwidgets.draw import palette
from gridwidgets.search.timeline import MEMORY
from gridwidgets.widgets import Player

pytestmark = pytest.mark.usefixtures("close_widgets")

SLAB = EXAMPLES["Slab"]


def endless(_):
    for n in count():
        yield "tick", n


def shown(player):
    return player.surface.scene, player.caption.value, player.counters.value, player.source.value


def test_stepping_shows_the_picture_the_caption_and_the_line():
    player = Player(SLAB, "growth")
    player.step_button.click()
    player.step_button.click()
    assert player.surface.scene.colour_at(2.5, 0.5) == palette.ORANGE
    assert "The part has 2 of 6" in player.caption.value
    assert "cells taken</span> <b>2</b>" in player.counters.value
    assert "take" in player.source.value.split("gw-lit")[1].split("</div>")[0]


def test_going_back_beyond_the_memory_replays():
    player = Player(EXAMPLES["Square"], "colourings")
    player.seek(20)
    early = shown(player)
    player.seek(4 * MEMORY)
    player.scrubber.value = 21
    player.back_button.click()
    assert player.position == 20
    assert shown(player) == early
    assert player.scrubber.max == 4 * MEMORY


def test_the_buttons_go_to_the_next_cut_to_the_end_and_back():
    player = Player(SLAB, "growth")
    player.next_button.click()
    assert player.position == 29
    assert "a cut!" in player.caption.value
    player.end_button.click()
    assert "3 cuts in all, after 197 steps" in player.caption.value
    assert player.step_button.disabled
    player.back_button.click()
    assert "Step 197" in player.caption.value
    player.restart_button.click()
    assert player.position == 0
    assert player.step_button.disabled is False


def test_a_spent_budget_says_so_and_continues_from_the_same_place():
    player = Player(SLAB, "growth", steps=20)
    player.next_button.click()
    assert player.position == 20
    assert "One may exist" in player.caption.value
    assert player.continue_button.layout.display is None
    player.continue_button.click()
    assert player.position == 29
    assert player.continue_button.layout.display == "none"


def test_no_cut_is_claimed_only_when_proved():
    assert "No cut exists: 3 cells" in Player(Puzzle("###")).caption.value
    proved, unproved = Player(Puzzle("###/.#.")), Player(SLAB, lambda _: iter([("try", ())]))
    proved.to_end()
    unproved.to_end()
    assert "No cut exists" in proved.verdict
    assert "may miss" in unproved.verdict


def test_a_switch_restarts_the_run_with_it_changed():
    player = Player(SLAB, "growth")
    player.switches.children[0].value = False
    player.to_end()
    assert player.position == 386


def test_an_error_in_the_program_is_shown_and_is_not_the_end():
    def faulty(_):
        yield "<i>try</i>", 1
        raise ZeroDivisionError("<b>oops</b>")

    player = Player(1, faulty)
    for _ in range(2):
        player.to_end()
        assert "ZeroDivisionError: &lt;b&gt;oops" in player.notice.value
        assert player.position == 1
        assert player.playing is False
        assert player.finished is False
    assert "<i>" not in player.caption.value + player.counters.value + player.source.value


def test_play_and_pause_leave_one_task_and_then_none():
    async def use():
        player = Player(1, endless, steps=None)
        player.speed.label = "flat out"
        for _ in range(21):
            player.play_button.click()
        await asyncio.sleep(0.05)
        assert player.playing is True
        assert len(asyncio.all_tasks()) == 2
        player.play_button.click()
        paused = player.position
        await asyncio.sleep(0.05)
        assert player.position == paused
        assert len(asyncio.all_tasks()) == 1

    asyncio.run(use())


def test_slow_play_goes_one_step_at_a_time_to_the_end():
    player, seen = Player(Puzzle("####"), "colourings"), []
    player.speed.value = 15
    player.observe(lambda _: seen.append(player.position), "frame")
    player.play()
    assert seen == [1, 2, 3, 3]
    assert player.finished is True


def test_closing_frees_every_widget():
    before = len(_instances)
    player = Player(SLAB, "growth")
    player.load(SLAB, "colourings")
    player.close()
    assert len(_instances) == before
