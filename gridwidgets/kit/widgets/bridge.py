"""A panel's script in the browser: it passes on keys, and says what each picture shows."""

from collections.abc import Iterable
from importlib.resources import files

import traitlets
from anywidget import AnyWidget

from gridwidgets.kit.widgets.surface import Surface
from gridwidgets.language import _


class Bridge(AnyWidget):
    _esm = files(__package__).joinpath("bridge.js").read_text("utf-8")

    descriptions = traitlets.Dict().tag(sync=True)  # by the name of each surface
    listing_name = traitlets.Unicode().tag(sync=True)
    asleep_text = traitlets.Unicode().tag(sync=True)

    def __init__(self, surfaces: Iterable[Surface]) -> None:
        self._surfaces = {surface.name: surface for surface in surfaces}
        super().__init__(
            listing_name=_("The program's text"),
            asleep_text=_("Python was restarted or stopped. Run this cell again to carry on."),
        )
        self.add_class("gw-bridge")
        self.on_msg(self._pass_key_on)
        for surface in self._surfaces.values():
            surface.observe(self._describe, "description")
        self._describe(None)

    def _describe(self, change: object) -> None:
        self.descriptions = {name: s.description for name, s in self._surfaces.items()}

    def _pass_key_on(self, widget: object, message: dict[str, str], buffers: object) -> None:
        if surface := self._surfaces.get(message.get("picture", "")):
            surface.on_key(message["key"])
