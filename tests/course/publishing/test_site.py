import re
from urllib.parse import urlsplit

import nbformat
import pytest

from gridwidgets.course.cli import main
from tests.repository import NOTEBOOKS


@pytest.mark.slow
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
        assert 'class="prev-page"' in page
        assert "Previous: " not in page
        for link in map(urlsplit, re.findall('(?:href|src)="([^"]+)"', page)):
            assert link.scheme or (tmp_path / "site" / link.path).exists(), link


def test_the_site_will_not_overwrite_another(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", str(tmp_path)]) == 1
    assert "another website" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"
