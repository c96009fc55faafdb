from pathlib import Path

import nbformat
import pytest

from gridwidgets.course.cli import main
from gridwidgets.course.publishing.rebuilding import WIDGET_VIEW
from tests.repository import NOTEBOOKS, dead_links


def notebook_of(path, *sources):
    nbformat.write(
        nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources))), path
    )
    return str(path)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_saved_notebook_shows_its_pictures_without_a_kernel(path):
    notebook = nbformat.read(path, 4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    outputs = [output for cell in code for output in cell.outputs]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert sum("image/png" in output.get("data", {}) for output in outputs) >= 8
    assert not any(o.output_type == "error" or o.get("name") == "stderr" for o in outputs)
    assert "widgets" not in notebook.metadata
    assert WIDGET_VIEW not in path.read_text(encoding="utf-8")
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert not dead_links(prose, path.parent)


@pytest.mark.slow
def test_rebuilding_twice_gives_the_same_bytes_with_or_without_progress(tmp_path, capsys):
    slow = tmp_path / "slow"
    path = notebook_of(
        tmp_path / "a.ipynb",
        "from gridwidgets.widgets import Trainer\nTrainer()",
        "import os\nfrom gridwidgets.search import run\nfrom gridwidgets.cutting import cut\n"
        "run.QUIET_SECONDS = run.PROGRESS_SECONDS = 0.001 if os.path.exists('slow') else 99\n"
        "cut('####/####/####/####', program='colourings').count()",
    )
    assert main(["rebuild", path]) == 0
    slow.touch()
    assert main(["rebuild", path]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == [
        "rebuilt",
        "unchanged",
    ]
    assert set(nbformat.read(path, 4).cells[0].outputs[0].data) == {"image/png", "text/plain"}


@pytest.mark.slow
def test_a_failed_rebuild_leaves_the_notebook_alone(tmp_path, capsys):
    path = notebook_of(tmp_path / "a.ipynb", "1 / 0")
    before = Path(path).read_bytes()
    assert main(["rebuild", path]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert Path(path).read_bytes() == before
