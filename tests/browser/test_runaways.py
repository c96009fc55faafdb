from playwright.sync_api import expect

BORDER = """from gridwidgets.course import EXERCISES
def border(part, cells):
    try:
        while True: pass
    except Exception:
        return set()
EXERCISES["03.border"].check(border)"""


def test_an_endless_loop_is_stopped_and_the_widgets_live_on(lab):
    lab.run_code("from gridwidgets.widgets import Player\np = Player('####')\np", BORDER)
    expect(lab.scroll_to(1)).to_contain_text("line 4, in border: “while True: pass”")
    lab.scroll_to(0)
    lab.press("Step")
    lab.until("p.position == 1")


def test_bad_input_is_one_plain_message(lab):
    lab.run_code("from gridwidgets.cutting import cut\ncut('##', 0)")
    expect(lab.page.locator(".jp-OutputArea-output")).to_have_text(
        "InputError: parts must be a whole number, 1 or more, not 0."
    )
