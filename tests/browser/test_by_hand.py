from playwright.sync_api import expect

from gridwidgets.draw import palette
from tests.browser.lab import wait


def test_hints_are_drawn(lab):
    lab.run_code("from gridwidgets.widgets import *\nCutItYourself('.####/.####/####.')")
    for number in 1, 2, 3:
        lab.press("Hint")
        expect(lab.page.locator(".gw-verdict")).to_contain_text(f"Hint {number} of 4")
    wait(lambda: lab.shows(lab.page.locator(".gw canvas"), palette.VERMILION))
