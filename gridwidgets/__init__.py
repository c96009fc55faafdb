"""A course on search in Jupyter notebooks, and the widget kit behind it."""

from gridwidgets.errors import InputError, Stopped

__all__ = ["InputError", "Stopped"]
