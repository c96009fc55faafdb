from hypothesis import given
from hypothesis import strategies as st
from pysat.solvers import Cadical195

from gridwidgets.search.learning import clause_learning

claims = st.integers(-6, 6).filter(bool)


@given(st.lists(st.lists(claims, min_size=1, max_size=3, unique=True), max_size=30), st.booleans())
def test_the_small_solver_agrees_with_cadical_and_learns_only_what_follows(formula, learn):
    steps = list(clause_learning(formula, learn))
    with Cadical195(formula) as solver:
        assert solver.solve() == (steps[-1][0] == "found")
        for _, (_, clause) in (step for step in steps if step[0] == "learn"):
            assert not solver.solve([-claim for claim in clause])
    assert steps[-1][0] != "found" or all(steps[-1][1].intersection(c) for c in formula)
