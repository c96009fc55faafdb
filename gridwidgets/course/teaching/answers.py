"""A task's answer, found by running the solvers, and its pictures in black and white."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from gridwidgets import sliding
from gridwidgets.course.teaching.tasks import Task
from gridwidgets.cutting import Puzzle, Shape, cut, part_counts, removals
from gridwidgets.cutting.cuts import letter
from gridwidgets.errors import InputError, Stopped
from gridwidgets.grid import Cell, Cells
from gridwidgets.grid.cells import corner
from gridwidgets.pictures import Scene, palette, strokes, sudoku_scene
from gridwidgets.sudoku import Sudoku
from gridwidgets.sudoku.explaining import only_solution
from gridwidgets.words import many
from gridwidgets.words import teaching as words

SECONDS = 20  # for one problem
STEPS = 30_000  # spent on counting further cuts, once there are enough
GREYS = "#FFFFFF", "#BDBDBD", "#E6E6E6", "#9E9E9E"


class Answer(NamedTuple):
    text: str
    pictures: list[Scene]


def paper_shape(shape: Shape, parts: Iterable[Cells] = (), gone: Collection[Cell] = ()) -> Scene:
    """White cells with thin lines, to be drawn on. An answer has thick lines and letters."""
    parts = list(parts)
    layers = [strokes.fill(part, GREYS[n % len(GREYS)]) for n, part in enumerate(parts)]
    names = {
        min(plain): letter(n) for n, part in enumerate(parts) if (plain := part - set(shape.marks))
    }
    lines = [
        replace(strokes.seams(shape.cells), colour=palette.PENCIL, size=0.02),
        strokes.outline(shape.cells, width=0.07),
        *(strokes.outline(part, width=0.13) for part in parts),
        strokes.crosses(gone, palette.INK),
    ]
    signs = [*strokes.marks(shape.marks), strokes.labels(names, 0.5)]
    return Scene((*layers, *lines, *signs), shape.width, shape.height).padded(0.15)


def paper_board(board: sliding.Board) -> Scene:
    tiles = {board.cell_of(tile): str(tile) for tile in board if tile}
    frame = paper_shape(Shape.rectangle(board.rows, board.columns))
    scene = frame.plus(
        [strokes.fill([board.cell_of(0)], GREYS[1]), strokes.labels(tiles, bold=True)]
    )
    return Scene(tuple(scene.placed(1.3, 0, 0)), 1.3 * scene.width, 1.3 * scene.height)


def question_pictures(task: Task, spares: int = 0) -> list[Scene]:
    puzzle = task.puzzle
    if isinstance(puzzle, Sudoku):
        return [sudoku_scene(puzzle)]
    if isinstance(puzzle, sliding.Puzzle):
        return [paper_board(board) for board in (puzzle.board, puzzle.goal)]
    return [paper_shape(puzzle.shape)] * (task.ways + spares)


@lru_cache(maxsize=200)
def answer_to(task: Task) -> Answer:
    """Raises InputError if it has none, and Stopped if none was found in time."""
    puzzle = task.puzzle
    if isinstance(puzzle, Sudoku):
        return Answer(words.ONLY_SOLUTION, [sudoku_scene(only_solution(puzzle))])
    if isinstance(puzzle, sliding.Puzzle):
        solution = sliding.solve(puzzle.board, puzzle.goal, seconds=SECONDS)
        tiles = " ".join(map(str, solution.moves))
        return Answer(words.SLIDES.format(summary=solution.summary, tiles=tiles), [])
    if task.any_parts:
        counts = part_counts(puzzle, seconds=SECONDS)
        return Answer(counts.summary, [paper_shape(puzzle.shape, c) for c in counts.values()])
    return _removing(puzzle) if task.remove else _cutting(puzzle, task.ways)


def _removing(puzzle: Puzzle) -> Answer:
    cases, pictures = removals(puzzle, seconds=SECONDS), []
    if not cases:
        raise InputError(cases.summary)
    for cell, found in cases.items():
        top, left = corner(puzzle.shape.cells - {cell})
        parts = [frozenset((r + top, c + left) for r, c in part) for part in found]
        pictures.append(paper_shape(puzzle.shape, parts, [cell]))
    return Answer(cases.summary, pictures[:12])


def _cutting(puzzle: Puzzle, ways: int) -> Answer:
    # Each way stands for at most eight cuts.
    result = cut(puzzle, limit=8 * ways, seconds=SECONDS)
    if len(result.cuts) >= 8 * ways:
        result = result.resume(steps=STEPS, limit=8 * ways + 200, seconds=None)
    different = result.different("symmetry")
    if len(different) < ways:
        if not result.complete:
            raise Stopped(words.NO_ANSWER_YET.format(summary=result.summary))
        too_few = words.TOO_FEW_WAYS.format(ways=ways, found=len(different))
        raise InputError(too_few if different else result.summary)
    text = words.WAYS_IN_ALL if result.complete else words.SOME_WAYS
    text = words.ONLY_WAY if result.complete and len(result.cuts) == 1 else text
    shown = different if len(different) <= 6 else different[:ways]
    pictures = [paper_shape(puzzle.shape, found) for found in shown]
    return Answer(text.format(ways=many(len(different), "way")), pictures)
