"""Small pieces that the widgets are built from."""

from collections.abc import Callable, Iterable, Sequence
from time import monotonic

import ipywidgets as w

from gridwidgets.kit.views.view import Tone
from gridwidgets.text.markup import escape

LATE_SECONDS = 0.3


def styled(widget: w.DOMWidget, *classes: str) -> w.DOMWidget:
    for name in classes:
        widget.add_class(f"gw-{name}")
    return widget


def row(*children: w.DOMWidget) -> w.HBox:
    return styled(w.HBox(children), "row")


def pair(picture: w.DOMWidget, *beside: w.DOMWidget) -> w.HBox:
    """A picture with things next to it, or under it where there is no room."""
    return styled(w.HBox([styled(w.VBox([picture]), "picture"), w.VBox(beside)]), "pair")


def wide(*children: w.DOMWidget) -> w.VBox:
    """Pictures with small text in them. Where there is no room they scroll, and do not shrink."""
    return styled(w.VBox(children), "wide")


def primary(button: w.Button) -> w.Button:
    button.button_style = "primary"
    return button


def menu(label: str, options: Iterable[tuple[str, object]], **more: object) -> w.Dropdown:
    labelled = [(str(text), value) for text, value in options]
    return w.Dropdown(options=labelled, description=str(label), **more)


def labelled_tabs(tabs: Sequence[tuple[str, w.DOMWidget]]) -> w.Tab:
    labels, children = zip(*tabs, strict=True)
    return w.Tab(children, titles=tuple(map(str, labels)))


def number_box(label: str, value: int, most: int) -> w.BoundedIntText:
    return styled(w.BoundedIntText(value, min=1, max=most, description=str(label)), "number")


def on_enter(box: w.Text, action: Callable[[], object]) -> None:
    """Unlike a change of value, this can be heard from a box that reports every keystroke.

    The browser holds keystrokes back while the kernel is busy, but not Enter. So if the action
    left the text in the box, and more text comes at once, the action is tried again.
    """
    waiting_until = 0.0

    def heard(widget: w.Text, content: dict[str, str], buffers: object) -> None:
        nonlocal waiting_until
        if content.get("event") == "submit":
            waiting_until, typed = 0.0, box.value
            action()
            waiting_until = monotonic() + LATE_SECONDS if box.value == typed else 0.0

    def changed(change: object) -> None:
        nonlocal waiting_until
        late, waiting_until = monotonic() < waiting_until, 0.0
        if late:
            action()

    box.on_msg(heard)
    box.observe(changed, "value")


def tick_box(label: str, value: bool) -> w.Checkbox:
    return w.Checkbox(value, description=label, indent=False)


def set_visible(widget: w.DOMWidget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


def note(text: str, tone: Tone = "plain", heading: str = "") -> str:
    role = ' role="alert"' if tone == "error" else ""
    lead = f"<b>{escape(heading)}</b><br>" if heading else ""
    return f'<div class="gw-note gw-{tone}"{role}>{lead}{escape(text)}</div>'
