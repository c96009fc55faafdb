"""How far each call that takes `seconds` runs past them, on the largest input that it allows.

`python -m benchmarks.budgets [SECONDS] [WORD]` runs the calls whose names hold the word.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from time import perf_counter

from benchmarks.report import Report
from gridwidgets import InputError, Stopped, cutting, sliding, sudoku
from gridwidgets.cutting import Puzzle, Shape
from gridwidgets.search.subjects import Question, subjects
from gridwidgets.sliding import Board

MOST_OVERRUN = 1  # seconds
Calls = Iterator[tuple[str, Callable[..., object]]]


def frame(rows: int, columns: int) -> Shape:
    """Two cells thick, without its four corners."""
    depths = {
        (r, c): (min(r, rows - 1 - r), min(c, columns - 1 - c))
        for r in range(rows)
        for c in range(columns)
    }
    return Shape(cell for cell, depth in depths.items() if min(depth) < 2 and any(depth))


SQUARE = Shape.rectangle(50, 50)
SHAPES = {
    "square": SQUARE,
    "strip": Shape.rectangle(1, 2500),
    "marked": Shape(SQUARE.cells, {cell: "o" for cell in SQUARE if cell[0] % 2 and cell[1] < 48}),
    "frame": frame(314, 313),  # nearly as many squares in the rectangle around it as are allowed
}
HARD_SUDOKU = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
IMPOSSIBLE_SUDOKU = (
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
)


def cutting_calls() -> Calls:
    for name, shape in SHAPES.items():
        cells = len(shape)
        puzzles = {f"{name} in {k}": Puzzle(shape, k) for k in (2, 4, 50, cells // 2)}
        puzzles[f"{name} in 2, loose"] = Puzzle(shape, connected=False)
        for label, puzzle in puzzles.items():
            if puzzle.obstacle:
                continue
            for program in ["auto", *cutting.PROGRAMS]:
                if program == "auto" or not cutting.PROGRAMS[program].objection(puzzle):
                    yield f"cut: {label}, {program}", partial(cutting.cut, puzzle, program=program)
            yield f"count_cuts: {label}", partial(cutting.count_cuts, puzzle)
            yield f"add_marks: {label}", partial(cutting.add_marks, puzzle, seed=1)
        yield f"resume: {name}", cutting.cut(shape, steps=1).resume
        yield f"part_counts: {name}", partial(cutting.part_counts, shape)
        for parts in 2, 3, cells - 1:
            yield f"removals: {name} in {parts}", partial(cutting.removals, shape, parts)
    for side, parts in (8, 32), (16, 128), (10, 2):
        shape = Shape.rectangle(side, side)
        yield f"add_marks: {side} by {side} in {parts}", partial(cutting.add_marks, shape, parts, 1)
    for parts in 2, 10, 50, 100, 200:
        yield f"make_problem: 200 in {parts}", partial(cutting.make_problem, 200, parts, 1)
    yield "make_problem: 198 in 66", partial(cutting.make_problem, 198, 66, 1)


def sliding_calls() -> Calls:
    for rows, columns in (3, 3), (2, 6), (4, 4), (6, 6):
        goal = Board.ordered(rows, columns)
        tiles = list(goal)[::-1]
        board = Board([tiles[start : start + columns] for start in range(0, len(tiles), columns)])
        puzzle = sliding.Puzzle(board.swap(1, 2) if sliding.Puzzle(board).obstacle else board)
        size = f"{rows} by {columns}"
        for name, program in sliding.PROGRAMS.items():
            if not program.objection(puzzle):
                puzzle.prepare(program)  # building the tables is not counted
                yield f"solve: {size}, {name}", partial(sliding.solve, puzzle, program=name)
        yield (
            f"solve: {size}, linear_conflict",
            partial(sliding.solve, puzzle, heuristic="linear_conflict"),
        )
        distance = 31 if len(goal) == 9 else 300
        yield f"shuffled: {size}", partial(sliding.shuffled, distance, goal, seed=1)


def sudoku_calls() -> Calls:
    yield "solutions: empty", partial(sudoku.solutions, "." * 81, None)
    yield "explain: hard", partial(sudoku.explain, HARD_SUDOKU)
    yield "explain: impossible", partial(sudoku.explain, IMPOSSIBLE_SUDOKU)
    yield "grade: hard", partial(sudoku.grade, HARD_SUDOKU)
    for grade in None, "easy", "medium", "hard", "fiendish":
        yield f"generate: {grade}", partial(sudoku.generate, grade, seed=1)


def answer_calls() -> Calls:
    (subject,) = (subject for subject in subjects() if subject.name == "cut")
    for name, shape in SHAPES.items():
        for parts in 2, len(shape) // 2:
            yield (
                f"answer: {name} in {parts}",
                partial(subject.answer, Question(Puzzle(shape, parts), {})),
            )


def overrun(call: Callable[..., object], seconds: float) -> float:
    start = perf_counter()
    with suppress(Stopped, InputError):
        call(seconds=seconds)
    return max(0, perf_counter() - start - seconds)


def main(seconds: str = "0.5", word: str = "") -> int:
    report = Report()
    for calls in cutting_calls, answer_calls, sliding_calls, sudoku_calls:
        for name, call in calls():
            if word in name:
                report.figure(name, overrun(call, float(seconds)), "s over", "<", MOST_OVERRUN)
    return report.missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
