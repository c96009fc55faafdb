"""How long the cutting programs take, in CPU seconds. About six minutes, mostly program 3."""

import sys
from statistics import geometric_mean, median
from time import process_time

from benchmarks.report import Report
from gridwidgets.course.lessons.common import ENIGMA
from gridwidgets.cutting import EXAMPLES, PROGRAMS, Puzzle, Shape
from gridwidgets.cutting.programs.filters.colour_sums import separating_weights
from gridwidgets.search import Run

# Rectangles, and lopsided shapes that give the symmetry filter nothing.
IN_FOUR = {
    "4x6": Shape.rectangle(4, 6),
    "28 cells": Shape.parse("..###./.#####/######/######/.#####/.###.."),
    "32 cells": Shape.parse("###.../######/######/######/######/.#####"),
    "6x6": Shape.rectangle(6, 6),
    "40 cells": Shape.parse("..#####/.######/#######/#######/######./######./.###..."),
}


def seconds(puzzle: Puzzle, program: str, **switches: bool) -> float:
    separating_weights.cache_clear()
    start = process_time()
    run = Run(Puzzle(puzzle.shape, puzzle.parts), program, **switches).advance()
    assert run.finished
    return process_time() - start


def main() -> int:
    report, square = Report(), Shape.rectangle(6, 6)
    report.figure("Program 1, 18 cells in 3", seconds(EXAMPLES["Crab"], "colourings"), "s", "<", 30)
    for name, puzzle, target in [
        ("Enigma 54", ENIGMA, 0.1),
        ("6x6 in 2", Puzzle(square, 2), 1),
        ("6x6 in 4", Puzzle(square, 4), 5),
    ]:
        report.figure(f"Program 5, {name}", seconds(puzzle, "filters"), "s", "<", target)
    for switch in [None, *PROGRAMS["filters"].switches]:
        off = {switch: False} if switch else {}
        times = [seconds(Puzzle(Shape.rectangle(5, 6), 3), "filters", **off) for _ in range(3)]
        report.figure(f"Program 5, 5x6 in 3, without {switch or 'nothing'}", median(times), "s")
    ratios = []
    for name, shape in IN_FOUR.items():
        three, five = (seconds(Puzzle(shape, 4), program) for program in ("motions", "filters"))
        report.figure(f"{name} in 4: {three:.1f} s against {five:.2f} s", three / five, "times")
        ratios.append(three / five)
    report.figure("Program 5 against 3, geometric mean", geometric_mean(ratios), "times", ">=", 10)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
