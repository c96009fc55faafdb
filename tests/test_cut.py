"""`cut`, its results, and the checker."""

import subprocess
import sys

import pytest
from hypothesis import given

from gridwidgets import InputError
from gridwidgets.cutting import EXAMPLES, Cut, Puzzle, Result, Shape, cut, find_fault
from gridwidgets.search import Run
from tests.strategies import puzzles

SLAB = EXAMPLES["Slab"].shape


def test_a_cut_iterates_over_parts_and_a_part_over_cells():
    (found,) = cut("####").cuts
    assert [sorted(part) for part in found] == [[(0, 0), (0, 1)], [(0, 2), (0, 3)]]


@pytest.mark.parametrize(
    ("rows", "parts", "reason"),
    [("###", 2, "3 cells"), ("##", 5, "2 cells"), ("#o##", 2, "1 mark “o”")],
)
def test_what_does_not_divide_is_a_proved_no_cut(rows, parts, reason):
    result = cut(rows, parts, steps=0)
    assert (result.cuts, result.complete, result.steps) == ([], True, 0)
    assert result.summary.startswith(f"No cut exists: {reason} cannot be shared")


@pytest.mark.parametrize("budget", [{"steps": 0}, {"steps": 2}, {"seconds": 0}, {"limit": 1}])
def test_stopped_is_never_no_cut(budget):
    result = cut(SLAB, program="growth", **budget)
    assert not result.complete
    assert result.summary.startswith("Stopped")
    assert "No cut" not in str(result) + repr(result)


def test_a_stopped_search_resumes_from_the_same_place():
    stopped, whole = cut(SLAB, program="growth", steps=50), cut(SLAB, program="growth")
    assert stopped.resume(steps=10).steps == 60
    assert stopped.resume() == whole
    assert stopped.steps == 50


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        *(({"parts": bad}, "parts must be a whole") for bad in (0, -1, 2.0, "2", True)),
        ({"program": "magic"}, "no program called 'magic'.*'growth'"),
        ({"program": 3}, "generator function"),
        ({"program": "growth", "connected": False}, "only connected parts. Use 'colourings'"),
        ({"program": "line", "parts": 3}, "two connected parts. Use .*'meet' or 'lazy'"),
        ({"program": "growth", "purne": False}, "no switch called purne.*prune"),
        ({"flips": "no"}, "flips must be True or False"),
        ({"steps": -1}, "steps must"),
        ({"limit": 0}, "limit must"),
        ({"seconds": float("nan")}, "seconds must"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(InputError, match=message):
        cut(SLAB, **arguments)


def test_a_puzzle_brings_its_rules_unless_they_are_given():
    assert cut(EXAMPLES["Corner"]).puzzle.parts == 4
    assert cut(EXAMPLES["Corner"], 2, flips=False).puzzle == Puzzle("##/##/####/####", 2, False)


def test_an_unknown_meaning_is_refused():
    with pytest.raises(InputError, match=r"up_to must be .*'symmetry'"):
        cut("##").count("mirror")


@given(puzzles())
def test_each_meaning_counts_no_more_than_the_one_before(puzzle):
    result = cut(puzzle.shape, puzzle.parts, flips=puzzle.flips, connected=puzzle.connected)
    counts = [result.count(up_to) for up_to in (None, "rotation", "symmetry", "part")]
    assert counts == sorted(counts, reverse=True)
    assert Result.parse(str(result)) == result


@pytest.mark.parametrize(("rows", "columns"), [(6, 10), (60, 1), (1, 60)])
def test_a_cut_with_more_parts_than_letters_reads_back(rows, columns):
    (found,) = cut(Shape.rectangle(rows, columns), 30, program="growth", limit=1).cuts
    assert Cut.parse(str(found)) == found


def test_a_cut_keeps_its_marks_through_text():
    (found,) = cut(EXAMPLES["Lions"].shape, 4).cuts
    assert Cut.parse(str(found)).shape == EXAMPLES["Lions"].shape


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (Cut.parse, ""),
        (Cut.parse, "A?"),
        (Result.parse, "three cuts"),
        (Result.parse, str(cut("####")).replace("AABB", "ABAB")),
    ],
)
def test_damaged_text_is_refused(read, text):
    with pytest.raises(InputError):
        read(text)


@pytest.mark.parametrize(
    ("puzzle", "attempt", "kind", "message"),
    [
        (Puzzle("####"), "AAAB", "area", "Part A has 3 cells, but every part needs 2."),
        (Puzzle("####"), "AAB", "area", "1 cell still to be given to a part."),
        (Puzzle("####"), "ABAB", "connection", "Part A falls into 2 pieces."),
        (Puzzle("####/..##"), "AAAB/..BB", "shape", "Part B is not the same shape as part A."),
        (Puzzle("####/.##./.##.", flips=False), "AABB/.AB./.AB.", "shape", "mirror image"),
        (Puzzle("#oo###"), "AAABBB", "marks", "Part A has 2 marks “o”, but every part needs 1."),
        (Puzzle("####"), "AABC", "partition", "asks for 2 parts, not 3"),
        (Puzzle("####"), "AAB/..B", "partition", "outside the shape, at (1, 2)"),
    ],
)
def test_the_checker_says_why(puzzle, attempt, kind, message):
    fault = find_fault(puzzle, Cut.parse(attempt))
    assert fault.kind == kind
    assert message in fault.message


def test_the_checker_sees_an_overlap_and_obeys_the_rules():
    assert "both hold" in str(find_fault(Puzzle("####"), [[(0, 0), (0, 1)], [(0, 1), (0, 2)]]))
    assert find_fault(Puzzle("####", connected=False), Cut.parse("ABAB")) is None


def halves(puzzle):
    cells = list(puzzle.shape)
    yield "found", [cells[: puzzle.size], cells[puzzle.size :]]


def test_a_learners_program_is_checked_and_promises_nothing():
    result = cut("##/##", program=halves)
    assert (result.count(), result.finished, result.complete) == (1, True, False)
    with pytest.raises(InputError, match=r"not one\. Part B falls into 2 pieces"):
        Run(Puzzle("###/#.#/#.."), halves).advance()


def test_importing_the_subject_loads_no_ui_library():
    heavy = {"IPython", "ipywidgets", "matplotlib", "numpy"}
    code = f"import sys, gridwidgets.cutting as c; c.cut('##'); print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
