"""A button that downloads a file, which is made only when it is pressed."""

from collections.abc import Callable
from importlib.resources import files

import traitlets
from anywidget import AnyWidget


class DownloadButton(AnyWidget):
    _esm = files(__package__).joinpath("download.js").read_text("utf-8")

    description = traitlets.Unicode().tag(sync=True)

    def __init__(self, description: str, name: str, make: Callable[[], bytes]) -> None:
        super().__init__(description=description)
        self.on_msg(lambda widget, message, buffers: self.send({"name": name}, [make()]))
