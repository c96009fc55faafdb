"""For 02-program-1-colourings."""

from collections.abc import Iterator
from itertools import combinations, islice

from gridwidgets.course import Choice, DrawingExercise, FunctionExercise, NumberExercise, Quiz
from gridwidgets.course.lessons.chance import with_random
from gridwidgets.course.lessons.common import all_cuts, unfit
from gridwidgets.cutting import EXAMPLES, Shape
from gridwidgets.cutting.programs.colourings.tuned import colourings_formula, every_colouring
from gridwidgets.draw import strokes
from gridwidgets.grid import Cells
from gridwidgets.language import N_, _
from gridwidgets.pictures import Scene, coloured, strip

BIRD = EXAMPLES["Bird"]
MOST_DRAWN = 12


def recipe() -> Scene:
    shape, (cut,) = BIRD.shape, all_cuts(BIRD.shape).cuts
    return strip(
        {
            _("Number the cells"): coloured(shape, numbers=True),
            _("Cell 1 goes to A"): coloured(shape, [[min(shape)]], numbers=True),
            _("Choose four more"): coloured(shape, [cut[0]], numbers=True),
            _("B gets the rest. Test!"): coloured(shape, cut, numbers=True),
        },
        per_row=4,
    )


def twins() -> Scene:
    ((one, other),) = all_cuts(BIRD.shape).cuts
    return strip(
        {
            _("One colouring"): coloured(BIRD.shape, [one, other], numbers=True),
            _("The same cut again"): coloured(BIRD.shape, [other, one], numbers=True),
        }
    )


def three_parts() -> Scene:
    shape = EXAMPLES["Crab"].shape
    ((a, b, c),) = all_cuts(shape, 3).cuts
    stages: dict[str, list[Cells]] = {
        _("A starts at cell 1, and five more are chosen"): [a],
        _("B starts at the first cell left"): [a, frozenset([min(b)])],
        _("Five more are chosen for B"): [a, b],
        _("C gets the rest. Test!"): [a, b, c],
    }
    return strip({name: coloured(shape, p, numbers=True) for name, p in stages.items()}, per_row=4)


how_many_quiz = Quiz(
    N_("Cell 1 is in A. In how many ways can four more cells be chosen from the other nine?"),
    Choice("36", N_("That is 9 × 4, but each cell chosen leaves one fewer for the next choice.")),
    Choice(
        "126", N_("9 × 8 × 7 × 6, divided by the 24 orders in which four cells can come."), True
    ),
    Choice("3,024", N_("That is 9 × 8 × 7 × 6, which counts the same four cells in every order.")),
)

growth_quiz = Quiz(
    N_("Twelve cells have 462 colourings in two parts. About how many have 24 cells?"),
    Choice(
        N_("About 1,000"),
        N_("That would be doubling. But every single extra cell nearly doubles it."),
    ),
    Choice(N_("About 200,000"), N_("That is about 462 × 462. It is worse still.")),
    Choice(
        N_("Over a million"), N_("There are 1,352,078. Two more cells nearly quadruple it."), True
    ),
)

eight_in_four = NumberExercise(
    id="02.eight_in_four",
    solution=lambda: sum(1 for __ in every_colouring(Shape.rectangle(2, 4).cells, 4)),
    mistakes={
        2520: N_("That counts the same four pairs under all 24 ways of naming them."),
        630: N_("Cell 1 is fixed in A, but B, C and D can still exchange names."),
    },
    hints=(
        N_("How many partners can cell 1 have?"),
        N_("Then how many can the first cell left have?"),
    ),
    explanation=N_("7 partners for cell 1, times 5 for the first cell left, times 3, times 1."),
)


def _halves_drawn(got: object, expected: int, n: int) -> Scene:
    shape = Shape.rectangle(1, n)
    colourings = islice(every_colouring(shape.cells, 2), MOST_DRAWN)
    return strip([coloured(shape, parts) for parts in colourings], unit=24)


def count_halves(n: int) -> int:
    return sum(1 for _ in combinations(range(n - 1), n // 2 - 1))


def _counts_twins(n: int) -> int:
    return sum(1 for __ in combinations(range(n), n // 2))


counting = FunctionExercise(
    id="02.count_halves",
    solution=count_halves,
    # No random ones: these are all the sizes whose colourings an answer has time to list.
    cases=lambda: [(n,) for n in range(2, 19, 2)],
    picture=_halves_drawn,
    mistakes=[_counts_twins, lambda n: 2 ** (n - 1)],
    hints=(
        N_("Cell 1 is already placed. How many are left, and how many of them does A need?"),
        N_(
            "After `import math`, `math.comb(a, "
            "b)` is the number of ways to choose b things from a."
        ),
    ),
    explanation=N_("Or, without listing them, `math.comb(n - 1, n // 2 - 1)`."),
)

Thirds = tuple[set[int], set[int], set[int]]


def thirds(cells: set[int]) -> Iterator[Thirds]:
    size = len(cells) // 3
    for a in map(set, combinations(sorted(cells), size)):
        if min(cells) in a:
            for b in map(set, combinations(sorted(cells - a), size)):
                if min(cells - a) in b:
                    yield a, b, cells - a - b


def _thirds_twice(cells: set[int]) -> Iterator[Thirds]:
    for a, b, c in thirds(cells):
        yield from [(a, b, c), (a, c, b)]


def _thirds_from_one(cells: set[int]) -> Iterator[Thirds]:
    return thirds(set(range(1, len(cells) + 1)))


def _thirds_drawn(got: list[Thirds] | None, expected: list[Thirds], cells: set[int]) -> Scene:
    def row(parts: Thirds) -> Scene:
        shape = Shape.rectangle(1, len(cells))
        places = {(0, column): number for column, number in enumerate(sorted(cells))}
        inside = [[place for place in places if places[place] in part] for part in parts]
        numbers = {place: str(number) for place, number in places.items()}
        return coloured(shape, inside, letters=False).plus([strokes.labels(numbers, 0.4)])

    scenes = {
        _("Wanted, {number}").format(number=n): row(parts)
        for n, parts in enumerate(expected[:4], 1)
    }
    return strip(
        scenes
        | {_("Yours, {number}").format(number=n): row(p) for n, p in enumerate((got or [])[:4], 1)}
    )


once_each = FunctionExercise(
    id="02.thirds",
    solution=thirds,
    cases=lambda: with_random(
        [(set(range(1, n + 1)),) for n in (3, 6, 9)],
        lambda dice: (set(dice.some(range(1, 21), dice.pick([3, 6]))),),
        6,
    ),
    essence=lambda found: sorted(sorted(map(sorted, parts)) for parts in found),
    picture=_thirds_drawn,
    mistakes=[_thirds_twice, _thirds_from_one],
    hints=(
        N_("Are 1 | 2 | 3 and 1 | 3 | 2 different cuts?"),
        N_("A must hold the first cell. Which cell must B hold?"),
    ),
    explanation=N_(
        "Every new part starts at the first cell left, so no two parts can change names."
    ),
)


def _objection_to_wasteful(shape: Shape) -> str | None:
    if why := unfit(shape, 8, 8):
        return why
    result = all_cuts(shape, program="colourings")
    whole = colourings_formula(8, 2) - result.counts["scattered"]
    return (
        _("Both parts are connected in {whole} of its colourings.").format(whole=whole)
        if whole
        else None
    )


all_scattered = DrawingExercise(
    id="02.all_scattered",
    solution="..#../#####/..#../..#..",
    objection=_objection_to_wasteful,
    mistakes=["####/####", "########", "###/###"],
    hints=(
        N_("Thin shapes fall apart easily."),
        N_("Give the shape a hub, with no arm of four cells."),
    ),
    explanation=N_("The part without the hub must stay in one arm, and no arm is long enough."),
)
