"""How long the cutting programs take, in CPU seconds."""

import sys
from time import process_time

from benchmarks.report import Report
from gridwidgets.cutting import EXAMPLES, Puzzle, Shape
from gridwidgets.search import Run


def seconds(puzzle: Puzzle, program: str) -> float:
    start = process_time()
    run = Run(Puzzle(puzzle.shape, puzzle.parts), program).advance()
    assert run.finished
    return process_time() - start


def main() -> int:
    report, square = Report(), Shape.rectangle(6, 6)
    report.figure("Program 1, 18 cells in 3", seconds(EXAMPLES["Crab"], "colourings"), "s", "<", 30)
    report.figure("Program 2, 6x6 in 2", seconds(Puzzle(square, 2), "growth"), "s")
    report.figure("Program 2, 6x6 in 4", seconds(Puzzle(square, 4), "growth"), "s")
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
