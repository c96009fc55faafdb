"""Pictures as data, and the functions that make them. Nothing here needs a live kernel."""

from gridwidgets.pictures.films import filmstrip
from gridwidgets.pictures.motions import motion_scene
from gridwidgets.pictures.portraits import portrait, strip
from gridwidgets.pictures.routes import RouteView
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.shapes import addresses, coloured
from gridwidgets.pictures.sliding.boards import board_scene
from gridwidgets.pictures.sudoku.grids import statement_scene, sudoku_scene
from gridwidgets.pictures.trees import search_trees
from gridwidgets.pictures.view import View

__all__ = [
    "RouteView",
    "Scene",
    "View",
    "addresses",
    "board_scene",
    "coloured",
    "filmstrip",
    "motion_scene",
    "portrait",
    "search_trees",
    "statement_scene",
    "strip",
    "sudoku_scene",
]
