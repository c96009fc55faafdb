"""The messages that a browser would send."""


def mouse(surface, event, cell):
    x, y = surface.point_of(cell)
    surface._handle_frontend_event(None, {"event": f"mouse_{event}", "x": x, "y": y}, [])


def drag(surface, *cells):
    mouse(surface, "down", cells[0])
    for cell in cells[1:]:
        mouse(surface, "move", cell)
    mouse(surface, "up", cells[-1])


def click_tile(widget, tile):
    drag(widget.surface, widget.value.cell_of(tile))


def keys(surface, *names):
    for name in names:
        surface.on_key(name)
