"""The sliding solvers, in CPU seconds. Needs a system with `resource`.

python -m benchmarks.sliding KORF100.txt PYTHON_WITH_SLIDINGPUZZLE
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from benchmarks.report import Report, seconds
from gridwidgets import Stopped
from gridwidgets.sliding import Board, distance_table, parity, pattern_database, solve

PEER = """
import statistics, sys, time, slidingpuzzle as s
times = []
for _ in range(5):
    board, start = s.from_iter(3, 3, map(int, sys.argv[1])), time.process_time()
    assert len(s.search(board, "a*", heuristic=s.manhattan_distance).solution) == 31
    times.append(time.process_time() - start)
print(statistics.median(times))
"""


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6


def fifteen(report: Report, korf: Path) -> None:
    goal = Board(range(16))
    report.figure("Pattern databases, built", seconds(pattern_database, goal, goal), "s", "<", 10)
    report.figure("Peak memory of the process so far", peak_megabytes(), "MB", "<", 300)
    start = process_time()
    for line in korf.read_text().splitlines():
        _, *tiles, fewest = map(int, line.split())
        solution = solve(tiles, goal, seconds=None)
        assert (len(solution.moves), solution.boards[-1]) == (fewest, goal)
    report.figure("Korf's 100, each at its known length", process_time() - start, "s", "<", 15)


def eight(report: Report, peer: str) -> None:
    report.figure("The full table, built", seconds(lambda: distance_table().of_position), "s")
    boards = Random(1).sample(list(distance_table()), 5000)
    each = seconds(lambda: [solve(board) for board in boards]) / len(boards)
    report.figure("A table solution, mean of 5,000 boards", each * 1e6, "µs", "<", 100)
    for board in distance_table().boards(31):
        ours = median(seconds(solve, board, program="a_star") for _ in range(9))
        digits = board.line.replace("/", "")
        theirs = float(subprocess.check_output([peer, "-c", PEER, digits]))
        name = f"A* on {board.line}: {ours * 1000:.0f} ms against {theirs:.2f} s"
        report.figure(name, theirs / ours, "times", ">=", 15)


def out_of_memory(report: Report) -> None:
    for side, program in (4, "a_star"), (4, "breadth_first"), (6, "a_star"):
        board = Board([0, *range(side * side - 1, 0, -1)])
        board = board if parity(board).solvable else board.swap(1, 2)
        try:
            solve(board, program=program, seconds=None)
        except Stopped:
            report.figure(
                f"Peak, {program} stopped on side {side}", peak_megabytes(), "MB", "<", 500
            )


def main(korf: Path, peer: str) -> int:
    report = Report()
    with tempfile.TemporaryDirectory() as os.environ["GRIDWIDGETS_CACHE"]:
        fifteen(report, korf)
    eight(report, peer)
    out_of_memory(report)
    return report.missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2]))
