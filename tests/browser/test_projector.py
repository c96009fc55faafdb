from playwright.sync_api import expect

from gridwidgets.draw import palette
from tests.browser.lab import Lab, serve, wait


def test_the_trainers_work_without_their_code_and_only_with_the_token(browser, tmp_path):
    with serve(tmp_path, projector=True) as server:
        lab = Lab(browser, server)
        page = lab.page
        page.goto(server.origin)
        expect(page.locator("#password_input")).to_be_visible()
        page.goto(f"{server.origin}/?token={server.token}")
        expect(page.locator(".gw-trainer")).to_be_visible(timeout=90_000)
        lab.press("Next cut")
        expect(page.locator(".gw-trainer .gw-source")).to_be_hidden()
        wait(lambda: lab.shows(page.locator(".gw-player canvas").first, palette.SKY))
        page.locator(".lm-TabBar-tab", has_text="Sudoku").click()
        wait(lambda: lab.shows(page.locator(".gw-sudoku-board canvas"), palette.INK))
        assert "import" not in page.locator("body").inner_text()
        for tab in "Teacher", "Files":
            page.locator(".lm-TabBar-tab", has_text=tab).click()
        lab.press("Open the graded set")
        lab.press("Save")
        wait((tmp_path / "problems.txt").exists, "a save where the command was given")
        lab.context.close()
