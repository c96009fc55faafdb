"""HTML for quizzes and exercises. It needs no kernel, script or style sheet."""

import re
from html import escape as quoted

from gridwidgets.draw import palette
from gridwidgets.grid import Shape
from gridwidgets.text.markup import escape

TONES = {"plain": palette.SKY, "good": palette.GREEN, "warn": palette.ORANGE}


def prose(text: str) -> str:
    """Our own text, in which `backticks` mean code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


def box(html: str, tone: str = "plain") -> str:
    style = f"border-left:4px solid {TONES[tone]};padding:4px 12px;margin:4px 0;max-width:760px"
    return f'<div style="{style}">{html}</div>'


def fold(summary: str, html: str) -> str:
    return (
        f'<details style="margin:4px 0"><summary style="cursor:pointer">{summary}</summary>'
        f'<div style="margin:4px 0 4px 18px">{html}</div></details>\n'
    )


def squares(shape: Shape) -> str:
    """A small picture that is the same text on every machine, which a PNG is not."""
    square = "display:inline-block;width:22px;height:22px;margin:1px;vertical-align:top"
    filled = f";background:{palette.SKY};color:{palette.INK};text-align:center;line-height:22px"

    def drawn(cell: tuple[int, int]) -> str:
        mark = escape(shape.marks.get(cell, ""))
        return f'<span style="{square}{filled * (cell in shape)}">{mark}</span>'

    rows = ("".join(drawn((r, c)) for c in range(shape.width)) for r in range(shape.height))
    lines = "".join(f'<div style="white-space:nowrap">{row}</div>' for row in rows)
    return f'<div role="img" aria-label="{"/".join(quoted(str(shape)).split())}">{lines}</div>'
