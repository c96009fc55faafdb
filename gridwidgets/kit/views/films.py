"""Choosing a program's view, and laying steps of a run side by side."""

from collections.abc import Iterable
from typing import Any

from gridwidgets.draw.layout import panels
from gridwidgets.draw.scene import Scene
from gridwidgets.kit.views.view import View
from gridwidgets.language import _
from gridwidgets.search import Run
from gridwidgets.search.program import ProgramLike
from gridwidgets.search.subjects import posed, subject_of
from gridwidgets.search.timeline import Timeline


def view_of(run: Run, view: type[View] | None = None) -> View:
    """The one asked for, or else the program's, or else the subject's, or else the plain one."""
    view = view or run.program.view
    if view is None and (subject := subject_of(run.puzzle)):
        view = subject.view(run.puzzle, run.program)
    return (view or View)(run.puzzle)


def filmstrip(
    puzzle: object,
    program: ProgramLike,
    steps: Iterable[int] = (1, 2, 3, 4),
    *,
    view: type[View] | None = None,
    **options: Any,
) -> Scene:
    """Steps of a real run, each with its caption.

    Args:
        puzzle: Any puzzle, as for Player.
        program: A name, a Program, or a generator function of your own.
        steps: Their numbers, from 1. Those beyond the run's end are left out.
        view: A subclass of View, in place of the program's own.
        **options: These go to the program.

    Raises:
        InputError: The puzzle cannot be read, or the program cannot take it.
    """
    timeline = Timeline(Run(posed(puzzle, program), program, **options))
    shown = view_of(timeline.run, view)
    scenes, captions = [], []
    for number in steps:
        timeline.move(number)
        if timeline.position == number and (step := timeline.step):
            scenes.append(shown.scene(step))
            captions.append(
                _("Step {number:,}\n{caption}").format(
                    number=number, caption=shown.caption(step, number)
                )
            )
    if not scenes:
        return panels(
            [shown.opening()], [timeline.run.obstacle or _("The run ends before these steps.")]
        )
    return panels(scenes, captions, per_row=shown.frames_per_row)
