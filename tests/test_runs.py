import inspect
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwidgets import InputError
from gridwidgets.cutting import EXAMPLES
from gridwidgets.search import Run, Status, exact_cover
from gridwidgets.search.timeline import MEMORY, Timeline


def sevens(limit):
    for n in range(1, limit + 1):
        yield ("miss", n) if n % 7 else ("found", n % 21)


def test_results_are_distinct_and_counts_are_not():
    run = Run(70, sevens).advance()
    assert (run.results, run.found_at, run.counts["found"]) == ([7, 14, 0], [7, 14, 21], 10)


def test_a_run_is_paused_out_of_budget_or_finished():
    run = Run(70, sevens)
    assert run.status is Status.PAUSED
    assert run.advance(steps=3).status is Status.OUT_OF_BUDGET
    assert (run.advance(limit=2).status, run.position) == (Status.PAUSED, 14)
    assert (run.advance().status, run.position) == (Status.FINISHED, 70)


def test_a_budget_of_seconds_ends_an_endless_search():
    run = Run(None, lambda _: (("tick", n) for n in count())).advance(seconds=0.01)
    assert run.status is Status.OUT_OF_BUDGET


def test_an_interrupt_keeps_the_results_and_is_not_the_end():
    interrupts = [KeyboardInterrupt]

    def interrupted(limit):
        for step in sevens(limit):
            if step == ("miss", 10) and interrupts:
                raise interrupts.pop()
            yield step

    run = Run(70, interrupted).advance()
    assert (run.results, run.status, run.complete) == ([7], Status.INTERRUPTED, False)
    assert (run.advance().results, run.position) == ([7, 14, 0], 70)


@pytest.mark.parametrize(
    ("program", "message"),
    [
        (lambda _: [1], "must yield"),
        (lambda _: iter(["ab"]), "Step 1 .* a kind and a state"),
        (lambda _: iter([(1, 2)]), "Step 1 .* a kind and a state"),
        (lambda _: iter([("found", {})]), "tuple or a frozenset"),
    ],
)
def test_a_malformed_program_is_told_what_to_yield(program, message):
    with pytest.raises(InputError, match=message):
        Run(None, program).advance()


def test_exact_cover_finds_each_cover_once():
    pieces = [0b0011, 0b1100, 0b0110, 0b1001, 0b0111]
    covers = [state for kind, state in exact_cover(0b1111, pieces) if kind == "found"]
    assert covers == [(0b0011, 0b1100), (0b1001, 0b0110)]


@given(st.lists(st.integers(0, 3 * MEMORY + 50), max_size=8))
def test_any_step_looks_the_same_however_it_was_reached(targets):
    timeline = Timeline(Run(3 * MEMORY, sevens))
    for target in targets:
        assert timeline.move(target)
        straight = Run(3 * MEMORY, sevens).advance(target)
        assert (timeline.position, timeline.counts) == (straight.position, straight.counts)
        assert timeline.found == len(straight.results)
        assert timeline.step == [None, *sevens(3 * MEMORY)][timeline.position]


def test_going_to_the_next_result_works_forwards_and_after_going_back():
    timeline = Timeline(Run(70, sevens))
    for _ in range(2):
        timeline.move(0)
        stops = [timeline.move(999, to_result=True) and timeline.position for _ in range(4)]
        assert stops == [7, 14, 21, 70]


def test_the_lit_line_is_the_yield_that_made_the_step():
    timeline, functions = Timeline(Run(EXAMPLES["Cloud"], "growth")), set()
    while timeline.move(timeline.position + 1) and not timeline.at_end:
        lines, start = inspect.getsourcelines(timeline.line.code)
        assert f'yield "{timeline.step.kind}"' in lines[timeline.line.number - start]
        functions.add(timeline.line.code.co_name)
    assert functions == {"growth", "pack", "exact_cover"}
