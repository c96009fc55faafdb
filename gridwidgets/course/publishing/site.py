"""The saved notebooks as a static site, built by Sphinx with MyST-NB."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbformat import NotebookNode

from gridwidgets.course.publishing.copying import FIRST_LESSON, originals
from gridwidgets.errors import InputError
from gridwidgets.language import _
from gridwidgets.text.markup import escape

SETTINGS = {
    "html_theme": "furo",
    "html_show_copyright": False,
    "html_copy_source": False,
    "html_static_path": ["static"],
    "html_css_files": ["course.css"],
    "pygments_dark_style": "github-dark",
    "extensions": ["myst_nb"],
    "nb_execution_mode": "off",
}
_FIRST_PAGE = Path(FIRST_LESSON).with_suffix(".html")
LEAST_SCALE = 0.7  # on a phone a wide picture scrolls, or its captions could not be read
STYLE = """
.cell_output img { max-width: 100%; height: auto; background: white; }
.cell_output .text_html { overflow-x: auto; }
.cell_output .stream pre { white-space: pre-wrap; }
.cell_output table { border-collapse: collapse; }
.cell_output td, .cell_output th { padding: 2px 8px; }
details { margin: 0.4em 0; }
summary { cursor: pointer; }
"""


def build_site(folder: Path) -> Path:
    """Returns the front page. Any warning, such as a dead link, is an error."""
    from sphinx.cmd.build import build_main

    if (folder / "index.html").exists() and not (folder / _FIRST_PAGE).exists():
        raise InputError(
            _(
                "{folder} holds another website, which this would overwrite. Choose a new folder."
            ).format(folder=folder)
        )
    lessons = originals()
    contents = "\n".join(["```{toctree}", ":maxdepth: 1", *(p.stem for p in lessons), "```"])
    title = _("A course on search")
    welcome = _(
        "Three grid puzzles, and the programs that solve them. These pages show every lesson with "
        "its pictures. To draw your own puzzles and step through the programs, run the notebooks."
    )
    settings = SETTINGS | {"project": title, "html_title": title}
    files = {
        "conf.py": "\n".join(f"{name} = {value!r}" for name, value in settings.items()),
        "index.md": f"# {title}\n\n{welcome}\n\n{contents}\n",
        "static/course.css": STYLE,
        **{path.name: nbformat.writes(_for_the_web(nbformat.read(path, 4))) for path in lessons},
    }
    with TemporaryDirectory() as scratch:
        source = Path(scratch) / "source"
        (source / "static").mkdir(parents=True)
        for name, text in files.items():
            (source / name).write_text(text, encoding="utf-8")
        built = Path(scratch) / "site"
        if build_main(["-q", "-W", "-d", str(Path(scratch) / "trees"), str(source), str(built)]):
            raise InputError(_("The site was not built, because of the warnings above."))
        _move(built, folder)
    return folder / "index.html"


def _move(built: Path, folder: Path) -> None:
    try:
        shutil.copytree(built, folder, dirs_exist_ok=True)
    except OSError as error:
        reason = error.strerror or error
        raise InputError(
            _("{folder} cannot be used as a folder: {reason}.").format(folder=folder, reason=reason)
        ) from None


def _for_the_web(notebook: NotebookNode) -> NotebookNode:
    """MyST-NB ignores a picture's saved width and description, so they go into HTML."""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = re.sub(r"(\$\$?)([^$]+)\1", _formula, cell.source)
            # The theme has links of its own to the lessons before and after.
            cell.source = re.sub(r"(?m)^(Previous|Next): \[.*\n?", "", cell.source)
    notebook.metadata.language_info.pygments_lexer = "python"
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        data = output.get("data", {})
        if image := data.pop("image/png", None):
            facts = output.metadata["image/png"]
            least = f"min-width:{LEAST_SCALE * facts['width']:.0f}px"
            size = f'width="{facts["width"]}" style="{least}" alt="{escape(facts["alt"])}"'
            data.setdefault("text/html", f'<img {size} src="data:image/png;base64,{image}">')
    return notebook


def _formula(match: re.Match[str]) -> str:
    """As MathML, which browsers draw with no script and no connection."""
    from latex2mathml.converter import convert

    return convert(match[2], display="block" if match[1] == "$$" else "inline")
