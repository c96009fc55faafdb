"""Buttons that carry a file out of the kernel, or into it."""

from collections.abc import Callable
from importlib.resources import files

import traitlets
from anywidget import AnyWidget


class _FileButton(AnyWidget):
    _esm = files(__package__).joinpath("file_buttons.js").read_text("utf-8")

    description = traitlets.Unicode().tag(sync=True)


class DownloadButton(_FileButton):
    """The file is made only when the button is pressed."""

    def __init__(self, description: str, name: str, make: Callable[[], bytes]) -> None:
        super().__init__(description=description)
        self.on_msg(lambda widget, message, buffers: self.send({"name": name}, [make()]))


class UploadButton(_FileButton):
    """`take` gets the file's data and name. A file that is too long is cut one byte past the limit.

    ipywidgets' own button sends all of it, and the server then drops the connection.
    """

    most_bytes = traitlets.Int().tag(sync=True)

    def __init__(
        self, description: str, most_bytes: int, take: Callable[[bytes, str], object]
    ) -> None:
        super().__init__(description=description, most_bytes=most_bytes)
        self.on_msg(lambda widget, message, buffers: take(b"".join(buffers), message["name"]))
