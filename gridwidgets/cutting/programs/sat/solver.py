"""CaDiCaL, from python-sat. No other module imports that, since some computers cannot have it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from gridwidgets.language import N_, _
from gridwidgets.search.program import Unsuited, objection_to

if TYPE_CHECKING:
    from pysat.solvers import Cadical195

TITLE = N_("Program 6: SAT")
CONFLICTS = 100  # in one step


def only_with_solver(puzzle: object = None) -> str | None:
    try:
        import pysat.solvers  # noqa: F401
    except ImportError:
        return _("needs the package python-sat, which is not installed")
    return None


@contextmanager
def new_solver(clauses: Iterable[list[int]] = ()) -> Iterator["Cadical195"]:
    """Put questions to it with `ask` or `has_model`: its own `solve` is unsafe to interrupt."""
    if objection := only_with_solver():
        raise Unsuited(objection_to(TITLE, objection))
    import pysolvers
    from pysat.solvers import Cadical195

    solver = Cadical195(list(clauses))
    try:
        yield solver
    finally:
        # Its own `delete` forgets the memory last, so an interrupt would have it freed twice.
        memory, solver.cadical = solver.cadical, None
        pysolvers.cadical195_del(memory, None)


def ask(solver: "Cadical195") -> bool | None:
    """True if there is a model, False if there is none, and None if it needs more time."""
    import pysolvers

    solver.conf_budget(CONFLICTS)
    # This is `solve_limited`, but for the last argument. Told that it is on the main thread, the
    # solver takes over SIGINT and jumps out of its handler, and the next interrupt can crash.
    answer = pysolvers.cadical195_solve_lim(solver.cadical, [], 0)
    solver.status = status = None if answer == 0 else bool(answer > 0)
    return status


def has_model(solver: "Cadical195") -> bool:
    """Python hears an interrupt between one question and the next."""
    while (answer := ask(solver)) is None:
        pass
    return answer
