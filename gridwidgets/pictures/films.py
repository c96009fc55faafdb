"""Choosing a program's view, and laying steps of a run side by side."""

from collections.abc import Iterable
from typing import Any

from gridwidgets.cutting import Puzzle
from gridwidgets.cutting.puzzle import posed
from gridwidgets.pictures.cutting import cutting_view
from gridwidgets.pictures.layout import panels
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.view import View
from gridwidgets.search import Run
from gridwidgets.search.program import ProgramLike
from gridwidgets.search.timeline import Timeline
from gridwidgets.words import captions as words


def view_of(run: Run, view: type[View] | None = None) -> View:
    if view is None:
        view = cutting_view(run.program) if isinstance(run.puzzle, Puzzle) else View
    return view(run.puzzle)


def filmstrip(
    puzzle: Any,
    program: ProgramLike,
    steps: Iterable[int] = (1, 2, 3, 4),
    *,
    view: type[View] | None = None,
    **switches: bool,
) -> Scene:
    """These steps of a real run, each with its caption."""
    timeline = Timeline(Run(posed(puzzle, program), program, **switches))
    shown = view_of(timeline.run, view)
    scenes, captions = [], []
    for number in steps:
        timeline.move(number)
        if timeline.position == number and (step := timeline.step):
            scenes.append(shown.scene(step))
            captions.append(words.FRAME.format(number=number, caption=shown.caption(step, number)))
    if not scenes:
        return panels([shown.opening()], [timeline.run.obstacle or words.NO_SUCH_STEPS])
    return panels(scenes, captions, per_row=4)
