"""Learners keep their copies of the lessons, so the code cells of release 160d631 must run."""

import json
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

COPIES = sorted(Path(__file__).with_name("notebooks").glob("*.json"))
# A widget catches its own errors, so that no cell fails.
WIDGET_ERRORS = """
from ipywidgets.widgets.widget import _instances
assert not (errors := [w.error for w in _instances.values() if getattr(w, "error", "")]), errors
"""


def test_all_eighteen_lessons_are_kept():
    assert [path.name[:2] for path in COPIES] == [f"{number:02}" for number in range(18)]


@pytest.mark.old_notebooks
@pytest.mark.parametrize("path", COPIES, ids=lambda path: path.stem)
def test_a_released_notebook_runs_with_no_error_or_warning(path, tmp_path):
    sources = [*json.loads(path.read_text("utf-8")), WIDGET_ERRORS]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(notebook, store_widget_state=False).execute(cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.outputs]
    assert not [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"]
    assert sum("image/png" in output.get("data", {}) for output in outputs) >= 8
