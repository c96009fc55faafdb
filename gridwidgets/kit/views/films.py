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
from gridwidgets.search.watchdog import mind_methods, minded

FIRST_STEPS = 1, 2, 3, 4
_METHODS = [name for name in vars(View) if not name.startswith("_")]


def view_of(run: Run, view: type[View] | None = None) -> View:
    """The one asked for, or else the program's, or else the subject's, or else the plain one."""
    view = view or run.program.view
    if view is None and (subject := subject_of(run.puzzle)):
        view = subject.view(run.puzzle, run.program)
    return mind_methods(minded(view or View)(run.puzzle), _METHODS)


def caption_at(timeline: Timeline, view: View) -> str:
    """A view cannot tell a new result from an old one, so that is added here."""
    if not (step := timeline.step):
        return ""
    text = view.caption(step, timeline.position)
    if timeline.found_again:
        return _("{caption} It was found before, so it is not counted again.").format(caption=text)
    return text


def filmstrip(
    puzzle: object,
    program: ProgramLike,
    steps: Iterable[int] = FIRST_STEPS,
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
    return film_of(Run(posed(puzzle, program), program, **options), steps, view)


def film_of(run: Run, steps: Iterable[int], view: type[View] | None) -> Scene:
    timeline = Timeline(run)
    shown = view_of(timeline.run, view)
    scenes, captions = [], []
    for number in steps:
        timeline.move(number)
        if timeline.position == number and (step := timeline.step):
            scenes.append(shown.scene(step))
            captions.append(
                _("Step {number:,}\n{caption}").format(
                    number=number, caption=caption_at(timeline, shown)
                )
            )
    if not scenes:
        return panels(
            [shown.opening()], [timeline.run.obstacle or _("The run ends before these steps.")]
        )
    return panels(scenes, captions, per_row=shown.frames_per_row)
