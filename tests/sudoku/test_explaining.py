import re
from functools import cache
from random import Random

import pytest

from gridwidgets import InputError, Stopped
from gridwidgets.sudoku import ARTICLE, Sudoku, check, explain, generate, grade, hint, solutions
from gridwidgets.sudoku.checking import judge_text
from gridwidgets.sudoku.grading import GRADES
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.parsing import Typed
from gridwidgets.sudoku.rotation import assignments, patterns
from gridwidgets.sudoku.techniques import TECHNIQUES

SEEDS = 10, 19, 39, 43, 57, 84, 490, 517  # between them they need nearly every technique
MANY, NONE = "." + ARTICLE.line[1:], "8" + ARTICLE.line[1:]


@cache
def explained(seed, language):
    return explain(generate(seed=seed), language)


@pytest.mark.parametrize("language", ["placement", "worktable"])
@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_explain_writes_check_accepts(seed, language):
    text = explained(seed, language)
    report = check(text.sudoku, str(text))
    assert (report.remarks, [report.grid]) == ([], solutions(text.sudoku))


def test_the_techniques_are_all_found_and_named():
    used = set(re.findall("# (.*)", "\n".join(explained(seed, "worktable") for seed in SEEDS)))
    rare = {"hidden quad", "jellyfish"}
    assert used | rare == {technique.name for technique in TECHNIQUES} | {"supposition"}


def mutated(text, random):
    at = random.choice([n for n, sign in enumerate(text) if sign in "ABCDEFGHI123456789"])
    kind = "123456789" if text[at].isdigit() else "ABCDEFGHI"
    others = ["", random.choice(kind), random.choice(kind), text[at] + random.choice(kind)]
    return text[:at] + random.choice(others) + text[at + 1 :]


@pytest.mark.parametrize("fewer", [0, 1, 2], ids=["proper", "less a given", "less two"])
@pytest.mark.parametrize("seed", SEEDS[:5])
def test_no_accepted_mutation_loses_any_solution(seed, fewer):
    random, text = Random(seed), explained(seed, ["placement", "worktable"][(seed + fewer) % 2])
    given = [cell for cell, digit in enumerate(text.sudoku.digits) if digit]
    gone = random.sample(given, fewer)
    puzzle = Sudoku.of(0 if cell in gone else d for cell, d in enumerate(text.sudoku.digits))
    every = solutions(puzzle, limit=300)
    needed = {option for solution in every for option in enumerate(solution.digits)}
    known, accepted = Knowledge(puzzle), 0
    for line in text.splitlines():
        statement = line.split("  #")[0]
        tries = 6 if "single" in line else 60
        for attempt in [*(mutated(statement, random) for _ in range(tries)), statement]:
            verdict = judge_text(known, Typed(attempt, 1, 1, 0))
            accepted += not verdict.error
            assert all(verdict.after.candidates[cell] >> d & 1 for cell, d in needed), attempt
        known = verdict.after
    assert accepted


def test_solutions_tells_none_one_and_many_apart():
    assert [len(solutions(puzzle)) for puzzle in (NONE, ARTICLE, MANY)] == [0, 1, 2]
    with pytest.raises(Stopped, match="may be more"):
        solutions("." * 81, limit=None, steps=200)


def test_explain_says_why_it_cannot():
    with pytest.raises(InputError, match="no solution"):
        explain(NONE)
    with pytest.raises(InputError, match=r"more than one solution: [A-I]\d can be"):
        explain(MANY)
    with pytest.raises(InputError, match="'worktable'"):
        explain(ARTICLE, "russian")
    with pytest.raises(Stopped, match="does have one solution"):
        explain(ARTICLE, steps=5)


@pytest.mark.parametrize("name", GRADES)
def test_a_generated_puzzle_has_its_grade_and_depends_on_the_seed_alone(name):
    puzzle = generate(name, seed=2)
    assert (grade(puzzle).name, len(solutions(puzzle))) == (name, 1)
    assert puzzle == generate(name, seed=2) != generate(name, seed=3)


def test_hints_lead_to_the_end():
    puzzle, transcript = generate(seed=19), ""
    while advice := hint(puzzle, transcript, "worktable"):
        assert len(set(advice)) == 4
        transcript += f"{advice.statement}\n"
    report = check(puzzle, transcript)
    assert report.ok and report.solved


def test_a_full_first_box_leaves_56_patterns_and_a_full_band_one():
    first_box = Sudoku("123......456......789......" + "." * 54)
    assert len(assignments(Knowledge(first_box), "123")) == len(patterns()) == 56
    assert len(assignments(Knowledge(solutions(ARTICLE)[0]), "GHI")) == 1
