"""A shape as HTML."""

from html import escape as quoted

from gridwidgets.draw import palette
from gridwidgets.grid import Shape
from gridwidgets.text.markup import escape


def squares(shape: Shape) -> str:
    """A small picture that is the same text on every machine, which a PNG is not."""
    side = max(4, min(22, 264 // shape.width))
    square = f"display:inline-block;width:{side}px;height:{side}px;margin:1px;vertical-align:top"
    ink = f"color:{palette.INK};text-align:center;line-height:{side}px"
    filled = f";background:{palette.SKY};{ink}"

    def drawn(cell: tuple[int, int]) -> str:
        mark = escape(shape.marks.get(cell, ""))
        return f'<span style="{square}{filled * (cell in shape)}">{mark}</span>'

    rows = ("".join(drawn((r, c)) for c in range(shape.width)) for r in range(shape.height))
    lines = "".join(f'<div style="white-space:nowrap">{row}</div>' for row in rows)
    return f'<div role="img" aria-label="{"/".join(quoted(str(shape)).split())}">{lines}</div>'
