"""The cutting programs, a folder each. The modules beside them are what several of them share."""

from gridwidgets.cutting.programs import (
    boundary,
    colourings,
    filters,
    growth,
    lazy,
    line,
    meet,
    motions,
    sat,
    sweep,
)
from gridwidgets.search import Program

_IN_ORDER = colourings, growth, motions, line, boundary, filters, sat, sweep, meet, lazy
PROGRAMS: dict[str, Program] = {folder.PROGRAM.name: folder.PROGRAM for folder in _IN_ORDER}
