from gridwidgets.course.cli import main
from gridwidgets.course.publishing.copying import usual_folder
from tests.repository import NOTEBOOKS


def test_copying_adds_what_is_missing_and_keeps_a_learners_edits(tmp_path, capsys):
    folder = tmp_path / "мой курс" / "a"
    assert main(["copy", str(folder)]) == 0
    edited, lost = (folder / path.name for path in NOTEBOOKS[:2])
    edited.write_text("mine")
    lost.unlink()
    assert main(["copy", str(folder)]) == 0
    assert "Wrote 1 lesson to" in capsys.readouterr().out
    assert edited.read_text() == "mine"
    assert lost.read_bytes() == NOTEBOOKS[1].read_bytes()
    assert sorted(path.name for path in folder.iterdir()) == [path.name for path in NOTEBOOKS]


def test_inside_a_copy_the_usual_folder_is_that_copy(tmp_path, monkeypatch):
    folder = tmp_path / "мой курс" / "a"
    assert main(["copy", str(folder)]) == 0
    monkeypatch.chdir(folder)
    assert usual_folder().resolve() == folder.resolve()
