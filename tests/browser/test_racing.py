"""The race, the motion picker, the search tree and the views of programs 3 to 5."""

import re

from playwright.sync_api import expect

from gridwidgets.cutting import PROGRAMS
from gridwidgets.draw import palette
from tests.browser.lab import wait

SETUP = "from gridwidgets.cutting import EXAMPLES, Shape\nfrom gridwidgets.widgets import *\n"


def test_a_race_runs_pauses_and_restarts_on_a_new_drawing(lab):
    lab.run_code(SETUP + "race = Race(Shape.rectangle(6, 6), seconds=60)\nrace")
    page = lab.page
    lab.press("Start")
    home = re.compile("1,018 cuts.*all there are")
    expect(page.locator(".gw-lanes > div").last).to_contain_text(home, timeout=120_000)
    lab.press("Pause")
    expect(page.locator(".gw-lanes > div").first).to_contain_text("not finished")
    chart = page.locator(".gw-track canvas").last
    wait(lambda: lab.shows(chart, palette.part_colour(5)))

    page.locator(".gw-editor textarea").fill("###\n#.#\n###")
    expect(page.locator(".gw-status")).to_contain_text("Press Start")
    lab.press("Start")
    expect(page.locator(".gw-status")).to_contain_text("Every program has finished")
    expect(page.locator(".gw-lanes > div").nth(3)).to_contain_text("may miss")


def test_the_picker_shows_the_overlap(lab):
    lab.run_code(SETUP + "picker = MotionPicker(EXAMPLES['Slab'])\npicker")
    canvas = lab.page.locator(".gw canvas")
    wait(lambda: lab.colour(canvas, "picker.surface", (1, 2)) == palette.SKY)
    lab.page.mouse.click(*lab.spot(canvas, "picker.surface", (0, 3)))
    wait(lambda: lab.colour(canvas, "picker.surface", (1, 2)) == palette.CELL)
    lab.page.get_by_text("Turned 180°", exact=True).click()
    expect(lab.page.locator(".gw-caption")).to_contain_text("hopeless")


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
