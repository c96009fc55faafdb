"""HTML for quizzes and exercises. It needs no kernel, script or style sheet."""

import re

from gridwidgets.draw import palette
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
