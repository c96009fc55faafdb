"""The only way from the subjects to the screen. It imports nothing until something is shown."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any


class Pictured:
    """Shows as a picture when it ends a notebook cell."""

    __slots__ = ()

    def save_picture(self, path: str | os.PathLike[str]) -> None:
        """Write a PNG, SVG or PDF file, according to the name."""
        from gridwidgets.pictures.portraits import portrait

        portrait(self).save(path)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        from gridwidgets.pictures.portraits import portrait

        data, metadata = portrait(self)._repr_mimebundle_()
        return data | {"text/plain": str(self)}, metadata


def progress_line() -> AbstractContextManager[Callable[[str], None]]:
    """A line of text that a long call rewrites, and that is gone afterwards."""
    from gridwidgets.pictures.progress import progress_line

    return progress_line()
