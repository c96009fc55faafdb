"""Pictures as data, and the functions that make them. Nothing here needs a live kernel."""

from gridwidgets.pictures.films import filmstrip
from gridwidgets.pictures.motions import motion_scene
from gridwidgets.pictures.portraits import portrait, strip
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.shapes import addresses, coloured
from gridwidgets.pictures.trees import search_trees
from gridwidgets.pictures.view import View

__all__ = [
    "Scene",
    "View",
    "addresses",
    "coloured",
    "filmstrip",
    "motion_scene",
    "portrait",
    "search_trees",
    "strip",
]
