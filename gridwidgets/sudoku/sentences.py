"""Statements in words. A chain may be of any length, so it is said clause by clause."""

from collections.abc import Iterable
from typing import Literal

from gridwidgets.language import Form, _, listed, ngettext
from gridwidgets.sudoku import statements as s
from gridwidgets.sudoku.geometry import KINDS, ROWLESS, house_of, name_of, shared_houses


def sentence(statement: s.Statement) -> str:
    """What a statement, as `parse` gives it, says in words."""
    match statement:
        case s.Likewise():
            return _("The next placements are found in the same way.")
        case s.Note(chains):
            return _("Note that {notes}.").format(notes="; ".join(map(_chain, chains)))
    text = _chain(statement)
    return f"{text[0].upper()}{text[1:]}."


def cells_named(cells: Iterable[int], joint: Literal["and", "or"] = "and") -> str:
    names = [name_of(cell) for cell in cells]
    return listed(
        [
            name if name[1:] else _("a cell of column {column}").format(column=name)
            for name in names
        ],
        joint,
    )


def digits_named(digits: Iterable[int], joint: Literal["and", "or"] = "and") -> str:
    return listed(map(str, digits), joint)


def band_facts(band: str) -> dict[str, object]:
    """For a sentence that spells out {band:columns|rows} {first} to {last}."""
    return {"band": Form(band.isdigit()), "first": band[0], "last": band[-1]}


def _chain(chain: s.Chain) -> str:
    last = len(chain.links) - 1
    text, *conclusions = (
        _(", and ").join(_item(item, cited=n < last, opens=n == 0) for item in link)
        for n, link in enumerate(chain.links)
    )
    supposes = isinstance(chain.links[0][0], s.Supposition)
    for n, (rule, conclusion) in enumerate(zip(chain.rules, conclusions, strict=True)):
        joint = (
            _("{reason}; so {conclusion}") if n or supposes else _("since {reason}, {conclusion}")
        )
        text = joint.format(reason=text, conclusion=_by(rule, conclusion))
    return text


def _by(rule: s.Rule, conclusion: str) -> str:
    if rule.helpers:
        text = _("{conclusion} by covering, with the help of {cells}")
        return text.format(conclusion=conclusion, cells=cells_named(rule.helpers))
    if rule.digits:
        text = _("{conclusion} by displacement of {digits}")
        return text.format(conclusion=conclusion, digits=digits_named(rule.digits))
    if rule.name == "P":
        return _("{conclusion} by covering").format(conclusion=conclusion)
    if rule.name == "V":
        return _("{conclusion} by displacement").format(conclusion=conclusion)
    return conclusion


def _item(item: s.Item, cited: bool, opens: bool) -> str:
    match item:
        case s.Sources(cells):
            return _("we have {cells}").format(cells=cells_named(cells))
        case s.Holding((cell,), (digit,), house) if not (cited and opens):
            if not house:
                return _("{digit} goes in {cell}").format(digit=digit, cell=cells_named([cell]))
            text = _("{digit} goes in {cell}, its only place in the {house:box|row|column}")
            return text.format(
                digit=digit, cell=cells_named([cell]), house=Form(KINDS.index(house))
            )
        case s.Holding(cells, digits) if len(cells) < len(digits):
            text = _("each of {cells} is {digits}") if len(cells) > 1 else _("{cells} is {digits}")
            return text.format(cells=cells_named(cells), digits=digits_named(digits, "or"))
        case s.Holding(cells, digits) if len(cells) > len(digits) and _in_one_house(cells):
            return _("{digits} must be in {cells}").format(
                cells=cells_named(cells, "or"), digits=digits_named(digits)
            )
        case s.Holding(cells, digits):
            return _holds(cells, digits)
        case s.Group(lists, digits):
            text = _holds(lists[0], digits)
            for cells in lists[1:]:
                text = _("{fact}, as do {cells}").format(fact=text, cells=cells_named(cells))
            return text
        case s.Placement(cell, digits, prior):
            facts = {"cell": cells_named([cell]), "digit": digits_named(digits, "or")}
            if prior:
                return _("{cell}, which could be {prior}, is left with {digit}").format(
                    prior=digits_named(prior, "or"), **facts
                )
            return _("{digit} goes in {cell}").format(**facts)
        case s.Strike(cells, digits):
            return _("{digits} cannot be in {cells}").format(
                cells=cells_named(cells, "or"), digits=digits_named(digits)
            )
        case s.Rotation():
            return _rotation(item)
        case s.Supposition():
            return _supposition(item)


def _rotation(fact: s.Rotation) -> str:
    named = digits_named(fact.digits[1:] if fact.kind == "as" else fact.digits)
    text = {
        "s": _("{digits} travel together"),
        "ns": _("{digits} share a mini-row but do not all travel together"),
        "as": _("{loner} travels the opposite way to the pair {digits}"),
    }[fact.kind].format(loner=fact.digits[0], digits=named)
    if not fact.band:
        return text
    return _("{fact} in {band:columns|rows} {first} to {last}").format(
        fact=text, **band_facts(fact.band)
    )


def _supposition(item: s.Supposition) -> str:
    end, steps = item.dead_end, len(item.steps)
    if end.digit:
        text = _("{digit} would have no place in {house:box #|row #|column #}")
        ending = text.format(digit=end.digit, house=house_of(end.cell, end.house))
    else:
        ending = _("{cell} would have no digit").format(cell=name_of(end.cell))
    if steps == 0:
        text = _("if {cell} were {digit}, {ending}")
    elif steps == 1:
        text = _("if {cell} were {digit}, then after one step {ending}")
    else:
        text = ngettext(
            "if {cell} were {digit}, then after {steps} step {ending}",
            "if {cell} were {digit}, then after {steps} steps {ending}",
            steps,
        )
    return text.format(cell=name_of(item.cell), digit=item.digit, steps=steps, ending=ending)


def _in_one_house(cells: s.Cells) -> bool:
    return cells[0] >= ROWLESS or bool(shared_houses(cells))


def _holds(cells: s.Cells, digits: s.Digits) -> str:
    if len(cells) == 1:
        text = _("{cells} holds {digits}")
    elif len(digits) == 1:
        text = _("{cells} hold {digits}")
    else:
        text = _("{cells} hold {digits} in some order")
    return text.format(cells=cells_named(cells), digits=digits_named(digits))


def technique_name(technique: str) -> str:
    """A transcript has the English name in any language. This is the one to show."""
    return {
        "hidden single": _("hidden single"),
        "naked single": _("naked single"),
        "pointing": _("pointing"),
        "claiming": _("claiming"),
        "naked pair": _("naked pair"),
        "hidden pair": _("hidden pair"),
        "naked triple": _("naked triple"),
        "hidden triple": _("hidden triple"),
        "naked quad": _("naked quad"),
        "hidden quad": _("hidden quad"),
        "X-wing": _("X-wing"),
        "swordfish": _("swordfish"),
        "skyscraper": _("skyscraper"),
        "two-string kite": _("two-string kite"),
        "turbot fish": _("turbot fish"),
        "XY-wing": _("XY-wing"),
        "XYZ-wing": _("XYZ-wing"),
        "W-wing": _("W-wing"),
        "rotation": _("rotation"),
        "jellyfish": _("jellyfish"),
        "supposition": _("supposition"),
    }[technique]
