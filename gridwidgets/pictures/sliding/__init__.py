"""Pictures of sliding puzzles."""

from gridwidgets.pictures.sliding.views import sliding_view

__all__ = ["sliding_view"]
