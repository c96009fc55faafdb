from gridwidgets.course.lessons import sat as sat_lesson
from gridwidgets.cutting import EXAMPLES, Puzzle, cut, find_fault
from gridwidgets.cutting.programs.sat import clauses
from tests.cutting.programs.checks import states


def test_the_clauses_alone_have_one_model_for_each_cut_connected_or_not():
    puzzle = Puzzle("o###/#o##/##o#", 3, connected=False)
    models = list(sat_lesson.models(puzzle, clauses.GROUPS))
    assert len(models) == cut(puzzle, program="colourings").count() > 0
    assert not any(find_fault(puzzle, parts) for parts in models)


def test_an_islands_clauses_forbid_its_model_and_no_cut():
    square = EXAMPLES["Square"]
    claims, cuts = clauses.Claims(square, ()), states(square, "sat", "found")

    def obeys(parts, clause):
        return any(bool(parts[0] & claims.meaning(claim)[1]) == (claim > 0) for claim in clause)

    islands = states(square, "sat", "island")
    assert len(islands) > 20
    for parts, island in islands:
        for clause in clauses.no_island(claims, island):
            assert not obeys(parts, clause)
            assert all(obeys(found, clause) for found in cuts)


def test_the_sat_solver_hands_back_control_while_it_thinks():
    conflicts = states(EXAMPLES["Comet"], "sat", "thinking")
    assert len(conflicts) > 3
    assert conflicts == sorted(set(conflicts))
