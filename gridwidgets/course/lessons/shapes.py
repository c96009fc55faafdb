"""For 01-shapes."""

from collections.abc import Collection

from gridwidgets.course import Choice, DrawingExercise, FunctionExercise, NumberExercise, Quiz
from gridwidgets.course.lessons.common import all_cuts, given_and_wanted, small_cell_sets, unfit
from gridwidgets.course.lessons.start import judged
from gridwidgets.cutting import EXAMPLES, Cut, Puzzle, Shape
from gridwidgets.grid import Cell, neighbours, pieces, turned
from gridwidgets.grid.positions import records
from gridwidgets.pictures import Scene, coloured, motion_scene, strip
from gridwidgets.words.pictures import POSITIONS

SLAB = EXAMPLES["Slab"]
POSITION_NAMES = POSITIONS


def habits() -> Scene:
    cut = Cut.parse(".AABB/.AABB/AABB.")
    return strip(
        {
            "Count the cells": coloured(SLAB.shape, numbers=True).padded(0.5),
            "Imagine a half": coloured(SLAB.shape, [cut[0]]).padded(0.5),
            "Look for its copy": motion_scene(cut, share=0.35),
        }
    )


MOTIONS = {
    "Slide": ".AABB/.AABB/AABB.",
    "Turn": "AAA/.BA/.B./BB.",
    "Flip": "AABB/.AB./.AB.",
    "Flip and slide": ".AAAA/.BABA/BBBB.",
}


def four_motions() -> Scene:
    return strip({name: motion_scene(Cut.parse(text)) for name, text in MOTIONS.items()}, per_row=4)


def four_faults() -> Scene:
    puzzle = Puzzle(Shape.parse(".o###/.o###/####."))
    return judged(
        puzzle, ".AAAA/.AAAB/BBBB.", ".AAAB/.BAAA/BBBB.", ".AAAA/.AABB/BBBB.", ".AABB/.AABB/AABB."
    )


area_quiz = Quiz(
    "A shape has 14 cells. Can it be cut in two?",
    Choice("Yes, always.", "Equal areas are not enough. The parts must match as well."),
    Choice("No, never.", "A 2 by 7 rectangle can."),
    Choice(
        "The number of cells does not tell us.",
        "An odd number would rule a cut out. An even number only leaves the question open.",
        right=True,
    ),
)

positions_quiz = Quiz(
    "How many different records do the eight positions of a 2 by 3 rectangle give?",
    Choice("1", "Lying down and standing up are different lists of addresses."),
    Choice("2", "Lying down and standing up. Every other position repeats one of these.", True),
    Choice("4", "A half turn brings a rectangle back to the same addresses."),
    Choice("8", "Only a shape with no symmetry has eight."),
)

ZIGZAG = Shape.parse(".##/##.")

zigzag_records = NumberExercise(
    solution=lambda: len(records(ZIGZAG.cells)),
    mistakes={
        2: "That is right for turns alone. Now flip it.",
        8: "Two of the positions can give the same record. Try a half turn.",
    },
    picture=lambda: strip(sorted(records(ZIGZAG.cells))),
    hints=("What does a half turn do to it?", "Can any turn make its mirror image?"),
    explanation="A half turn changes nothing, so the eight positions fall into four equal pairs.",
)


def turned_back(cells: Collection[Cell]) -> list[Cell]:
    return [(-c, r) for r, c in cells]


def _swaps_only(cells: Collection[Cell]) -> list[Cell]:
    return [(c, r) for r, c in cells]


anticlockwise = FunctionExercise(
    solution=turned_back,
    cases=lambda: [(cells,) for cells in small_cell_sets(3, 3, 4) if len(cells) > 1],
    essence=lambda cells: sorted(map(tuple, cells)),
    picture=given_and_wanted,
    mistakes=[turned, _swaps_only],
    hints=(
        "Follow one cell. (0, 1) is to the right of (0, 0), and must end up above it.",
        "The row and the column change places, and one of them changes sign.",
    ),
    explanation="`turned` sends (r, c) to (c, -r), and this sends it back again.",
)


def in_one_piece(cells: Collection[Cell]) -> bool:
    reached = [min(cells)]
    for cell in reached:
        reached += [other for other in neighbours(cell) if other in cells and other not in reached]
    return len(reached) == len(cells)


def _nobody_alone(cells: Collection[Cell]) -> bool:
    return all(any(other in cells for other in neighbours(cell)) for cell in cells)


def _in_pieces(got: object, expected: bool, cells: Collection[Cell]) -> Scene:
    return coloured(Shape(cells), pieces(cells))


one_piece = FunctionExercise(
    solution=in_one_piece,
    cases=lambda: [(set(cells),) for cells in small_cell_sets(3, 3, 6) if len(cells) > 1],
    picture=_in_pieces,
    mistakes=[_nobody_alone],
    hints=(
        "Two dominoes far apart: every cell has a neighbour, and yet there are two pieces.",
        "Keep a list of the cells reached, starting with one. Add their neighbours until it stops.",
    ),
    explanation="Having a neighbour is about one cell. Being connected is about all of them.",
)


def _objection_to_flip(shape: Shape) -> str | None:
    if why := unfit(shape, 6, 16):
        return why
    if not all_cuts(shape).cuts:
        return "This shape has no cut at all."
    if all_cuts(shape, flips=False).cuts:
        return "This shape can be cut without a flip."
    return None


needs_a_flip = DrawingExercise(
    solution="####/.##./.##.",
    objection=_objection_to_flip,
    mistakes=["###/###", "###/.#.", "#####/..#.."],
    hints=(
        "Work backwards: draw a part, then draw its mirror image touching it.",
        "The part must differ from its own mirror image. The L of four cells does.",
    ),
    explanation="Two Ls back to back. No turn makes one into the other, and no other cut works.",
)
