"""Program 4B in the player: as 4A, but the scissors can cross holes."""

from gridwidgets.pictures.cutting.line import LineView


class BoundaryView(LineView):
    open_holes = True


VIEW = BoundaryView
