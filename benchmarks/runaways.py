"""How soon a learner's runaway function is stopped, and what the watchdog costs one that is not.

Needs Linux, for the peak of the memory.
"""

import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import product
from time import perf_counter
from typing import Any

from benchmarks.report import Report, seconds
from gridwidgets import Stopped
from gridwidgets.course import EXERCISES
from gridwidgets.search import Program, Run
from gridwidgets.sliding import solve


def spinning(*arguments: Any) -> None:
    while True:
        pass


def growing(*arguments: Any) -> None:
    cells = [(0, 0)]
    for row, column in cells:
        cells.append((row + 1, column))


def hoarding(*arguments: Any) -> None:
    rows = []
    while True:
        with suppress(Exception):
            rows.append([0] * 10_000)


def doubling(*arguments: Any) -> None:
    items = [0] * 3
    while True:
        items = items + items


def stopping(runaway: Callable[..., None], where: str) -> tuple[float, float]:
    """The seconds, and the megabytes that the peak rose by."""
    exercise = EXERCISES["03.border"]
    before, start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, perf_counter()
    with suppress(Stopped):
        if where == "a heuristic":
            solve("413/726/580", heuristic=runaway, seconds=2)
        elif where == "a program":
            Run(None, runaway).advance()
        else:
            exercise.check(runaway)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return perf_counter() - start, (peak - before) / 1000


def hoarding_by_steps(puzzle: Any) -> Any:
    rows = []
    while True:
        rows.append(list(range(10_000)))
        yield "try", len(rows)


def doubling_by_steps(puzzle: Any) -> Any:
    items = [0] * 3
    while True:
        items = items + items
        yield "try", items


def queens(size: int, placed: tuple[int, ...] = ()) -> Any:
    yield ("found" if len(placed) == size else "try"), placed
    for column in range(size):
        if all(column != c and abs(column - c) != len(placed) - r for r, c in enumerate(placed)):
            yield from queens(size, (*placed, column))


def rows_and_columns(board: Any, goal: Any) -> int:
    total = 0
    for tile in range(1, 9):
        here, home = board.cell_of(tile), goal.cell_of(tile)
        total += (here[0] != home[0]) + (here[1] != home[1])
    return total


def main() -> int:
    report = Report()
    functions = product([spinning, growing, hoarding, doubling], ["an exercise", "a heuristic"])
    programs = product([hoarding_by_steps, doubling_by_steps], ["a program"])
    for runaway, where in [*functions, *programs]:
        with ProcessPoolExecutor(1) as fresh:
            time, megabytes = fresh.submit(stopping, runaway, where).result()
        report.figure(f"{runaway.__name__} in {where}", time, "s", "<", 5)
        report.figure(f"{runaway.__name__} in {where}: memory", megabytes, "MB", "<", 300)
    watched, trusted = (
        seconds(Run(9, Program(queens, "Queens", trusted=trusted)).advance)
        for trusted in (False, True)
    )
    report.figure("Nine queens under the watchdog: times as long", watched / trusted, "x")
    check = EXERCISES["12.my_heuristic"].check
    report.figure("A heuristic checked on every position", seconds(check, rows_and_columns), "s")
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
