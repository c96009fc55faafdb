"""For 17-build-your-own."""

from collections.abc import Iterator, Sequence

from gridwidgets.course import Choice, DrawingExercise, FunctionExercise, NumberExercise, Quiz
from gridwidgets.draw import strokes
from gridwidgets.grid import Cell, Shape, neighbours
from gridwidgets.language import N_, _, ngettext
from gridwidgets.pictures import Scene, coloured
from gridwidgets.search import Run, Steps, best_first
from gridwidgets.search.routes import no_estimate

MAZE = "o##.###x/#.#.#..#/#.###.##/#...#.#./###.#.##/#.######"


ONE_WALL = "/".join(
    ["#" * 13, *["#######.#####"] * 2, "###o###.####x", *["#######.#####"] * 2, "#" * 13]
)


class _Floor:
    def __init__(self, shape: Shape, start: Cell, goal: Cell) -> None:
        self.shape, self.start, self.goal = shape, start, goal

    def is_goal(self, cell: Cell) -> bool:
        return cell == self.goal

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [other for other in neighbours(cell) if other in self.shape]


def _flooded(shape: Shape, start: Cell, goal: Cell) -> Run:
    def flood(floor: _Floor) -> Steps:
        return best_first(floor, no_estimate, rank=lambda g, h: g)

    return Run(_Floor(shape, start, goal), flood).advance()


complete_quiz = Quiz(
    N_("Our program has run to its end, and found every cut of this shape. Is it complete?"),
    Choice(
        N_("Yes: it agreed with the others."),
        N_("On this shape. Completeness is about all of them."),
    ),
    Choice(N_("No: it is too short."), N_("Length has nothing to do with it.")),
    Choice(
        N_("Only an argument can say."),
        N_("Tests can show that it is not, but never that it is."),
        True,
    ),
)

order_quiz = Quiz(
    N_("We take the newest cell from the queue, instead of the oldest. What changes?"),
    Choice(
        N_("The route may be longer."),
        N_("That is depth-first search. It dives, and may wander."),
        True,
    ),
    Choice(
        N_("It no longer finds a route."), N_("It still reaches every cell that can be reached.")
    ),
    Choice(N_("Nothing."), N_("The order of visits changes completely.")),
)

open_room = NumberExercise(
    solution=lambda: _flooded(Shape.rectangle(5, 5), (0, 0), (4, 4)).counts["expand"] + 1,
    mistakes={9: N_("That is the route. The search visits more than the route.")},
    hints=(
        N_("It visits cells in order of their distance."),
        N_("Is any cell further than the goal?"),
    ),
    explanation=N_("The far corner is the furthest cell, so every cell is visited."),
)


def safe(queens: Sequence[int], column: int) -> bool:
    row = len(queens)
    return all(c != column and abs(c - column) != row - r for r, c in enumerate(queens))


def _queen_cases() -> Iterator[tuple[tuple[int, ...], int]]:
    return ((queens, column) for queens in [(0,), (1,), (1, 3), (0, 3)] for column in range(4))


def _queens_drawn(got: object, right: bool, queens: Sequence[int], column: int) -> Scene:
    new = len(queens), column
    board = coloured(Shape.rectangle(4, 4))
    return board.plus([*strokes.marks(dict.fromkeys(enumerate(queens), "Q")), strokes.ring(new)])


queen_is_safe = FunctionExercise(
    solution=safe,
    cases=_queen_cases,
    picture=_queens_drawn,
    mistakes=[lambda queens, column: column not in queens],
    hints=(
        N_("The new queen is in row `len(queens)`."),
        N_("Two queens share a diagonal if they are as many columns apart as rows."),
    ),
    explanation=N_("With this, N queens is a ten-line program: try each safe column in each row."),
)


def _objection_to_maze(shape: Shape) -> str | None:
    if sorted(shape.marks.values()) != ["o", "x"]:
        return _("Put one o and one x on the floor.")
    start, goal = shape.marks
    if (goal[0] - start[0], goal[1] - start[1]) not in [(0, 2), (2, 0)]:
        return _("The marks should be in one row or column, with one square between them.")
    if not (routes := _flooded(shape, start, goal).results):
        return _("There is no route.")
    steps = len(routes[0]) - 1
    return (
        None
        if steps >= 12
        else ngettext(
            "The shortest route takes only {steps} move.",
            "The shortest route takes only {steps} moves.",
            steps,
        ).format(steps=steps)
    )


long_way_round = DrawingExercise(
    solution="o.x/#.#/#.#/#.#/#.#/###",
    objection=_objection_to_maze,
    marks="ox",
    mistakes=["o#x", "o.x/#.#", "###", "o./#x"],
    hints=(N_("Put a wall between them."), N_("Make the wall long.")),
    explanation=N_("Mazes like this fool a search that always heads straight for the goal."),
)
