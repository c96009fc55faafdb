"""Small pieces that the widgets are built from."""

from collections.abc import Callable
from time import monotonic
from typing import Any

import ipywidgets as w

from gridwidgets.pictures.markup import escape
from gridwidgets.pictures.view import Tone
from gridwidgets.words.cutting import MEANINGS
from gridwidgets.words.widgets import DIFFERENT


class MeaningBox(w.Dropdown):
    """Which cuts count as different."""

    def __init__(self) -> None:
        # To a dropdown, None means that nothing is chosen.
        options = [(label, meaning or "") for meaning, label in MEANINGS.items()]
        super().__init__(options=options, description=DIFFERENT)

    @property
    def up_to(self) -> str | None:
        return self.value or None


LATE_SECONDS = 0.3


def styled(widget: Any, *classes: str) -> Any:
    for name in classes:
        widget.add_class(f"gw-{name}")
    return widget


def row(*children: Any) -> w.HBox:
    return styled(w.HBox(children), "row")


def pair(picture: Any, *beside: Any) -> w.HBox:
    """A picture with things next to it, or under it where there is no room."""
    return styled(w.HBox([styled(w.VBox([picture]), "picture"), w.VBox(beside)]), "pair")


def number_box(label: str, value: int, most: int) -> w.BoundedIntText:
    return styled(w.BoundedIntText(value, min=1, max=most, description=label), "number")


def on_enter(box: w.Text, action: Callable[[], object]) -> None:
    """Unlike a change of value, this can be heard from a box that reports every keystroke.

    The browser holds keystrokes back while the kernel is busy, but not Enter. So if the action
    left the text in the box, and more text comes at once, the action is tried again.
    """
    waiting_until = 0.0

    def heard(_: object, content: dict[str, str], __: object) -> None:
        nonlocal waiting_until
        if content.get("event") == "submit":
            waiting_until, typed = 0.0, box.value
            action()
            waiting_until = monotonic() + LATE_SECONDS if box.value == typed else 0.0

    def changed(_: object) -> None:
        nonlocal waiting_until
        late, waiting_until = monotonic() < waiting_until, 0.0
        if late:
            action()

    box.on_msg(heard)
    box.observe(changed, "value")


def tick_box(label: str, value: bool) -> w.Checkbox:
    return w.Checkbox(value, description=label, indent=False)


def set_visible(widget: Any, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


def note(text: str, tone: Tone = "plain", heading: str = "") -> str:
    role = ' role="alert"' if tone == "error" else ""
    lead = f"<b>{escape(heading)}</b><br>" if heading else ""
    return f'<div class="gw-note gw-{tone}"{role}>{lead}{escape(text)}</div>'
