"""For 16-teachers-desk."""

from collections.abc import Iterable
from typing import Any

from gridwidgets.course import DrawingExercise, NumberExercise
from gridwidgets.course.lessons.common import all_cuts, unfit
from gridwidgets.course.teaching.worksheets import lay_out
from gridwidgets.cutting import Shape, make_problem, removals
from gridwidgets.cutting.making import DIFFICULTIES, hidden_share, needs_flip
from gridwidgets.pictures import Scene, palette, portrait, strip, strokes


def difficulties() -> Scene:
    cuts = {
        name: all_cuts(make_problem(20, 4, 3, difficulty=name), 4).cuts[0] for name in DIFFICULTIES
    }
    return strip({f"{name}: {hidden_share(cut):.0%} hidden": cut for name, cut in cuts.items()})


def preview(problems: Iterable[Any], title: str) -> Scene:
    """The first page of the sheet, and of its key."""
    sheet, key, _ = lay_out(problems, title, "", "A4", spares=2)
    width, height = sheet[0].width - 1, sheet[0].height - 1
    edge = strokes.path(
        [(1, 1), (width, 1), (width, height), (1, height), (1, 1)], palette.PENCIL, 1.5
    )
    return strip([pages[0].plus([edge]) for pages in (sheet, key)], per_row=2)


square_ways = NumberExercise(
    solution=lambda: all_cuts(Shape.rectangle(4, 4)).count("symmetry"),
    mistakes={22: "Those include turned and flipped copies.", 11: "Flipped copies count once too."},
    hints=("They are drawn on this page.", "Look under “Find several different ways”."),
    explanation="Say on the sheet what counts as different. The usual wording does.",
)

cells_to_remove = NumberExercise(
    solution=lambda: len(removals(Shape.rectangle(3, 3))),
    mistakes={5: "Try a corner again: are the two parts really alike?", 9: "Most of them fail."},
    hints=("There are only three sorts of cell.", "Each part has four cells."),
    explanation="Only the centre. It pays to look at a problem's answer before you set it.",
    picture=lambda: portrait(removals(Shape.rectangle(3, 3))),
)


def _objection_to_problem(shape: Shape) -> str | None:
    if why := unfit(shape, 10, 20):
        return why
    result = all_cuts(shape)
    if len(result.cuts) != 1:
        return f"{result.summary} The problem should have exactly one."
    return None if needs_flip(result.cuts[0]) else "It has one cut, but that needs no flip."


own_problem = DrawingExercise(
    solution=str(make_problem(10, 2, seed=1, flip=True)),
    objection=_objection_to_problem,
    mistakes=["####/####/####", "##########"],
    hints=(
        "Work backwards: draw a lopsided part, and then its mirror image touching it.",
        "Slide the mirror image along a little, so that the cut is not obvious.",
    ),
    explanation="That is how the desk makes its problems.",
)
