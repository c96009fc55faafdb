"""Widgets hear the browser on the thread that made them.

JupyterLab 4.4 to 4.6 has ipykernel 7 handle a widget's messages on a second thread, and on a third
after a reload. A click could then pull on a search while a task or a cell is pulling on it.
"""

import asyncio
from collections.abc import Callable
from threading import Event, get_ident
from typing import Any

from ipywidgets import Widget

WAIT_SECONDS = 1.0


def hear_on_this_thread(widget: Widget) -> None:
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:  # a script, which has no browser to hear
        return
    if widget.comm is not None:
        widget.comm.on_msg(handed_to(loop, widget._handle_msg))


def handed_to(
    loop: asyncio.AbstractEventLoop, handle: Callable[[Any], object]
) -> Callable[[Any], None]:
    """Call this on the loop's own thread."""
    home = get_ident()

    def hear(message: Any) -> None:
        if get_ident() == home:
            handle(message)
            return
        done = Event()
        loop.call_soon_threadsafe(handle, message)
        loop.call_soon_threadsafe(done.set)
        # The browser holds a drag's next value back until this returns. A long cell may not end.
        done.wait(WAIT_SECONDS)

    return hear
