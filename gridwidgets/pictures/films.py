"""Choosing a program's view, and laying steps of a run side by side."""

from collections.abc import Iterable
from typing import Any

from gridwidgets import cutting, sliding, sudoku
from gridwidgets.pictures.cutting import cutting_view
from gridwidgets.pictures.layout import panels
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.sliding import sliding_view
from gridwidgets.pictures.sudoku.views import CheckerView, ExplainerView
from gridwidgets.pictures.view import View
from gridwidgets.search import Run
from gridwidgets.search.program import ProgramLike
from gridwidgets.search.timeline import Timeline
from gridwidgets.subjects import posed
from gridwidgets.words import captions as words


def view_of(run: Run, view: type[View] | None = None) -> View:
    if view is None and isinstance(run.puzzle, cutting.Puzzle):
        view = cutting_view(run.program)
    if view is None and isinstance(run.puzzle, sliding.Puzzle):
        view = sliding_view(run.program)
    if view is None and run.program.trusted:
        view = {sudoku.Transcript: CheckerView, sudoku.Reasoning: ExplainerView}.get(
            type(run.puzzle)
        )
    return (view or View)(run.puzzle)


def filmstrip(
    puzzle: Any,
    program: ProgramLike,
    steps: Iterable[int] = (1, 2, 3, 4),
    *,
    view: type[View] | None = None,
    **options: Any,
) -> Scene:
    """These steps of a real run, each with its caption."""
    timeline = Timeline(Run(posed(puzzle, program), program, **options))
    shown = view_of(timeline.run, view)
    scenes, captions = [], []
    for number in steps:
        timeline.move(number)
        if timeline.position == number and (step := timeline.step):
            scenes.append(shown.scene(step))
            captions.append(words.FRAME.format(number=number, caption=shown.caption(step, number)))
    if not scenes:
        return panels([shown.opening()], [timeline.run.obstacle or words.NO_SUCH_STEPS])
    return panels(scenes, captions, per_row=shown.frames_per_row)
