"""The sudoku explainer and solver, in CPU seconds.

python -m benchmarks.sudoku FOLDER [PYTHON_WITH_DEDOKU_AND_HODOKU]

The folder holds top95.txt and exchange-rated.txt.
"""

import subprocess
import sys
from pathlib import Path
from time import process_time

import numpy as np

from benchmarks.report import Report, seconds
from gridwidgets.sudoku import Explanation, Sudoku, check, explain, solutions

PEER = """
import signal, sys, time, {module}
def give_up(*_):
    raise TimeoutError
signal.signal(signal.SIGVTALRM, give_up)
solved, start, lines = 0, time.process_time(), sys.stdin.read().split()
for line in lines:
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 4)
        result = {call}(line)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        solved += result.solved and "BRUTE_FORCE" not in repr(result.steps)
    except TimeoutError:
        pass
print(solved, (time.process_time() - start) / len(lines))
"""
PEERS = {"dedoku": "dedoku.solve", "hodoku": "hodoku.Solver().solve"}


def explained_and_checked(puzzle: Sudoku) -> tuple[Explanation, float]:
    """In both languages. The time is that of the slower explanation."""
    slower = 0.0
    for language in "placement", "worktable":
        start = process_time()
        text = explain(puzzle, language)
        slower = max(slower, process_time() - start)
        report = check(puzzle, str(text))
        assert report.solved and not report.remarks, puzzle
    return text, slower


def supposes(text: Explanation) -> bool:
    return any(step.technique == "supposition" for step in text.deductions)


def ranks(values: list[float]) -> np.ndarray:
    """Ties share their mean rank."""
    ordered = np.sort(values)
    return (ordered.searchsorted(values, "left") + ordered.searchsorted(values, "right")) / 2


def top95(report: Report, path: Path, peer: str | None) -> None:
    puzzles = Sudoku.read_all(path)
    each = seconds(lambda: [solutions(puzzle) for puzzle in puzzles]) / len(puzzles)
    report.figure("top95: solutions, mean", each * 1000, "ms", "<", 5)
    texts, times = zip(*map(explained_and_checked, puzzles), strict=True)
    report.figure("top95: explain, mean", np.mean(times), "s", "<", 0.3)
    report.figure("top95: explain, slowest", max(times), "s")
    report.figure("top95: with no supposition", len(texts) - sum(map(supposes, texts)), "puzzles")
    lines = "\n".join(puzzle.line.replace(".", "0") for puzzle in puzzles)
    for module, call in PEERS.items() if peer else ():
        command = [peer, "-c", PEER.format(module=module, call=call)]
        solved, mean = subprocess.check_output(command, input=lines, text=True).split()
        report.figure(f"top95: {module} finishes {solved} by logic; mean", float(mean), "s")


def rated(report: Report, path: Path) -> None:
    ratings = [float(line.split()[-1]) for line in path.read_text().splitlines()]
    texts = [explained_and_checked(puzzle)[0] for puzzle in Sudoku.read_all(path)]
    report.figure("Rated: explained and checked", len(texts), "puzzles")
    easier = [text for text, rating in zip(texts, ratings, strict=True) if rating <= 4.2]
    name = f"Rated: of {len(easier)} up to 4.2, with a supposition"
    report.figure(name, sum(map(supposes, easier)), "puzzles", "<", 1)
    grades = [text.hardest.difficulty for text in texts]
    rho = np.corrcoef(ranks(grades), ranks(ratings))[0, 1]
    report.figure("Rated: Spearman's correlation of grade and rating", rho, "")


def main(folder: Path, peer: str | None = None) -> int:
    report = Report()
    top95(report, folder / "top95.txt", peer)
    rated(report, folder / "exchange-rated.txt")
    return report.missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), *sys.argv[2:]))
