"""For 00-start-here."""

from gridwidgets.course import Choice, DrawingExercise, FunctionExercise, NumberExercise, Quiz
from gridwidgets.course.lessons.chance import with_random
from gridwidgets.course.lessons.common import all_cuts, unfit
from gridwidgets.cutting import EXAMPLES, Cut, Puzzle, Shape, find_fault
from gridwidgets.language import N_, _, ngettext, plural
from gridwidgets.pictures import Scene, coloured, portrait, strip

SLAB = EXAMPLES["Slab"]


def judged(puzzle: Puzzle, *attempts: str) -> Scene:
    """Attempts at a cut, each with what the checker says of it."""
    scenes = {}
    for attempt in map(Cut.parse, attempts):
        fault = find_fault(puzzle, attempt)
        faulty = fault.cells if fault else ()
        scenes[str(fault or _("A cut."))] = coloured(puzzle.shape, attempt, faulty=faulty)
    return strip(scenes, per_row=4)


def near_misses() -> Scene:
    return judged(
        SLAB, ".AABB/.AABB/AABB.", ".AAAA/.AAAB/BBBB.", ".AAAB/.BAAA/BBBB.", ".AAAA/.AABB/BBBB."
    )


stopped_quiz = Quiz(
    N_("A search uses up its budget and has found no cut. What do we know?"),
    Choice(
        N_("There is no cut."),
        N_("Only a finished search shows that. The next step might find one."),
    ),
    Choice(
        N_("There is no cut among the possibilities tried so far."),
        N_("That is all. The rest are still unknown, so the player offers to continue."),
        right=True,
    ),
    Choice(
        N_("There is a cut, further on."), N_("Perhaps, but the search has no evidence of one.")
    ),
)

domino_halves = NumberExercise(
    id="00.domino_halves",
    solution=lambda: all_cuts(Shape.rectangle(2, 3)).count(),
    mistakes={
        1: N_("The straight cut is one. A cut may also bend."),
        2: N_("A bent cut and its mirror image count as two."),
    },
    picture=lambda: portrait(all_cuts(Shape.rectangle(2, 3))),
    hints=(
        N_("Each part has three cells. Three connected cells lie in a line or in an L."),
        N_("Draw the rectangle in the trainer and open Cut it yourself."),
    ),
    explanation=N_("One cut is straight. The other two make a pair of Ls, bending either way."),
)


def _objection_to_no_cut(shape: Shape) -> str | None:
    if why := unfit(shape, 4, 16):
        return why
    cuts = all_cuts(shape).count()
    return (
        ngettext("This shape has {cuts:,} cut.", "This shape has {cuts:,} cuts.", cuts).format(
            cuts=cuts
        )
        if cuts
        else None
    )


uncuttable = DrawingExercise(
    id="00.uncuttable",
    solution="###/.#.",
    objection=_objection_to_no_cut,
    mistakes=["##/##", "###/#../#..", "#.#.#.#"],
    hints=(
        N_("Four cells are enough."),
        N_("Find a shape in which one cell holds all the others together."),
    ),
    explanation=N_(
        "The middle cell of the T can join only one arm. The other two arms do not touch."
    ),
)


def part_size(cells: int, parts: int) -> int:
    if cells % parts:
        return 0
    return cells // parts


def _rounds_down(cells: int, parts: int) -> int:
    return cells // parts


def _shared_out(got: object, expected: int, cells: int, parts: int) -> Scene:
    size = cells // parts
    row = [[(0, part * size + n) for n in range(size)] for part in range(parts)]
    left = [(0, n) for n in range(parts * size, cells)]
    caption = _("{cells:# cell|# cells} in {parts} {parts:part|parts}: {left} left over").format(
        cells=plural(cells), parts=plural(parts), left=len(left)
    )
    return strip({caption: coloured(Shape.rectangle(1, cells), row, faulty=left)})


sharing = FunctionExercise(
    id="00.part_size",
    solution=part_size,
    cases=lambda: with_random(
        [(cells, k) for cells in range(2, 25) for k in range(2, min(cells, 6) + 1)],
        lambda dice: (dice.between(12, 48), dice.between(1, 12)),
        60,
        size=lambda case: case[0],
    ),
    picture=_shared_out,
    mistakes=[_rounds_down],
    hints=(
        N_("`7 // 2` is 3: division that drops the remainder."),
        N_("`7 % 2` is 1: the remainder."),
    ),
    explanation=N_("Every program in the course makes this test before its first step."),
)
