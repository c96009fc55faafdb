"""For 16-teachers-desk."""

from collections.abc import Iterable
from typing import Any

from gridwidgets.course import DrawingExercise, NumberExercise
from gridwidgets.course.classroom.worksheets import lay_out
from gridwidgets.course.lessons.common import all_cuts, unfit
from gridwidgets.cutting import Shape, make_problem, removals
from gridwidgets.cutting.problems.making import DIFFICULTIES, hidden_share, needs_flip
from gridwidgets.draw import palette, strokes
from gridwidgets.language import N_, Form, _
from gridwidgets.pictures import Scene, portrait, strip


def difficulties() -> Scene:
    cuts = {
        name: all_cuts(make_problem(20, 4, 3, difficulty=name), 4).cuts[0] for name in DIFFICULTIES
    }
    text = _("{level:easy|medium|hard}: {share:.0%} hidden")
    return strip(
        {
            text.format(level=Form(n), share=hidden_share(cut)): cut
            for n, cut in enumerate(cuts.values())
        }
    )


def preview(problems: Iterable[Any], title: str) -> Scene:
    """The first page of the sheet, and of its key."""
    sheet, key, __ = lay_out(problems, title, "", "A4", spares=2)
    width, height = sheet[0].width - 1, sheet[0].height - 1
    edge = strokes.path(
        [(1, 1), (width, 1), (width, height), (1, height), (1, 1)], palette.PENCIL, 1.5
    )
    return strip([pages[0].plus([edge]) for pages in (sheet, key)], per_row=2)


square_ways = NumberExercise(
    id="16.square_ways",
    solution=lambda: all_cuts(Shape.rectangle(4, 4)).count("symmetry"),
    mistakes={
        22: N_("Those include turned and flipped copies."),
        11: N_("Flipped copies count once too."),
    },
    hints=(N_("They are drawn on this page."), N_("Look under “Find several different ways”.")),
    explanation=N_("Say on the sheet what counts as different. The usual wording does."),
)

cells_to_remove = NumberExercise(
    id="16.cells_to_remove",
    solution=lambda: len(removals(Shape.rectangle(3, 3))),
    mistakes={
        5: N_("Try a corner again: are the two parts really alike?"),
        9: N_("Most of them fail."),
    },
    hints=(N_("There are only three sorts of cell."), N_("Each part has four cells.")),
    explanation=N_("Only the centre. It pays to look at a problem's answer before you set it."),
    picture=lambda: portrait(removals(Shape.rectangle(3, 3))),
)


def _objection_to_problem(shape: Shape) -> str | None:
    if why := unfit(shape, 10, 20):
        return why
    result = all_cuts(shape)
    if len(result.cuts) != 1:
        return _("{summary} The problem should have exactly one.").format(summary=result.summary)
    return None if needs_flip(result.cuts[0]) else _("It has one cut, but that needs no flip.")


own_problem = DrawingExercise(
    id="16.own_problem",
    solution=str(make_problem(10, 2, seed=1, flip=True)),
    objection=_objection_to_problem,
    mistakes=["####/####/####", "##########"],
    hints=(
        N_("Work backwards: draw a lopsided part, and then its mirror image touching it."),
        N_("Slide the mirror image along a little, so that the cut is not obvious."),
    ),
    explanation=N_("That is how the desk makes its problems."),
)
