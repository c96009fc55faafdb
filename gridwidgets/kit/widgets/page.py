"""One step of an editor's history, and how it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from gridwidgets.errors import InputError
from gridwidgets.kit.widgets.sketch import Sketch
from gridwidgets.kit.work.drawings import as_rows, from_rows
from gridwidgets.kit.work.kept import Codec
from gridwidgets.kit.work.records import Data
from gridwidgets.language import _


@dataclass(frozen=True)
class Page:
    """A sketch, with the settings that the editor's owner has beside it, such as the parts.

    Undo leaves the settings alone, unless they came with the sketch, as an example's do.
    """

    sketch: Sketch
    settings: Mapping[str, Any]
    brought_settings: bool = field(default=False, compare=False)


def page_codec(usual: Mapping[str, Any]) -> Codec[Page]:
    """`usual` fills in any setting that a stored page lacks."""
    return Codec("drawing", _write, partial(_read, usual))


def _write(page: Page) -> Data:
    sketch = page.sketch
    data: Data = {"paper": as_rows(sketch.drawing, sketch.rows, sketch.columns), **page.settings}
    return data | {"whole": True} if page.brought_settings else data


def _read(usual: Mapping[str, Any], data: Data) -> Page:
    rows = data["paper"]
    drawing = from_rows(rows)
    sketch = Sketch(len(rows), len(rows[0]), drawing)
    __ = sketch.shape  # raises if it is none
    settings = {name: data.get(name, value) for name, value in usual.items()}
    for name, value in settings.items():
        if type(value) is not type(usual[name]) or (type(value) is int and value < 1):
            raise InputError(_("“{name}” cannot be {value!r}.").format(name=name, value=value))
    return Page(sketch, settings, bool(data.get("whole")))
