"""Text on its way into HTML."""

import html
import re


def escape(text: object) -> str:
    """Safe from the browser, and from MathJax, which cannot pair signs across elements."""
    return re.sub(r"[$\\]", r"<span>\g<0></span>", html.escape(str(text)))
