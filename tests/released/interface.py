"""How a name or an object can be used, written down so that two releases can be compared."""

import inspect
from importlib import import_module

PLAIN = str, int, float, bool, type(None)


def imported(path):
    """What `from module import name` gives, for "module:name"."""
    module, name = path.split(":")
    return getattr(__import__(module, fromlist=[name]), name)


def made(expression):
    """The value of an expression over the released names."""
    names = {}
    for package in "cutting", "pictures", "search", "tables", "widgets", "course":
        module = import_module(f"gridwidgets.{package}")
        names |= {name: getattr(module, name) for name in module.__all__}
    for package in "grid", "sliding", "sudoku":
        names[package] = import_module(f"gridwidgets.{package}")
    return eval(expression, names)


def arguments(function):
    """Such as ["shape", "parts=None", "*", "steps=None", "**switches"]. None if it has none."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    written = []
    for p in parameters:
        if p.kind is p.KEYWORD_ONLY and not any(text.startswith("*") for text in written):
            written.append("*")
        stars = {p.VAR_POSITIONAL: "*", p.VAR_KEYWORD: "**"}.get(p.kind, "")
        default = repr(p.default) if isinstance(p.default, PLAIN) else "..."
        written.append(stars + p.name + ("" if p.default is p.empty else f"={default}"))
    return written


def broken_calls(released, now):
    """The ways in which a call that suited the released arguments could fail or change."""

    def by_position(written):
        return written[: next((n for n, a in enumerate(written) if a[0] == "*"), len(written))]

    def keeps(argument, other):
        return other == argument or ("=" not in argument and other.startswith(f"{argument}="))

    ordered = zip(by_position(released), [*by_position(now), *[""] * len(released)], strict=False)
    faults = [f"{old} has moved" for old, new in ordered if not keeps(old, new)]
    faults += [f"{a} is gone" for a in released if a != "*" and not any(keeps(a, b) for b in now)]
    required = [a for a in now if "=" not in a and a[0] != "*"]
    return faults + [f"{a} is now required" for a in required if a not in released]
