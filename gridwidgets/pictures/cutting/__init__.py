"""Views of the cutting programs. A module named after a program, with a VIEW, is its view."""

from importlib import import_module
from importlib.util import find_spec

from gridwidgets.cutting import PROGRAMS
from gridwidgets.cutting.half_turns import HALF_TURNS
from gridwidgets.pictures.cutting.generic import CuttingView
from gridwidgets.pictures.view import View
from gridwidgets.search import Program


def cutting_view(program: Program) -> type[View]:
    built_in = PROGRAMS.get(program.name, HALF_TURNS)
    if built_in.search is program.search and find_spec(f".{program.name}", __name__):
        view: type[View] = import_module(f".{program.name}", __name__).VIEW
        return view
    return CuttingView
