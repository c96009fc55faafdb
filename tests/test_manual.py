"""The README and the pages under docs/."""

import doctest

import pytest

from tests.repository import ROOT, dead_links

pytestmark = pytest.mark.usefixtures("close_widgets")

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_the_manuals_examples_run(path):
    text = path.read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(text.replace("```", "\n"), {}, path.name, "", 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_the_manuals_links_lead_somewhere(path):
    text = path.read_text(encoding="utf-8")
    assert not dead_links(text, path.parent)
