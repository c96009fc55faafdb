import pytest

from gridwidgets.sudoku import check, generate, grade, hint, solutions
from gridwidgets.sudoku.grading import GRADES


@pytest.mark.slow
@pytest.mark.parametrize("name", GRADES)
def test_a_generated_puzzle_has_its_grade_and_depends_on_the_seed_alone(name):
    puzzle = generate(name, seed=2)
    assert grade(puzzle).name == name
    assert len(solutions(puzzle)) == 1
    assert puzzle == generate(name, seed=2) != generate(name, seed=3)


@pytest.mark.slow
def test_hints_lead_to_the_end():
    puzzle, transcript = generate(seed=19), ""
    while advice := hint(puzzle, transcript, "worktable"):
        assert len(set(advice)) == 4
        transcript += f"{advice.statement}\n"
    report = check(puzzle, transcript)
    assert report.ok
    assert report.solved
