import json
import os

import pytest

from gridwidgets.grid import Shape
from gridwidgets.kit.work import records
from gridwidgets.widgets import GridEditor
from tests.hands import drag
from tests.notebooks import Notebook, remark

L, T, BAR = map(Shape.parse, ["#./##", "###/.#.", "####"])


def drawn(notebook, shape=L, cell="a"):
    editor = notebook.run(GridEditor, cell)
    editor.value = shape
    return editor


def test_a_widget_that_is_only_looked_at_writes_nothing(notebook):
    notebook.run(lambda: GridEditor(L))
    assert os.listdir(notebook.path.parent) == ["lesson.ipynb"]


def test_a_script_neither_reads_nor_writes(notebook, monkeypatch):
    drawn(notebook)
    before = notebook.files[0].read_bytes()
    monkeypatch.chdir(notebook.path.parent)
    editor = GridEditor()
    assert editor.value is None
    editor.value = T
    assert [file.read_bytes() for file in notebook.path.parent.glob("my-work/*/*")] == [before]


def test_the_file_shows_the_drawing_and_has_a_version(notebook):
    notebook.run(lambda: GridEditor(rows=2, columns=3)).value = "#o/.#"
    assert notebook.stored["version"] == 1
    assert '"#o.",\n   ".#."' in notebook.files[0].read_text()


def test_a_drawing_comes_back_where_it_was_on_its_paper(notebook):
    editor = notebook.run(GridEditor)
    editor.resize(9, 11)
    drag(editor.surface, (8, 7), (8, 10))
    scene = editor.surface.scene
    again = notebook.run(GridEditor)
    assert again.surface.scene == scene
    assert "your own work" in remark(again)


def test_undo_and_redo_come_back_too(notebook):
    editor = drawn(notebook)
    editor.value = T
    editor.value = BAR
    editor.undo()
    again = notebook.run(GridEditor)
    again.redo()
    assert again.value == BAR
    again.undo()
    again.undo()
    assert again.value == L


def test_a_long_history_is_cut_to_a_small_file(notebook):
    editor = notebook.run(lambda: GridEditor(rows=40, columns=40))
    for column in range(30):
        drag(editor.surface, (0, column))
    assert notebook.files[0].stat().st_size < 2 * records.MOST_CHARACTERS


def test_a_changed_argument_wins_and_undo_brings_back_the_work(notebook):
    drawn(notebook)
    assert "Undo brings your work back" in remark(notebook.run(lambda: GridEditor(BAR)))
    again = notebook.run(lambda: GridEditor(BAR))
    assert again.value == BAR
    again.undo()
    assert again.value == L
    assert notebook.run(lambda: GridEditor(BAR)).value == L


def test_reset_goes_back_to_the_example_and_can_be_undone(notebook):
    notebook.run(lambda: GridEditor(BAR)).value = L
    notebook.run(lambda: GridEditor(BAR)).reset_button.click()
    again = notebook.run(lambda: GridEditor(BAR))
    assert again.value == BAR
    assert again.reset_button.disabled
    again.undo()
    assert again.value == L


def test_each_cell_has_its_own_work(notebook):
    drawn(notebook, L, "a")
    drawn(notebook, T, "b")
    assert [notebook.run(GridEditor, cell).value for cell in "ab"] == [L, T]


def test_each_widget_of_a_cell_has_its_own_work(notebook):
    first, second = notebook.run(lambda: (GridEditor(), GridEditor()))
    first.value, second.value = L, T
    assert [e.value for e in notebook.run(lambda: (GridEditor(), GridEditor()))] == [L, T]


def test_a_copy_of_a_notebook_has_its_own_work(notebook):
    copy = Notebook(notebook.path.parent, "lesson-Copy1")
    drawn(notebook, L)
    drawn(copy, T)
    assert [each.run(GridEditor).value for each in (notebook, copy)] == [L, T]


def test_a_copy_starts_afresh_with_the_originals_work_one_undo_away(notebook):
    drawn(notebook)
    editor = Notebook(notebook.path.parent, "saved as").run(GridEditor)
    assert editor.value is None
    assert "a copy of the notebook" in remark(editor)
    editor.undo()
    assert editor.value == L


def test_work_follows_a_renamed_notebook(notebook):
    drawn(notebook)
    notebook.path.unlink()
    assert Notebook(notebook.path.parent, "мой урок 1.2").run(GridEditor).value == L


def test_two_tabs_do_not_erase_each_others_work(notebook):
    first, second = notebook.run(GridEditor), notebook.run_in_another_tab(GridEditor)
    first.value = L
    second.value = T
    again = notebook.run(GridEditor)
    assert again.value == T
    again.undo()
    assert again.value == L


def changed(**changes):
    return lambda data: json.dumps(json.loads(data) | changes).encode()


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:70],
    "not text": lambda data: b"\xff\x00\xfe" * 9,
    "a list": lambda data: b"[]",
    "very deep": lambda data: b"[" * 100_000,
    "very long": lambda data: data[:-2] + b" " * 3_000_000 + b"}",
    "no version": changed(version="1"),
    "no state": changed(now=None),
    "no paper": changed(now={}),
    "ragged paper": changed(now={"paper": ["##", "#"]}),
    "no such mark": changed(now={"paper": ["# "]}),
    "too many cells": changed(now={"paper": ["#" * 99] * 99}),
    "a bad step": changed(undo=[{"paper": 7}]),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_and_named(notebook, damage):
    drawn(notebook)
    (file,) = notebook.files
    file.write_bytes(damaged := damage(file.read_bytes()))
    editor = drawn(notebook, T)
    assert "my-work/lesson/a.drawing.json.damaged" in remark(editor)
    assert file.with_name("a.drawing.json.damaged").read_bytes() == damaged
    assert notebook.run(GridEditor).value == T


def test_a_second_damaged_file_does_not_replace_the_first(notebook):
    editor = drawn(notebook)
    for text, shape in ("one", T), ("two", BAR):
        notebook.files[0].write_text(text)
        editor.value = shape
    assert [file.read_text() for file in notebook.files[1:]] == ["one", "two"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_reads_the_same(notebook, encoding):
    drawn(notebook, shape := Shape.parse("#ж/##"))
    (file,) = notebook.files
    file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert notebook.run(GridEditor).value == shape


def test_a_later_releases_file_is_left_as_it_is(notebook):
    drawn(notebook)
    (file,) = notebook.files
    file.write_bytes(later := changed(version=2)(file.read_bytes()))
    assert "A later release" in remark(drawn(notebook, T))
    assert [file.read_bytes() for file in notebook.files] == [later]


@pytest.fixture
def read_only(notebook):
    """Permissions would not stop root."""
    (notebook.path.parent / "my-work").touch()
    return notebook


def test_a_folder_that_cannot_be_written_is_mentioned_once(read_only):
    editors = [drawn(read_only, L, cell) for cell in "abc"]
    assert ["Nothing is kept" in remark(editor) for editor in editors] == [True, False, False]
    assert [editor.error for editor in editors] == ["", "", ""]


def test_work_that_cannot_be_written_still_outlasts_a_rerun(read_only):
    drawn(read_only)
    assert read_only.run(GridEditor).value == L


def test_a_full_disk_leaves_the_last_good_file(notebook, monkeypatch):
    editor = drawn(notebook)
    before = notebook.stored

    def full(file):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    editor.value = T
    assert notebook.stored == before
    assert "Nothing is kept" in remark(editor)
