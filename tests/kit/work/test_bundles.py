import json

import pytest

from gridwidgets import InputError
from gridwidgets.grid import Shape
from gridwidgets.kit.work.bundles import MOST_BYTES, pack, unpack
from gridwidgets.kit.work.shelf import shelf_beside
from gridwidgets.widgets import GridEditor, SlidingBoard, Trainer
from tests.hands import drag
from tests.notebooks import Notebook

L, T = Shape.parse("#./##"), Shape.parse("###/.#.")


def download(notebook):
    return pack(shelf_beside(notebook.path.parent))[0]


def load(notebook, data):
    return unpack(data, "mine.json", shelf_beside(notebook.path.parent))


@pytest.fixture
def bundle(notebook):
    notebook.run(GridEditor).value = L
    Notebook(notebook.path.parent, "другой").run(SlidingBoard).slide(8)
    return download(notebook)


@pytest.fixture
def elsewhere(tmp_path):
    return Notebook(tmp_path / "elsewhere")


def test_the_work_of_every_notebook_is_carried_over(bundle, elsewhere):
    assert load(elsewhere, bundle) == (2, [])
    assert elsewhere.run(GridEditor).value == L
    assert Notebook(elsewhere.path.parent, "другой").run(SlidingBoard).moves == 1


def test_an_open_widget_shows_loaded_work_at_once_and_can_undo_it(bundle, elsewhere):
    editor = elsewhere.run(GridEditor)
    editor.value = T
    load(elsewhere, bundle)
    assert editor.value == L
    editor.undo()
    assert editor.value == T


def test_an_open_trainer_shows_a_loaded_drawing_with_its_painting(notebook, elsewhere):
    trainer = notebook.run(Trainer)
    trainer.editor.value = "####"
    drag(trainer.by_hand.surface, (0, 0), (0, 1))
    there = elsewhere.run(Trainer)
    load(elsewhere, download(notebook))
    assert there.by_hand.surface.scene == trainer.by_hand.surface.scene


def test_loading_twice_changes_nothing(bundle, elsewhere):
    elsewhere.run(GridEditor).value = T
    load(elsewhere, bundle)
    once = download(elsewhere)
    load(elsewhere, bundle)
    assert download(elsewhere) == once


def test_work_that_could_not_be_written_is_downloaded_all_the_same(notebook, elsewhere):
    (notebook.path.parent / "my-work").touch()
    notebook.run(GridEditor).value = L
    load(elsewhere, download(notebook))
    assert elsewhere.run(GridEditor).value == L


def test_a_download_names_the_damaged_file_that_it_leaves_out(bundle, notebook):
    notebook.files[0].write_text("{")
    assert pack(shelf_beside(notebook.path.parent))[1] == ["lesson/a.drawing.json"]


def test_loading_sets_a_damaged_file_aside(bundle, notebook):
    notebook.files[0].write_text("{")
    assert "set aside" in load(notebook, bundle)[1][0]
    assert notebook.files[1].read_text() == "{"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_bundle_that_an_editor_saved_again_loads_the_same(bundle, elsewhere, encoding):
    load(elsewhere, bundle.decode().replace("\n", "\r\n").encode(encoding))
    assert download(elsewhere) == bundle


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:300], "cut short"),
        (lambda data: b"\x89PNG\r\n\x1a\n\x00", "not a text file"),
        (lambda data: b'{"cells": []}', "something else"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2', 1), "later release"),
        (lambda data: data + b" " * MOST_BYTES, "over 8 MB"),
        (lambda data: b'"later"'.join(data.rsplit(b'"now"', 1)), "missing"),
    ],
)
def test_a_bad_bundle_is_refused_whole_with_its_cause(bundle, elsewhere, spoil, cause):
    with pytest.raises(InputError, match=f"mine.json cannot be loaded.*{cause}"):
        load(elsewhere, spoil(bundle))
    assert not elsewhere.files


@pytest.mark.parametrize(
    "name", ["../a.json", "/a.json", "a/../b.json", "..\\x/a.json", "C:/a.json", "a/b.py", "a.json"]
)
def test_a_bundle_cannot_write_outside_the_folder_of_work(bundle, elsewhere, name):
    document = json.loads(bundle)
    document["files"][name] = document["files"]["lesson/a.drawing.json"]
    with pytest.raises(InputError, match="is not the name of a piece of work"):
        load(elsewhere, json.dumps(document).encode())
