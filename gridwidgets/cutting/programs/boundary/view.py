"""Program 4B in the player: as 4A, but the scissors can cross holes."""

from gridwidgets.cutting.programs.line.view import LineView


class BoundaryView(LineView):
    open_holes = True
