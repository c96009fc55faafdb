"""The race, and the motion picker."""

import re

from playwright.sync_api import expect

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
