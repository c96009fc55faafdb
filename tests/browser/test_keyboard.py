import pytest
from playwright.sync_api import expect

from gridwidgets.kit.widgets.surface import CURSOR_COLOUR
from tests.browser.lab import wait

IMPORTS = "from gridwidgets.widgets import *\nfrom gridwidgets.course import TeachersDesk\n"
COMMAND_KEYS = [*"abddxvzmyrl123jkii00", "Control+z", "Control+Enter", "Alt+Enter", "Shift+M"]
FOCUS = "document.activeElement"


def show(lab, code):
    name = lab.run_code(f"{IMPORTS}w = {code}\nw", "pass")
    expect(lab.scroll_to(0).locator(".gw[data-asleep]").first).to_be_visible(timeout=30_000)
    return name


def press(lab, *keys):
    for key in keys:
        lab.page.keyboard.press(key)


def tab_to(lab, selector, text="", key="Tab"):
    """From the cell, or from wherever in the widget the focus is."""
    if not lab.page.evaluate(f"Boolean({FOCUS}.closest('.gw'))"):
        lab.page.locator(".jp-Cell").first.focus()
    there = f"([s, text]) => {FOCUS}.matches(s) && {FOCUS}.textContent.includes(text)"
    for _ in range(70):
        press(lab, key)
        if lab.page.evaluate(there, [selector, text]):
            return
    pytest.fail(f"Tab never reached {selector} {text}")


def notebook_state(lab):
    return lab.page.evaluate(
        """() => {
            const notebook = jupyterapp.shell.currentWidget.content;
            const cells = notebook.model.toJSON().cells;
            return [notebook.activeCellIndex, cells.map(c => [c.id, c.source, c.execution_count])];
        }"""
    )


def test_the_trainer_is_used_from_start_to_end_with_no_mouse(lab):
    show(lab, "Trainer('##')")
    tab_to(lab, "canvas")
    canvas = lab.page.locator(".gw-editor canvas")
    wait(lambda: lab.shows(canvas, CURSOR_COLOUR))
    press(lab, *["ArrowDown"] * 4, *["ArrowRight"] * 3, "Space", "ArrowRight", "Space")
    lab.until("str(w.puzzle.shape) == '##\\n##'")
    expect(canvas).to_have_accessible_name(
        "Row 5, column 5: a cell. Squared paper of 7 by 8, with 4 cells drawn. "
        "The arrows move the cursor, and Space paints or erases."
    )
    tab_to(lab, "button", "To the end")
    wait(lambda: not lab.shows(canvas, CURSOR_COLOUR))
    press(lab, "Enter")
    lab.until("w.player.finished")

    tab_to(lab, ".gw [role=tab]", key="Shift+Tab")
    press(lab, "ArrowRight", "Enter")
    tab_to(lab, ".gw-gallery canvas")
    press(lab, "ArrowRight")
    lab.until("w.gallery.index == 1")

    tab_to(lab, ".gw [role=tab]", key="Shift+Tab")
    press(lab, "End", "Enter")
    tab_to(lab, ".gw-by-hand canvas")
    press(lab, "a", "ArrowRight", "Space")
    tab_to(lab, "button", "Fill the rest")
    press(lab, "Space")
    lab.until("w.by_hand.found")


OTHERS = [
    ("SlidingBoard()", "canvas", ["ArrowRight", "ArrowDown"], "w.moves == 2"),
    ("SudokuBoard()", "canvas", [*["ArrowDown"] * 7, "3"], "w.value.endswith('A8-3')"),
    ("MotionPicker('##/##')", "canvas", ["ArrowDown", "Space"], "w.target.value == 3"),
    ("Race()", ".gw-start", ["Space"], "w.track.lanes[0].timeline.position"),
    ("TeachersDesk()", ".mod-primary", ["Enter"], "len(w.problems)"),
    ("Player('####')", ".gw-speed [role=slider]", ["ArrowRight"], "w.speed.value == 5"),
]


def test_each_other_widget_is_used_with_no_mouse(lab):
    show(lab, "GridEditor()")
    for code, target, keys, fact in OTHERS:
        name = code.partition("(")[0]
        lab.page.evaluate(
            "code => jupyterapp.shell.currentWidget.model.sharedModel.cells[0].setSource(code)",
            f"w = {code}\nw.add_class('{name}')",
        )
        lab.run_cell(0)
        expect(lab.page.locator(f".{name}[data-asleep]")).to_be_visible()
        tab_to(lab, f".gw {target}")
        press(lab, *keys)
        lab.until(fact)


def test_tab_and_escape_lead_out_of_a_canvas(lab):
    show(lab, "GridEditor()")
    canvas = lab.page.locator(".gw canvas")
    for key in "Tab", "Shift+Tab", "Escape", "Shift+Enter":
        canvas.focus()
        press(lab, key)
        expect(canvas).not_to_be_focused()
    press(lab, "Shift+Enter")
    wait(lambda: notebook_state(lab)[0] == 1)


@pytest.mark.parametrize("target", ["canvas", "textarea", "button:enabled"])
def test_control_s_saves_from_inside_a_widget(lab, target):
    path = lab.server.folder / show(lab, "GridEditor()")
    lab.page.locator(f".gw {target}:visible").first.focus()
    press(lab, "Control+s")
    wait(lambda: "widget-view" in path.read_text())


def test_no_other_key_reaches_jupyterlab(lab):
    show(lab, "Trainer()")
    lab.page.locator(".gw canvas").first.focus()
    before = notebook_state(lab)
    targets = "canvas", "button:enabled", "[type=checkbox]", "[role=tab]", "[role=slider]", "select"
    for target in [*targets, ".gw-source [tabindex]"]:
        lab.page.locator(f".gw {target}:visible").first.focus()
        press(lab, *COMMAND_KEYS, "ArrowDown", "ArrowUp")
    lab.page.locator(".gw-caption").first.click()
    press(lab, *COMMAND_KEYS, "Enter")
    assert lab.ask("w.error") == "''"
    assert notebook_state(lab) == before


def test_a_button_that_disables_itself_leaves_the_focus_in_the_widget(lab):
    show(lab, "Player('####')")
    tab_to(lab, "button", "To the end")
    before = notebook_state(lab)
    press(lab, "Enter")
    expect(lab.page.get_by_role("button", name="To the end")).to_be_disabled()
    press(lab, *COMMAND_KEYS)
    assert lab.page.evaluate(f"Boolean({FOCUS}.closest('.gw'))")
    assert notebook_state(lab) == before


def test_the_box_of_parts_and_the_puzzle_agree_whatever_is_typed(lab):
    show(lab, "Trainer()")
    box = lab.page.get_by_role("spinbutton", name="Parts")
    for typed, parts in ("2.5", 2), ("3.5", 3), ("", 1), ("1e1", 10), ("-4", 1), ("99999", 2500):
        box.fill(typed)
        press(lab, "Enter")
        expect(box).to_have_value(str(parts))
        lab.until(f"w.puzzle.parts == {parts}")
