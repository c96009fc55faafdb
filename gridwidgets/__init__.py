"""A course on search in Jupyter notebooks, and the widget kit behind it."""

from gridwidgets.errors import InputError, Stopped
from gridwidgets.language import set_language
from gridwidgets.old_paths import serve_old_paths

__all__ = ["InputError", "Stopped", "set_language"]

serve_old_paths()
