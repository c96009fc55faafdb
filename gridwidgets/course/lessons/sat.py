"""For 08-sat."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from itertools import combinations, islice, pairwise, product

from gridwidgets.course import Choice, DrawingExercise, FunctionExercise, NumberExercise, Quiz
from gridwidgets.course.lessons.chance import Dice, with_random
from gridwidgets.course.lessons.common import all_cuts, unfit
from gridwidgets.cutting import EXAMPLES, Puzzle, Shape
from gridwidgets.cutting.programs.offers import roomy_moves
from gridwidgets.cutting.programs.sat import clauses as rules
from gridwidgets.cutting.programs.sat.clauses import Claims, Clause, Clauses
from gridwidgets.cutting.programs.sat.solver import has_model, new_solver
from gridwidgets.cutting.programs.sat.view import spelt
from gridwidgets.draw import palette, strokes
from gridwidgets.draw.layout import titled
from gridwidgets.grid import Cell
from gridwidgets.grid.bits import Mask, first
from gridwidgets.kit.views.wording import Wording
from gridwidgets.language import N_, _, listed
from gridwidgets.pictures import Scene, View, coloured, strip
from gridwidgets.search import Step
from gridwidgets.search.program import outcome_of
from gridwidgets.tables import Count, Table

SLAB = EXAMPLES["Slab"]
MOST_CLAIMS = 6  # in a case of `only_one`, which is judged by trying every set of them
Group = Callable[[Claims], Clauses]


def claims_for(puzzle: Puzzle) -> Claims:
    return Claims(puzzle, outcome_of(roomy_moves(puzzle, first(puzzle.grid.whole))))


def examples(group: Group, number: int = 4) -> None:
    """Print a group's first clauses on the Slab."""
    claims = claims_for(SLAB)
    clauses = list(group(claims))
    for clause in clauses[:number]:
        print(spelt(claims, clause))
    if len(clauses) > number:
        print(_("... and {more} more").format(more=len(clauses) - number))


def models(puzzle: Puzzle, groups: Iterable[Group]) -> Iterable[tuple[Mask, ...]]:
    """Every way to fill in the cells that these groups of clauses allow."""
    claims = claims_for(puzzle)
    with new_solver([clause for group in groups for clause in group(claims)]) as solver:
        while has_model(solver):
            model = solver.get_model()[: claims.about_cells]
            yield claims.parts_in(model)
            solver.add_clause([-claim for claim in model])


def pictured(*groups: Group, skip: int = 0, every: int = 1) -> Scene:
    """Some of the Slab's models."""
    found = islice(models(SLAB, groups), skip, skip + 6 * every, every)
    return strip([coloured(SLAB.shape, map(SLAB.grid.cells, parts)) for parts in found], unit=24)


def sizes(puzzles: dict[str, Puzzle]) -> Table:
    rows = []
    for name, puzzle in puzzles.items():
        claims = claims_for(puzzle)
        rows.append([name, *(Count(sum(1 for __ in group(claims))) for group in rules.GROUPS)])
    columns = [N_("Puzzle"), *(group.__name__ for group in rules.GROUPS)]
    return Table(_("The size of each group"), _("clauses"), columns, rows)


class Dominoes(list[Clause]):
    """Covering a shape with dominoes, as clauses. Claim n says that domino n is laid."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        by_columns = sorted(shape, key=lambda cell: cell[::-1])
        pairs = [((r, c), o) for r, c in by_columns for o in [(r + 1, c), (r, c + 1)] if o in shape]
        self.dominoes = dict(enumerate(pairs, 1))
        covering: defaultdict[Cell, list[int]] = defaultdict(list)
        for number, cells in self.dominoes.items():
            for cell in cells:
                covering[cell].append(number)
        for cell in by_columns:
            self.append(covering[cell])
            self.extend([-one, -other] for one, other in combinations(covering[cell], 2))


def two_rooms(columns: int = 3) -> Dominoes:
    """A room that is easy to fill, and then one that cannot be filled."""
    easy = "#" * columns + "."
    hard = ".###", "####", "####", "###."
    lefts = easy, easy, "." * len(easy), "." * len(easy)
    return Dominoes(Shape.parse([left + right for left, right in zip(lefts, hard, strict=True)]))


COVERS = Wording(
    noun="cover",
    tally=N_("{found:# cover|# covers}"),
    counter=N_("covers found"),
    next_button=N_("Next cover"),
    replay_button=N_("Replay the cover"),
    obstacle=N_("No cover exists: {reason}"),
    finished=N_("{found:# cover|# covers} in all, after {steps:# step|# steps}."),
    finished_empty=N_(
        "No cover exists: the search ruled everything out in {steps:# step|# steps}."
    ),
    no_promise=N_(
        "{found:# cover|# covers} after {steps:# step|# steps}. "
        "This program may miss covers of this puzzle."
    ),
    out_of_budget=N_(
        "The budget of {steps:# step|# steps} is spent, with {found:# cover|# covers} so far. "
        "There may be more."
    ),
    out_of_budget_empty=N_(
        "The budget of {steps:# step|# steps} is spent before any cover was found. One may exist."
    ),
    so_far=N_("{found:# cover|# covers} so far. The search has not finished."),
    tree_key=N_("Rings are covers."),
    pruned_tree_key=N_("Rings are covers, red dots are branches that were cut off."),
)


class DominoView(View):
    """A guess is orange, and what it forces is blue."""

    noun = "cover"
    noun_wording = COVERS
    counters = {"guess": N_("guesses"), "conflict": N_("conflicts"), "learn": N_("clauses learnt")}
    has_tree = False
    puzzle: Dominoes

    def opening(self) -> Scene:
        return coloured(self.puzzle.shape)

    def scene(self, step: Step) -> Scene:
        dominoes = self.puzzle.dominoes
        true, detail = (dict.fromkeys(step.state, ()), []) if step.kind == "found" else step.state
        laid = {n: n in blame for n, blame in true.items() if n > 0}
        lost: list[Cell] = []
        if step.kind == "guess":
            laid[detail] = True
        elif step.kind == "learn":
            laid = dict.fromkeys((-claim for claim in detail), True)
        elif detail:
            lost = list(set.intersection(*(set(dominoes[abs(claim)]) for claim in detail)))
        scene = coloured(self.puzzle.shape, faulty=lost)
        for number, guessed in laid.items():
            cells = set(dominoes[number])
            colour = palette.ORANGE if guessed else palette.SKY
            scene = scene.plus([strokes.fill(cells, colour), strokes.outline(cells)])
        return scene.plus([strokes.crosses(lost, palette.INK)])

    def caption(self, step: Step, number: int) -> str:
        if step.kind == "learn":
            several = len(step.state[1]) > 1
            return (
                _("Learn: never these dominoes together.")
                if several
                else _("Learn: never this domino.")
            )
        return {
            "guess": _("Guess the first domino that is still open."),
            "conflict": _("Follow what is forced, in blue, until a clause breaks: a conflict."),
            "found": _("Every clause holds: a cover!"),
        }[step.kind]


clause_quiz = Quiz(
    N_("Which clause says “if cell 3 is in A, then cell 7 is in B”?"),
    Choice(N_("A3 or B7"), N_("That is broken when neither holds, which the sentence allows.")),
    Choice(N_("not A3 or B7"), N_("The only thing forbidden is A3 without B7."), True),
    Choice(N_("A3 or not B7"), N_("That is the other way round: if B7, then A3.")),
)

blame_quiz = Quiz(
    N_(
        "The search fills the left room, and then fails in the right one. "
        "Which guesses are to blame?"
    ),
    Choice(N_("All of them."), N_("That is what plain backtracking assumes.")),
    Choice(N_("Only some in the right room."), N_("The left room had no part in it."), True),
    Choice(N_("The last one only."), N_("It may be innocent alone, and wrong only with another.")),
)

clause_count = NumberExercise(
    id="08.clause_count",
    solution=lambda: len(list(rules.one_part_each(claims_for(EXAMPLES["Corner"])))),
    mistakes={
        72: N_("Each cell also has its “in some part” clause."),
        156: N_("A pair counts once."),
    },
    hints=(N_("Count for one cell first."), N_("How many pairs can be chosen from four parts?")),
    explanation=N_("One clause, and one for each of six pairs, for each of twelve cells."),
)


def holds(clauses: Sequence[Clause], true: Set[int]) -> bool:
    return all(any((claim > 0) == (abs(claim) in true) for claim in clause) for clause in clauses)


def _truths(claims: Sequence[int]) -> list[set[int]]:
    return [set(true) for n in range(len(claims) + 1) for true in combinations(claims, n)]


def _claims_drawn(claims: Sequence[int], true: Set[int], note: str) -> Scene:
    cells = {(0, n): str(claim) for n, claim in enumerate(claims)}
    lit = [cell for cell, claim in zip(cells, claims, strict=True) if claim in true]
    scene = coloured(Shape(list(cells)), [lit], letters=False).plus([strokes.labels(cells)])
    return titled(scene, _("The true claims are coloured"), note)


def _spelt(clause: Clause) -> str:
    claims = (_("not {claim}").format(claim=-c) if c < 0 else str(c) for c in clause)
    return "(" + _(" or ").join(claims) + ")"


def _any_clauses(dice: Dice) -> tuple[list[Clause], set[int]]:
    """Most clauses hold by just one claim, so an answer must read every claim of every clause."""
    claims = range(1, dice.between(3, 7) + 1)
    true = set(dice.some(claims, dice.between(0, len(claims))))
    clauses = []
    for __ in range(dice.between(1, 6)):
        clause = [-c if c in true else c for c in dice.some(claims, dice.between(1, 5))]
        for place in dice.some(range(len(clause)), dice.pick([0, 1, 1, 1, 1, 2])):
            clause[place] *= -1
        clauses.append(clause)
    return clauses, true


def _clauses_drawn(got: object, expected: bool, clauses: list[Clause], true: set[int]) -> Scene:
    last = max(3, *true, *(abs(claim) for clause in clauses for claim in clause))
    return _claims_drawn(range(1, last + 1), true, listed(map(_spelt, clauses)))


model_checker = FunctionExercise(
    id="08.holds",
    solution=holds,
    cases=lambda: with_random(
        product([[[1, 2]], [[-1, 2]], [[1, 2], [-2, 3], [-1, -3]]], _truths([1, 2, 3])),
        _any_clauses,
        80,
    ),
    essence=bool,
    picture=_clauses_drawn,
    mistakes=[
        lambda clauses, true: all(any(c in true for c in clause) for clause in clauses),
        lambda clauses, true: holds([clause[:2] for clause in clauses], true),
    ],
    hints=(
        N_("`all` of the clauses need `any` of their claims."),
        N_("The claim -2 holds when 2 is not in `true`."),
    ),
    explanation=N_("Checking a model is quick. It is finding one that is hard."),
)


def at_most_one(claims: Sequence[int]) -> list[Clause]:
    return [[-one, -other] for one, other in combinations(claims, 2)]


def _allowed(found: Iterable[Iterable[int]]) -> tuple[list[int], list[set[int]]]:
    """The claims that some clauses speak of, and which of them may be true together."""
    clauses = [list(clause) for clause in found]
    claims = sorted({abs(claim) for clause in clauses for claim in clause})
    return claims, [true for true in _truths(claims[:MOST_CLAIMS]) if holds(clauses, true)]


def _wrongly_allowed(got: Sequence[Clause] | None, right: list[Clause], claims: list[int]) -> Scene:
    if got is None:
        return _claims_drawn(claims, set(claims[:2]), _("The clauses must forbid this."))
    wrong = [true for true in _truths(claims) if holds(got, true) != holds(right, true)]
    if not wrong:
        return _claims_drawn(claims, set(), _("Use these claims, and no others."))
    note = _("Your clauses allow this.") if len(wrong[0]) > 1 else _("Your clauses forbid this.")
    return _claims_drawn(claims, wrong[0], note)


only_one = FunctionExercise(
    id="08.at_most_one",
    solution=at_most_one,
    cases=lambda: with_random(
        [([1, 2],), ([1, 2, 3],), ([1, 2, 3, 4],)],
        lambda dice: (dice.some(range(1, 21), dice.between(2, MOST_CLAIMS)),),
        12,
    ),
    essence=_allowed,
    picture=_wrongly_allowed,
    mistakes=[
        lambda claims: [[-one, -other] for one, other in pairwise(claims)],
        lambda claims: at_most_one(range(1, len(claims) + 1)),
    ],
    hints=(
        N_("Which pairs of `[1, 2, 3]` get a clause?"),
        N_("`itertools.combinations` gives every pair."),
    ),
    explanation=N_("A solver obeys the clauses that you wrote, not the ones that you meant."),
)


def _objection_to_islands(shape: Shape) -> str | None:
    if why := unfit(shape, 1, 16):
        return why
    if all_cuts(shape).cuts:
        return _("This shape has a true cut, with connected parts.")
    return None if all_cuts(shape, connected=False).cuts else _("It has no cut even with islands.")


only_islands = DrawingExercise(
    id="08.only_islands",
    solution="####/##..",
    objection=_objection_to_islands,
    mistakes=["###/###", "#####/..#.."],
    hints=(
        N_("Draw two separate bits as part A, and then a copy that joins them up."),
        N_("Six cells are enough."),
    ),
    explanation=N_("Every model of such a shape has an island, so the solver ends with no cut."),
)
