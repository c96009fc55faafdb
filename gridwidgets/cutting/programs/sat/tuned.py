"""Program 6: write the rules as clauses, and let a SAT solver search."""

from itertools import islice
from typing import TYPE_CHECKING

from gridwidgets.cutting.programs.offers import roomy_moves
from gridwidgets.cutting.programs.sat.clauses import GROUPS, Claims, islands, no_island, not_again
from gridwidgets.cutting.programs.sat.solver import ask, new_solver
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid.bits import first
from gridwidgets.search import Steps

if TYPE_CHECKING:
    from pysat.solvers import Cadical195

BATCH = 5_000  # clauses in one step
MOST_CLAIMS = 15_000_000  # in all the clauses together
MANY_CELLS = 500  # with more, the solver's passes over all the clauses would take seconds on end


def sat(puzzle: Rules) -> Steps:
    """Ask for a model. Forbid whatever is wrong with it, or else the cut itself, and ask again."""
    claims = Claims(puzzle, (yield from roomy_moves(puzzle, first(puzzle.grid.whole))))
    with new_solver() as solver:
        yield from write_rules(solver, claims)
        while (answer := ask(solver)) is not False:
            if answer is None:
                yield "thinking", solver.accum_stats()["conflicts"]
                continue
            parts = claims.parts_in(solver.get_model())
            for island in (strays := islands(puzzle, parts[0])):
                solver.append_formula(no_island(claims, island))
                yield "island", (parts, island)
            if not strays:
                solver.add_clause(not_again(claims, parts))
                yield "found", parts
        yield "no model", None


def write_rules(solver: "Cadical195", claims: Claims) -> Steps:
    if claims.about_cells * claims.puzzle.parts > MOST_CLAIMS:  # the first group alone
        raise MemoryError
    if len(claims.cells) > MANY_CELLS:
        solver.configure({"inprocessing": 0, "lucky": 0})
    size = 0
    for group in GROUPS:
        clauses, written = group(claims), 0
        while batch := list(islice(clauses, BATCH)):
            if (size := size + sum(map(len, batch))) > MOST_CLAIMS:
                raise MemoryError
            solver.append_formula(batch)
            yield "clauses", (group.__name__, written := written + len(batch))
