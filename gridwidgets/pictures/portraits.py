"""The picture of a thing."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import singledispatch
from typing import Any

from gridwidgets import sliding, sudoku
from gridwidgets.cutting import Cut, Puzzle, Result
from gridwidgets.cutting.variants import Cases
from gridwidgets.grid import Shape
from gridwidgets.pictures.layout import panels, titled
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.shapes import coloured
from gridwidgets.pictures.sliding.boards import board_scene, solution_scene
from gridwidgets.pictures.sudoku import grids
from gridwidgets.words import cutting as words
from gridwidgets.words import pictures as picture_words

MOST_CUTS_SHOWN = 12


@singledispatch
def portrait(thing: Any) -> Scene:
    """The scene of a shape, a board, a puzzle, a result or a collection of cells."""
    return coloured(Shape.parse(thing))


@portrait.register
def _(scene: Scene) -> Scene:
    return scene


@portrait.register
def _(cut: Cut) -> Scene:
    return coloured(cut.shape, cut)


@portrait.register
def _(puzzle: Puzzle) -> Scene:
    return titled(coloured(puzzle.shape), note=puzzle.describe())


@portrait.register
def _(result: Result) -> Scene:
    shown = result.cuts[:MOST_CUTS_SHOWN]
    note = f"{result.puzzle.describe()}."
    if len(shown) > 1 and len(result.puzzle.shape.symmetries) > 1:
        note += " " + words.COUNTED_APART
    if len(shown) < len(result.cuts):
        note += " " + words.FIRST_SHOWN.format(shown=len(shown))
    return titled(strip(shown or [result.puzzle.shape], unit=28), result.summary, note)


@portrait.register
def _(cases: Cases) -> Scene:  # type: ignore[type-arg]
    shown = {cases.name(case): cut for case, cut in list(cases.items())[:MOST_CUTS_SHOWN]}
    return titled(strip(shown or [cases.shape], unit=28), cases.summary)


portrait.register(sliding.Board, board_scene)
portrait.register(sliding.Solution, solution_scene)
portrait.register(sudoku.Sudoku, grids.sudoku_scene)
portrait.register(sudoku.Report, grids.report_scene)
portrait.register(sudoku.Explanation, grids.explanation_scene)


@portrait.register
def _(puzzle: sliding.Puzzle) -> Scene:
    scenes = [board_scene(board, puzzle.goal) for board in (puzzle.board, puzzle.goal)]
    return panels(scenes, picture_words.START_AND_GOAL)


def strip(
    things: Mapping[str, Any] | Iterable[Any], per_row: int | None = None, unit: float | None = None
) -> Scene:
    """Pictures side by side at one scale. Give a dict to put a caption under each."""
    captions = [str(caption) for caption in things] if isinstance(things, Mapping) else []
    scenes = [portrait(t) for t in (things.values() if isinstance(things, Mapping) else things)]
    if not scenes:
        return replace(titled(None, note=picture_words.NOTHING), description=picture_words.NOTHING)
    return panels(scenes, captions, per_row, unit)
