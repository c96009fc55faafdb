from playwright.sync_api import expect

from gridwidgets.draw import palette
from tests.browser.lab import wait

SETUP = "from gridwidgets.widgets import *\nfrom gridwidgets.sudoku import *\n"


def test_only_sound_steps_reach_the_transcript_typed_or_clicked(lab):
    lab.run_code(SETUP + "b = SudokuBoard()\nb")
    canvas, status = lab.page.locator(".gw canvas"), lab.page.locator(".gw-status")
    entry = lab.page.get_by_placeholder("Type a statement")
    entry.press_sequentially("B4G7:P>A8-3\n")
    expect(status).to_contain_text("3 can still go in C8")
    wait(lambda: lab.shows(canvas, palette.ORANGE))
    assert lab.ask("b.value") == "''"
    entry.fill("")
    entry.press_sequentially("B4C3G7:P>A8-3\n")
    expect(status).to_contain_text("✓ B4C3G7:P>A8-3")
    expect(entry).to_have_value("")
    lab.page.mouse.click(*lab.spot(canvas, "b.surface", (7, 2)))
    lab.until("b.selected == 65")
    lab.press("7")
    expect(lab.page.get_by_placeholder("Your transcript")).to_have_value(
        "B4C3G7:P>A8-3\nD4_I7(7):P>C8-7"
    )


def test_the_player_lights_the_current_statement(lab):
    lab.run_code(SETUP + "Player(Transcript(ARTICLE, 'A8-3 I9-8 C8-7'))")
    for statement in "A8-3", "I9-8":
        lab.press("Step")
        expect(lab.page.locator(".gw-lit")).to_have_text(statement)
    expect(lab.page.locator(".gw-caption")).to_contain_text("Nothing forces 8")
