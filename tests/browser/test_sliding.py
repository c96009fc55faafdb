from playwright.sync_api import expect

from gridwidgets.draw import palette
from gridwidgets.sliding import solve
from tests.browser.lab import wait

SETUP = "from gridwidgets.widgets import *\n"


def test_a_board_is_played_to_the_end_by_mouse_and_finger(lab):
    lab.run_code(SETUP + "b = SlidingBoard('413/506/278')\nb")
    canvas, status = lab.page.locator(".gw canvas"), lab.page.locator(".gw-status")
    expect(status).to_contain_text("The fewest possible is 10")
    lab.press("Hint")
    wait(lambda: lab.shows(canvas, palette.ORANGE))
    solution = solve("413/506/278")
    for made, (board, tile) in enumerate(zip(solution.boards, solution.moves, strict=False), 1):
        spot = lab.spot(canvas, "b.surface", board.cell_of(tile))
        (lab.page.mouse.click if made % 2 else lab.page.touchscreen.tap)(*spot)
        lab.until(f"b.moves == {made}")
    expect(status).to_contain_text("Solved in 10 moves!")
    wait(lambda: not lab.shows(canvas, palette.ORANGE))
    wait(lambda: lab.colour(canvas, "b.surface", (2, 1)) == palette.SKY)


def test_a_search_is_watched_replayed_and_raced(lab):
    lab.run_code(SETUP + "SlidingTrainer('413/506/278')", "HeuristicRace('413/506/278')")
    caption = lab.page.locator(".gw-caption")
    lab.press("Step")
    expect(lab.page.locator(".gw-lit")).to_contain_text('yield "expand"')
    lab.press("To the end")
    expect(caption).to_contain_text("10 moves, the fewest possible")
    lab.press("Replay the solution")
    expect(caption).to_contain_text("Move 10 of 10", timeout=15_000)
    lab.press("Start")
    expect(lab.page.locator(".gw-lanes")).to_contain_text("10 moves✓ finished" * 3)
