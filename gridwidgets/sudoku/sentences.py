"""Statements as English sentences."""

from collections.abc import Iterable

from gridwidgets.sudoku import statements as s
from gridwidgets.sudoku.geometry import ROWLESS, house_of, name_of, shared_houses
from gridwidgets.words import listed
from gridwidgets.words import sentences as words


def sentence(statement: s.Statement) -> str:
    match statement:
        case s.Likewise():
            return words.LIKEWISE
        case s.Note(chains):
            return words.NOTE.format(notes="; ".join(map(_chain, chains)))
    text = _chain(statement)
    return f"{text[0].upper()}{text[1:]}."


def cells_named(cells: Iterable[int], joint: str = "and") -> str:
    names = [name_of(cell) for cell in cells]
    return listed(
        [name if name[1:] else words.ROWLESS.format(column=name) for name in names], joint
    )


def digits_named(digits: Iterable[int], joint: str = "and") -> str:
    return listed(map(str, digits), joint)


def band_named(band: str) -> str:
    return words.BAND[band.isdigit()].format(first=band[0], last=band[-1])


def _chain(chain: s.Chain) -> str:
    last = len(chain.links) - 1
    first, *others = (
        words.AND.join(_item(item, cited=n < last, opens=n == 0) for item in link)
        for n, link in enumerate(chain.links)
    )
    if not others:
        return first
    text = first if isinstance(chain.links[0][0], s.Supposition) else words.SINCE.format(why=first)
    for n, (rule, link) in enumerate(zip(chain.rules, others, strict=True)):
        text += words.THEN if n or isinstance(chain.links[0][0], s.Supposition) else ", "
        text += link + words.RULES[rule.name]
        if rule.helpers:
            text += words.HELPED.format(cells=cells_named(rule.helpers))
        if rule.digits:
            text += words.DISPLACED.format(digits=digits_named(rule.digits))
    return text


def _item(item: s.Item, cited: bool, opens: bool) -> str:
    match item:
        case s.Sources(cells):
            return words.FILLED.format(cells=cells_named(cells))
        case s.Holding((cell,), (digit,), house) if not (cited and opens):
            text = words.GOES_IN.format(digit=digit, cell=cells_named([cell]))
            return text + words.ONLY_PLACE.format(house=house) * bool(house)
        case s.Holding(cells, digits) if len(cells) < len(digits):
            facts = {"cells": cells_named(cells), "digits": digits_named(digits, "or")}
            return words.ONE_OF[len(cells) > 1].format(**facts)
        case s.Holding(cells, digits) if len(cells) > len(digits) and _in_one_house(cells):
            facts = {"cells": cells_named(cells, "or"), "digits": digits_named(digits)}
            return words.SOMEWHERE.format(**facts)
        case s.Holding(cells, digits):
            return _holds(cells, digits)
        case s.Group(lists, digits):
            again = [words.SO_DO.format(cells=cells_named(cells)) for cells in lists[1:]]
            return "".join([_holds(lists[0], digits), *again])
        case s.Placement(cell, digits, prior):
            facts = {"cell": cells_named([cell]), "digit": digits_named(digits, "or")}
            if prior:
                return words.NARROWED.format(prior=digits_named(prior, "or"), **facts)
            return words.GOES_IN.format(**facts)
        case s.Strike(cells, digits):
            facts = {"cells": cells_named(cells, "or"), "digits": digits_named(digits)}
            return words.CANNOT.format(**facts)
        case s.Rotation(kind, digits, band):
            named = digits_named(digits[1:] if kind == "as" else digits)
            text = words.ROTATIONS[kind].format(loner=digits[0], digits=named)
            return words.IN_BAND.format(fact=text, band=band_named(band)) if band else text
        case s.Supposition(cell, digit, steps, end):
            if end.digit:
                ending = words.HOMELESS.format(digit=end.digit, house=house_of(end.cell, end.house))
            else:
                ending = words.NO_DIGIT.format(cell=name_of(end.cell))
            text = words.SUPPOSE[min(2, len(steps))]
            return text.format(cell=name_of(cell), digit=digit, steps=len(steps), ending=ending)


def _in_one_house(cells: s.Cells) -> bool:
    return cells[0] >= ROWLESS or bool(shared_houses(cells))


def _holds(cells: s.Cells, digits: s.Digits) -> str:
    text = words.HOLDS[0 if len(cells) == 1 else 1 if len(digits) == 1 else 2]
    return text.format(cells=cells_named(cells), digits=digits_named(digits))
