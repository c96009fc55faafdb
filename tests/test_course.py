"""The saved notebooks, the command, the manual and the Binder configuration."""

import doctest
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
import pytest
from packaging.requirements import Requirement

from gridwidgets.course import cli
from gridwidgets.course.cli import lab_arguments, main
from gridwidgets.course.publishing.copying import usual_folder
from gridwidgets.course.publishing.rebuilding import WIDGET_VIEW

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def dead_links(text, folder):
    return [link for link in re.findall(r"\]\(([^):#]+)[)#]", text) if not (folder / link).exists()]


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


def notebook_of(path, *sources):
    nbformat.write(
        nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources))), path
    )
    return str(path)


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


def test_a_failed_rebuild_leaves_the_notebook_alone(tmp_path, capsys):
    path = notebook_of(tmp_path / "a.ipynb", "1 / 0")
    before = Path(path).read_bytes()
    assert main(["rebuild", path]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert Path(path).read_bytes() == before


def test_copying_adds_what_is_missing_and_keeps_a_learners_edits(tmp_path, monkeypatch, capsys):
    folder = tmp_path / "мой курс" / "a"
    assert main(["copy", str(folder)]) == 0
    edited, lost = (folder / path.name for path in NOTEBOOKS[:2])
    edited.write_text("mine")
    lost.unlink()
    assert main(["copy", str(folder)]) == 0
    assert "Wrote 1 lesson to" in capsys.readouterr().out
    assert (edited.read_text(), lost.read_bytes()) == ("mine", NOTEBOOKS[1].read_bytes())
    assert sorted(path.name for path in folder.iterdir()) == [path.name for path in NOTEBOOKS]
    monkeypatch.chdir(folder)
    assert usual_folder().resolve() == folder.resolve()


def test_the_command_names_what_is_wrong(tmp_path, monkeypatch, capsys):
    (tmp_path / "file").touch()
    assert main(["lab", str(tmp_path / "file")]) == 1
    assert "cannot be used as a folder" in capsys.readouterr().err
    monkeypatch.setattr(cli, "find_spec", lambda name: None)
    assert main(["show"]) == 1
    assert "[show]" in capsys.readouterr().err


def test_the_site_has_every_picture_and_no_dead_link(tmp_path):
    assert main(["site", str(tmp_path / "site")]) == 0
    assert [path.name for path in tmp_path.iterdir()] == ["site"]
    for path in NOTEBOOKS:
        page = (tmp_path / "site" / f"{path.stem}.html").read_text(encoding="utf-8")
        outputs = [o for cell in nbformat.read(path, 4).cells for o in cell.get("outputs", [])]
        assert page.count("data:image/png") == sum(
            "image/png" in o.get("data", {}) and "text/html" not in o.data for o in outputs
        )
        assert page.count(">Solution</summary>") >= 3
        assert "<details" in page
        assert ("<math" in page) == path.name.startswith(("02", "04"))
        assert not re.search("<details[^>]* open", page)
        assert 'class="prev-page"' in page and "Previous: " not in page
        for link in map(urlsplit, re.findall('(?:href|src)="([^"]+)"', page)):
            assert link.scheme or (tmp_path / "site" / link.path).exists(), link


def test_the_launcher_keeps_jupyters_token_and_address():
    assert not re.search("token|ip=|password", " ".join(lab_arguments(Path("course"), [])))


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_the_manuals_examples_run_and_its_links_lead_somewhere(path, close_widgets):
    text = path.read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(text.replace("```", "\n"), {}, path.name, "", 0)
    assert doctest.DocTestRunner().run(examples).failed == 0
    assert not dead_links(text, path.parent)


def test_binder_pins_every_dependency_within_its_range():
    lines = (ROOT / "binder" / "requirements.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if "==" in line)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for requirement in map(Requirement, project["dependencies"]):
        assert pins[requirement.name] in requirement.specifier
    assert "-e ." in lines


def test_the_site_will_not_overwrite_another(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", str(tmp_path)]) == 1
    assert "another website" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_nothing_leans_on_the_systems_encoding(tmp_path):
    """Windows has neither UTF-8 files nor UTF-8 pipes by default."""
    script = """
import pathlib, warnings
warnings.filterwarnings("error", category=EncodingWarning, module="gridwidgets")
from gridwidgets.course import ProblemSet, cli
from gridwidgets.course.lessons import lazy
ProblemSet(ProblemSet.graded(), title="Вторник").save("set.txt")
assert ProblemSet.read("set.txt").title == "Вторник" and lazy.winners()
assert cli.main(["copy", "мой курс"]) == 0
"""
    (tmp_path / "script.py").write_text(script, encoding="utf-8")
    command = [sys.executable, "-X", "warn_default_encoding", "script.py"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True)
    assert done.stdout.startswith(b"Wrote 18 lessons")
