import re
from functools import cache
from random import Random

import pytest

from gridwidgets import InputError, Stopped
from gridwidgets.sudoku import ARTICLE, Sudoku, check, explain, generate, solutions
from gridwidgets.sudoku.checking import judge_text
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.parsing import Typed
from gridwidgets.sudoku.techniques import TECHNIQUES
from tests.sudoku.puzzles import MANY, NONE

SEEDS = 10, 19, 39, 43, 57, 84, 490, 517  # between them they need nearly every technique


@cache
def explained(seed, language):
    return explain(generate(seed=seed), language)


def mutated(text, random):
    at = random.choice([n for n, sign in enumerate(text) if sign in "ABCDEFGHI123456789"])
    kind = "123456789" if text[at].isdigit() else "ABCDEFGHI"
    others = ["", random.choice(kind), random.choice(kind), text[at] + random.choice(kind)]
    return text[:at] + random.choice(others) + text[at + 1 :]


@pytest.mark.parametrize("language", ["placement", "worktable"])
@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_explain_writes_check_accepts(seed, language):
    text = explained(seed, language)
    report = check(text.sudoku, str(text))
    assert report.remarks == []
    assert [report.grid] == solutions(text.sudoku)


def test_the_techniques_are_all_found_and_named():
    used = set(re.findall("# (.*)", "\n".join(explained(seed, "worktable") for seed in SEEDS)))
    rare = {"hidden quad", "jellyfish"}
    assert used | rare == {technique.name for technique in TECHNIQUES} | {"supposition"}


@pytest.mark.slow
@pytest.mark.parametrize("fewer", [0, 1, 2], ids=["proper", "less a given", "less two"])
@pytest.mark.parametrize("seed", SEEDS[:5])
def test_no_accepted_mutation_of_an_explanation_loses_any_solution(seed, fewer):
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


def test_a_puzzle_without_a_solution_is_refused():
    with pytest.raises(InputError, match="no solution"):
        explain(NONE)


def test_a_puzzle_with_many_solutions_is_refused_with_a_cell_that_varies():
    with pytest.raises(InputError, match=r"more than one solution: [A-I]\d can be"):
        explain(MANY)


def test_an_unknown_language_is_refused():
    with pytest.raises(InputError, match="'worktable'"):
        explain(ARTICLE, "russian")


def test_a_stopped_explanation_says_that_there_is_a_solution():
    with pytest.raises(Stopped, match="does have one solution"):
        explain(ARTICLE, steps=5)
