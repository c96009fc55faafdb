"""From statements back to text. Both spellings read back as the same statement."""

from itertools import groupby

from gridwidgets.sudoku import statements as s
from gridwidgets.sudoku.geometry import ROWLESS, name_of
from gridwidgets.sudoku.parsing import HOUSE_TAGS

_TAGS = {kind: tag for tag, kind in HOUSE_TAGS.items()} | {"": ""}
_LONG = {"s": " synchronous", "ns": " nonsynchronous", "as": " asynchronous "}
_SHORT = {"s": "_s", "ns": "_ns", "as": "_as_"}


def long_form(statement: s.Statement) -> str:
    """Every cell is written out, and rotation is in words."""
    return _written(statement, long=True)


def short_form(statement: s.Statement) -> str:
    """Cells that share a row or a column are run together."""
    return _written(statement, long=False)


def _written(part: s.Statement | s.Item | s.Rule | s.DeadEnd, long: bool) -> str:
    def cells(listed: s.Cells) -> str:
        return "_".join(map(name_of, listed)) if long and listed[0] < ROWLESS else _runs(listed)

    match part:
        case s.Chain(links, rules):
            joints = ["", *(_written(rule, long) for rule in rules)]
            texts = ["+".join(_written(item, long) for item in link) for link in links]
            return "".join(joint + text for joint, text in zip(joints, texts, strict=True))
        case s.Note(chains):
            return f"[{'; '.join(_written(chain, long) for chain in chains)}]"
        case s.Likewise():
            return "likewise"
        case s.Rule(name, helpers, digits):
            detail = cells(helpers) if helpers else _digits(digits)
            return f"{':' * bool(name)}{name}{_bracketed(detail)}>"
        case s.Sources(listed):
            return cells(listed)
        case s.Holding(listed, digits, house):
            return f"{cells(listed)}({_digits(digits)}{_TAGS[house]})"
        case s.Group(lists, digits):
            return "=".join([*map(cells, lists), _digits(digits)])
        case s.Placement(cell, digits, prior):
            return f"{name_of(cell)}{_bracketed(_digits(prior))}-{_digits(digits)}"
        case s.Strike(listed, digits):
            return f"{cells(listed)}~{_digits(digits)}"
        case s.Rotation(kind, digits, band):
            first = 1 if kind == "as" else len(digits)
            before, after = ("_".join(map(str, half)) for half in (digits[:first], digits[first:]))
            return f"{before}{(_LONG if long else _SHORT)[kind]}{after}{_bracketed(band)}"
        case s.Supposition(cell, digit, steps, dead_end):
            inside = " ".join([*(_written(step, long) for step in steps), _written(dead_end, long)])
            return f"{name_of(cell)}?{digit}{{{inside}}}"
        case s.DeadEnd(cell, digit, house):
            return f"!{name_of(cell)}" + f"({digit}{_TAGS[house]})" * bool(digit)


def _runs(cells: s.Cells) -> str:
    """
    >>> _runs((2, 3, 11, 12, 75))
    'CD12D9'
    """
    by_row = groupby(map(name_of, cells), key=lambda name: name[1:])
    rows = [("".join(name[0] for name in names), row) for row, names in by_row]
    by_letters = groupby(rows, key=lambda run: run[0])
    return "".join(letters + "".join(row for _, row in runs) for letters, runs in by_letters)


def _digits(digits: s.Digits) -> str:
    return "".join(map(str, digits))


def _bracketed(text: str) -> str:
    return f"({text})" if text else ""
