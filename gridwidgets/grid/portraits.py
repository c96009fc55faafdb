"""The picture of anything, and several side by side."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from gridwidgets.draw.layout import panels, titled
from gridwidgets.draw.pictured import Pictured
from gridwidgets.draw.scene import Scene
from gridwidgets.grid.shape import Shape, ShapeLike
from gridwidgets.language import _

Showable = Scene | Pictured | ShapeLike


def portrait(thing: Showable) -> Scene:
    """The scene of a thing that draws itself, such as a shape, a board, a puzzle or a result.

    Raises:
        InputError: It is something else, and `Shape.parse` cannot read it either.
    """
    if isinstance(thing, Scene):
        return thing
    return (thing if isinstance(thing, Pictured) else Shape.parse(thing)).picture()


def strip(
    things: Mapping[str, Showable] | Iterable[Showable],
    per_row: int | None = None,
    unit: float | None = None,
) -> Scene:
    """Pictures side by side at one scale.

    Args:
        things: Anything that `portrait` takes. Give a dict to put a caption under each.
        per_row: How many stand in a row; by default as many as fit a page.
        unit: The side of a cell in pixels, where there is room.
    """
    captions = [str(caption) for caption in things] if isinstance(things, Mapping) else []
    scenes = [portrait(t) for t in (things.values() if isinstance(things, Mapping) else things)]
    if not scenes:
        nothing = _("Nothing to show.")
        return replace(titled(None, note=nothing), description=nothing)
    return panels(scenes, captions, per_row, unit)
