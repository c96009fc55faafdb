"""For 05-program-4-the-cut."""

from collections.abc import Collection, Set

from gridwidgets.course import Choice, DrawingExercise, FunctionExercise, NumberExercise, Quiz
from gridwidgets.course.lessons.common import all_cuts, small_cell_sets, unfit
from gridwidgets.cutting import Cut, Puzzle, Shape
from gridwidgets.grid import Cell, neighbours
from gridwidgets.grid.cells import corner, extent
from gridwidgets.pictures import Scene, coloured, palette, portrait, strip, strokes
from gridwidgets.pictures.scene import Lines
from gridwidgets.search import Run

LOOP = Cut.parse("/".join(["AAAAAAAA", *["ABBBBBBA"] * 4, "AAAAAAAA"]))


def boundary_lit(cut: Cut) -> Scene:
    """Two parts with the edges between them picked out."""
    one, other = (
        set(zip(ends[::2], ends[1::2], strict=True))
        for ends in (strokes.outline(part).points for part in cut)
    )
    ends = tuple(end for edge in sorted(one & other) for end in edge)
    return portrait(cut).plus([Lines(ends, palette.PAPER, 0.22), Lines(ends, palette.BLUE, 0.14)])


def kinds_of_boundary() -> Scene:
    texts = {
        "One line": "AAAA/AABA/ABBB/BBBB",
        "A loop": "AAAA/ABBA/ABBA/AAAA",
        "A crossing": "AABB/AABB/BBAA/BBAA",
        "Several lines": "AAAA/A..A/B..B/BBBB",
    }
    return strip({name: boundary_lit(Cut.parse(text)) for name, text in texts.items()}, per_row=4)


def boxes() -> Scene:
    """The smallest rectangle round each part of a loop."""
    scenes = {}
    for name, part in zip("AB", LOOP, strict=True):
        (top, left), (bottom, right) = corner(part), extent(part)
        box = {(r, c) for r in range(top, bottom) for c in range(left, right)}
        caption = f"{name} has {len(part)} cells, in a box of {bottom - top} by {right - left}"
        scenes[caption] = portrait(LOOP).plus([strokes.outline(box, palette.VERMILION, 0.2)])
    return strip(scenes, unit=28)


def crossing() -> Scene:
    shape = Shape.rectangle(4, 4)
    a, b, path = [(1, 1), (2, 2)], [(1, 2), (2, 1)], [(0, 1), (0, 2), (0, 3), (1, 3), (2, 3)]
    return strip(
        {
            "Four cut edges meet": coloured(shape, [a, b]),
            "Join A's two cells, by any route": coloured(shape, [a + path, b]),
            "One of B's is now walled in": coloured(shape, [a + path, b], faulty=b[:1]),
        }
    )


def cavities() -> Scene:
    shapes = {"A hole": "####/#..#/####", "Not a hole": "###./#..#/####"}
    return strip({name: Shape.parse(rows) for name, rows in shapes.items()})


lines_quiz = Quiz(
    "Must every line that halves a shape be the same length?",
    Choice("Yes.", "The areas are fixed, but a line can wind about. Look at the Slab's cuts."),
    Choice(
        "No.", "The areas are fixed, but a line can wind. So length is no test for a cut.", True
    ),
)

loop_quiz = Quiz(
    "Why can the two parts of a loop never be congruent?",
    Choice("The inner part has fewer cells.", "Not always: you can give each of them 24."),
    Choice(
        "The inner part fits in a smaller box.",
        "The outer part reaches beyond it on all four sides, and a motion cannot stretch.",
        True,
    ),
    Choice("The outer part is not connected.", "It is: you can walk all the way round it."),
)

crossing_quiz = Quiz(
    "Two cells of A touch at a corner, with two cells of B across them. You join A's. What of B's?",
    Choice("They can be joined on the other side.", "Try it. A and the corner make a closed wall."),
    Choice("They can never be joined.", "One is inside A's wall and the other outside.", True),
    Choice("It depends on the size of the shape.", "A closed wall has an inside, however large."),
)


def _lines_across(shape: Shape) -> int:
    counts = Run(Puzzle(shape), "line").advance().counts
    return counts["unequal"] + counts["unlike"] + counts["found"]


square_lines = NumberExercise(
    solution=lambda: _lines_across(Shape.rectangle(2, 2)),
    mistakes={
        2: "Two lines give cuts. The program also tries lines that turn a corner.",
        4: "Count both sorts: the straight lines, and those that turn a corner.",
        12: "A line and the same line backwards are tried only once.",
    },
    hints=("Every line passes through the middle.", "Four edges meet there. A line uses two."),
    explanation="Two straight lines, and four that snip off a corner.",
)


def boundary_length(a: Set[Cell], b: Set[Cell]) -> int:
    return sum(other in b for cell in a for other in neighbours(cell))


def _two_parts() -> list[tuple[set[Cell], set[Cell]]]:
    box = set(Shape.parse("###/###/##."))
    return [(set(a), box - set(a)) for a in small_cell_sets(3, 3, 5) if box.issuperset(a)]


def _lit(got: object, expected: int, a: Collection[Cell], b: Collection[Cell]) -> Scene:
    return boundary_lit(Cut([a, b], Shape([*a, *b])))


measuring = FunctionExercise(
    solution=boundary_length,
    cases=_two_parts,
    picture=_lit,
    mistakes=[
        lambda a, b: sum(other not in a for cell in a for other in neighbours(cell)),
        lambda a, b: sum(any(other in b for other in neighbours(cell)) for cell in a),
    ],
    hints=(
        "An edge of the boundary has a cell of `a` on one side and a cell of `b` on the other.",
        "One cell can have several such edges. Count pairs of cells, not cells.",
    ),
    explanation="Each edge is met exactly once, from its side in `a`.",
)


def _objection_to_only_b(shape: Shape) -> str | None:
    if why := unfit(shape, 10, 20):
        return why
    if all_cuts(shape, program="line").cuts:
        return "Program 4A finds a cut of this shape."
    return None if all_cuts(shape, program="boundary").cuts else "This shape has no cut at all."


only_b = DrawingExercise(
    solution="####/#..#/####",
    objection=_objection_to_only_b,
    mistakes=["#####/#####", "###/#.#/###", "########/##......"],
    hints=("The shape needs a hole.", "Keep it thin, so that one line can cut off very little."),
    explanation="Any thin ring with a half-turn symmetry will do. It has to be cut in two places.",
)
