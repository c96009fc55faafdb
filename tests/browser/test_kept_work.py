"""Every kind of widget, worked on by hand, and then treated carelessly."""

import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from gridwidgets.course.publishing.rebuilding import rebuild
from tests.browser.lab import Lab, serve, wait

IMPORTS = """from gridwidgets.widgets import *
from gridwidgets.course import *
from gridwidgets.course.lessons import own"""


def type_in(*keys):
    def work(lab, cell):
        cell.locator("canvas.gw-drawable, canvas.gw-pickable").first.focus()
        for key in keys:
            lab.page.keyboard.press(key)

    return work


def open_the_graded_set(lab, cell):
    cell.get_by_role("tab", name="Files").click()
    cell.get_by_role("button", name="Open the graded set").click()


PAINT, SLIDE = type_in("Space"), type_in("ArrowRight")
# Each widget, what is done in it, and what is then true of it.
KINDS = [
    ("GridEditor('##')", PAINT, "len(w.value) == 3"),
    ("Trainer()", PAINT, "len(w.player.run.puzzle.shape) == 13"),
    ("Race()", PAINT, "len(w.puzzle.shape) == 17"),
    ("CutItYourself('##')", type_in("a", "ArrowRight", "b"), "len(w.found) == 1"),
    ("SlidingBoard()", SLIDE, "w.moves == 1"),
    ("SlidingTrainer()", SLIDE, "w.board.moves == 1"),
    ("HeuristicRace()", SLIDE, "w.board.moves == 1"),
    ("SudokuBoard()", type_in(*["ArrowDown"] * 7, "3"), "w.value.endswith('A8-3')"),
    ("TeachersDesk()", open_the_graded_set, "len(w.problems) > 9"),
    ("Workbench(GridEditor('###'), lambda s: s, 'growth')", PAINT, "len(w.puzzle) == 4"),
    ("EXERCISES['00.uncuttable'].editor()", PAINT, "len(w.editor.value or ()) == 1"),
]
CELLS = [f"{IMPORTS}\nw{n} = {code}\nw{n}" for n, (code, *_) in enumerate(KINDS)]
EDITOR = "from gridwidgets.widgets import GridEditor\nw = GridEditor('##')\nw"


def has_all_the_work(lab):
    for n, (_, _, fact) in enumerate(KINDS):
        lab.until(fact.replace("w.", f"w{n}."))


@pytest.fixture
def painted(lab):
    """The name of a notebook with one editor, in which one cell was painted."""
    name = lab.run_code(EDITOR)
    PAINT(lab, lab.page)
    lab.until("len(w.value) == 3")
    return name


def test_work_in_every_widget_survives_a_rerun_a_reload_and_a_restart(lab):
    lab.run_code(*CELLS)
    for n, (_, work, fact) in enumerate(KINDS):
        assert lab.ask(fact.replace("w.", f"w{n}.")) == "False"
        work(lab, lab.scroll_to(n))
    has_all_the_work(lab)
    lab.run_all()
    has_all_the_work(lab)

    lab.save_and_reload()
    expect(lab.scroll_to(0).locator("textarea")).to_have_value("#....\n.....\n.....\n...##")
    lab.restart_kernel()
    expect(lab.page.locator(".gw.jupyter-widgets-disconnected").first).to_be_visible()
    lab.save_and_reload()
    for n in range(len(KINDS)):
        cell = lab.scroll_to(n)
        expect(cell.locator(".gw-stand-in")).to_be_visible()
        expect(cell.get_by_text("model not found")).to_be_hidden()
    lab.run_all()
    has_all_the_work(lab)
    expect(lab.scroll_to(0).locator(".gw-stand-in")).to_be_hidden()


@pytest.mark.lengthy
def test_work_survives_a_restart_of_the_server_and_travels_in_a_download(
    lab, painted, browser, tmp_path
):
    lab.command("docmanager:save")
    with lab.page.expect_download() as download:
        lab.page.get_by_role("button", name="Download my work").dblclick()
    download.value.save_as(bundle := tmp_path / download.value.suggested_filename)
    with serve(tmp_path) as server:
        shutil.copy(lab.server.folder / painted, server.folder)
        binder = Lab(browser, server)
        binder.open(painted)
        binder.run_all()
        binder.until("len(w.value) == 2")
        (film := tmp_path / "holiday.mp4").write_bytes(bytes(20_000_000))
        for file, answer in (film, "over 8 MB"), (bundle, "Loaded"):
            with binder.page.expect_file_chooser() as chooser:
                binder.press("Load my work")
            chooser.value.set_files(file)
            expect(binder.page.locator(".gw-work")).to_contain_text(answer)
        binder.until("len(w.value) == 3")
        binder.close()
    with serve(tmp_path) as server:
        again = Lab(browser, server)
        again.open(painted)
        again.run_all()
        again.until("len(w.value) == 3")
        again.close()


def test_a_copy_of_a_notebook_does_not_erase_its_work(lab, painted):
    lab.close_notebooks()
    shutil.copy(lab.server.folder / painted, lab.server.folder / f"copy of {painted}")
    lab.open(f"copy of {painted}")
    lab.run_all()
    lab.press("Clear")
    lab.until("w.value is None")
    lab.close_notebooks()
    lab.open(painted)
    lab.run_all()
    lab.until("len(w.value) == 3")


def test_a_second_tab_goes_on_from_the_work_of_the_first(lab, painted, browser):
    other = Lab(browser, lab.server)
    other.open(painted)
    other.run_all()
    type_in("ArrowRight", "Space")(other, other.page)
    other.until("len(w.value) == 4")
    other.context.close()
    lab.run_all()
    lab.until("len(w.value) == 4")


def test_rebuild_neither_reads_nor_writes_kept_work(lab, painted, monkeypatch):
    path = lab.server.folder / painted
    notebook = nbformat.read(path, 4)
    notebook.cells[0].source += "\nprint(w.value)\nw.clear()"
    nbformat.write(notebook, path)
    kept = {file: file.read_bytes() for file in path.parent.glob("my-work/*/*")}
    monkeypatch.setenv("JPY_SESSION_NAME", str(path))  # as when a cell runs the command
    rebuild(path)
    assert nbformat.read(path, 4).cells[0].outputs[0].text == "##\n"
    assert {file: file.read_bytes() for file in path.parent.glob("my-work/*/*")} == kept


def test_a_passed_exercise_is_remembered_after_a_restart(lab):
    exercise = "from gridwidgets.course import EXERCISES\ne = EXERCISES['00.domino_halves']"
    lab.run_code(exercise, "e.check(None)", "e.check(e.solution())")
    expect(lab.page.get_by_text("✓ Right.")).to_be_visible(timeout=30_000)
    lab.restart_kernel()
    lab.run_cell(0)
    lab.run_cell(1)
    expect(lab.page.get_by_text("You passed this before")).to_be_visible(timeout=30_000)


@pytest.mark.lengthy
def test_the_projector_keeps_its_work_over_a_reload(browser, tmp_path):
    with serve(tmp_path, projector=True) as server:
        lab = Lab(browser, server)
        lab.page.goto(f"{server.origin}/?token={server.token}")
        text = lab.page.locator(".gw-trainer textarea")
        text.fill("####", timeout=90_000)
        wait(lambda: list(tmp_path.glob("my-work/projector/*")))
        lab.page.reload()
        expect(text).to_have_value("####", timeout=90_000)
        lab.context.close()
