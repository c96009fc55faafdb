import inspect

from hypothesis import given
from hypothesis import strategies as st

from gridwidgets.cutting import EXAMPLES
from gridwidgets.search import Run
from gridwidgets.search.timeline import MEMORY, Timeline
from tests.search.programs import sevens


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
