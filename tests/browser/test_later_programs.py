from playwright.sync_api import expect

from gridwidgets.cutting import PROGRAMS
from gridwidgets.draw import palette
from tests.browser.lab import wait

SETUP = "from gridwidgets.widgets import *\nfrom gridwidgets.cutting import *\n"


def test_the_later_programs_step_and_finish(lab):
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
