import re

import pytest
from playwright.sync_api import expect

from gridwidgets.cutting import PROGRAMS
from gridwidgets.draw import palette
from tests.browser.lab import wait

SETUP = """
import asyncio
from ipywidgets.widgets.widget import _instances
from gridwidgets.cutting import Shape
from gridwidgets.widgets import Trainer

def tickers():
    return sum("Ticker" in repr(task) for task in asyncio.all_tasks())
"""
TRAINER = "t = Trainer(Shape.rectangle(6, 7), program='growth', steps={steps})\nt"


@pytest.fixture
def caption(lab):
    return lab.page.locator(".gw-caption")


def test_the_controls_move_a_run_forwards_and_back(lab, caption):
    lab.run_code(SETUP, TRAINER.format(steps=None))
    picture = lab.page.locator(".gw-player canvas").first
    for _ in range(12):
        lab.press("Step")
    expect(caption).to_contain_text("Step 12")
    wait(lambda: lab.colour(picture, "t.player.surface", (1, 4)) == palette.ORANGE)
    lab.press("Back")
    expect(caption).to_contain_text("Step 11")
    wait(lambda: lab.colour(picture, "t.player.surface", (1, 4)) == palette.CELL)

    lab.page.locator(".gw-speed .noUi-handle").press("End")
    lab.press("Play")
    lab.until("t.player.position > 300_000", seconds=90)
    lab.press("Pause")
    lab.until("not t.player.playing and tickers() == 0")
    paused = int(lab.ask("t.player.position"))
    expect(caption).to_contain_text(f"Step {paused:,}")
    lab.press("Back")
    expect(caption).to_contain_text(f"Step {paused - 1:,}")

    track = lab.page.locator(".gw-scrubber .noUi-base").bounding_box()
    lab.page.mouse.click(track["x"] + track["width"] / 10, track["y"] + track["height"] / 2)
    lab.until(f"not t.player.playing and {paused / 20} < t.player.position < {paused / 5}")


def test_editing_during_a_run_starts_afresh(lab, caption):
    lab.run_code(SETUP, TRAINER.format(steps=None))
    lab.press("To the end")
    lab.until("t.player.position > 1000")
    lab.drag(lab.spot(lab.page.locator(".gw-editor canvas"), "t.editor.surface", (0, 0)))
    expect(caption).to_contain_text("No cut exists: 41 cells")
    lab.until("t.player.position == 0 and tickers() == 0")


def test_running_the_cell_again_ends_the_old_run(lab, caption):
    lab.run_code(SETUP, TRAINER.format(steps=None))
    lab.press("To the end")
    lab.until("tickers() == 1")
    widgets = lab.ask("len(_instances)")
    lab.run_cell(1)
    expect(caption).to_contain_text("Ready")
    assert lab.ask("tickers()") == "0"
    assert lab.ask("len(_instances)") == widgets
    lab.press("Step")
    picture = lab.page.locator(".gw-player canvas").first
    wait(lambda: lab.colour(picture, "t.player.surface", (0, 0)) not in (palette.CELL, "blank"))


def test_a_spent_budget_can_be_continued(lab, caption):
    lab.run_code(SETUP, TRAINER.format(steps=5000))
    lab.press("To the end")
    expect(caption).to_contain_text("The budget of 5,000 steps is spent")
    lab.press("Continue")
    expect(caption).to_contain_text("The budget of 10,000 steps is spent")


def test_a_long_call_shows_progress_and_an_interrupt_keeps_its_cuts(lab):
    lab.run_code("from gridwidgets.cutting import Shape, cut")
    lab.page.evaluate(
        "source => jupyterapp.shell.currentWidget.content.model.cells.get(0)"
        ".sharedModel.setSource(source)",
        "result = cut(Shape.rectangle(8, 8), program='growth', seconds=None)",
    )
    lab.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    output = lab.page.locator(".jp-OutputArea").first
    expect(output).to_contain_text("Interrupt to keep", timeout=30_000)
    lab.command("notebook:interrupt-kernel")
    lab.until("result.cuts and not result.complete")
    expect(output).to_have_text("")


def test_each_view_draws_its_steps_and_its_tree(lab):
    programs = {"motions": "packet", "line": "Snip", "boundary": "Snip", "filters": "Forced"}
    lab.run_code(SETUP + "t = Trainer()\nt")
    page = lab.page
    picture, tree = page.locator(".gw-player canvas").first, page.locator("canvas.gw-tree")
    for name, word in programs.items():
        page.locator(".gw select").first.select_option(label=PROGRAMS[name].title)
        expect(page.locator(".gw-caption")).to_contain_text(PROGRAMS[name].title)
        lab.press("Next cut")
        expect(page.locator(".gw-caption")).to_contain_text("a cut!")
        wait(lambda: lab.shows(picture, palette.SKY))
        lab.press("Tree")
        wait(lambda: tree.is_visible() and lab.shows(tree, palette.ORANGE))
        lab.press("Tree")
        lab.press("Back")
        expect(page.locator(".gw-caption")).to_contain_text(re.compile(f"{word}|rejected"))
        expect(page.locator(".gw-lit")).to_contain_text("yield")

    page.get_by_text("common region", exact=True).first.click()
    lab.until("t.player.run.program.switches['common_region'] is False")
    expect(page.locator(".gw-error")).to_have_count(0)


def test_each_program_for_larger_shapes_steps_to_a_cut_and_finishes(lab):
    lab.run_code(SETUP + "Trainer('######/######/######', 6)")
    caption, canvas = lab.page.locator(".gw-caption"), lab.page.locator(".gw canvas").nth(1)
    expect(caption).to_contain_text("Chosen because")
    for title in (PROGRAMS[name].title for name in ["sat", "sweep", "meet", "lazy"]):
        lab.page.locator(".gw select").first.select_option(label=title)
        expect(caption).to_contain_text(title)
        lab.press("Next cut")
        expect(lab.page.locator(".gw-lit")).to_contain_text('yield "found"')
        wait(lambda: lab.shows(canvas, palette.GREEN))
        lab.press("To the end")
        expect(caption).to_contain_text("14 cuts in all")
