from itertools import count

import pytest

from gridwidgets import InputError
from gridwidgets.search import Run, Status
from tests.search.programs import sevens


def test_results_are_distinct_and_counts_are_not():
    run = Run(70, sevens).advance()
    assert run.results == [7, 14, 0]
    assert run.found_at == [7, 14, 21]
    assert run.counts["found"] == 10


def test_a_run_is_paused_out_of_budget_or_finished():
    run = Run(70, sevens)
    assert run.status is Status.PAUSED
    assert run.advance(steps=3).status is Status.OUT_OF_BUDGET
    assert run.advance(limit=2).status == Status.PAUSED
    assert run.position == 14
    assert run.advance().status == Status.FINISHED
    assert run.position == 70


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
    assert run.results == [7]
    assert run.status == Status.INTERRUPTED
    assert run.complete is False
    assert run.advance().results == [7, 14, 0]
    assert run.position == 70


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
