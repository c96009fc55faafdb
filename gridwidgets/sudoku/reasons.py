"""Reasons for refusing a step, which several rules give or which take some choosing."""

from collections.abc import Iterable

from gridwidgets.language import _, plural
from gridwidgets.sudoku.geometry import (
    House,
    name_of,
)
from gridwidgets.sudoku.sentences import band_facts, cells_named, digits_named


def still_go(digit: int, cells: Iterable[int], house: House) -> str:
    text = _("{digit} can still go in {cells}, in {house:box #|row #|column #}")
    return text.format(digit=digit, cells=cells_named(cells, "or"), house=house)


def not_forced(band: str, only_band: bool, ways: int, fails: int) -> str:
    if only_band:
        text = _(
            "The digits can travel through {band:columns|rows} {first} to {last} in "
            "{ways:# way|# ways}, and this fails in {fails:,} of them"
        )
    elif fails == ways:
        text = _("The digits cannot travel like that in any band or stack that it could mean")
    else:
        text = _(
            "This is not forced in any band or stack. It comes closest in {band:columns|rows} "
            "{first} to {last}, "
            "where the digits can travel in {ways:# way|# ways} and it fails in {fails:,}"
        )
    return text.format(ways=plural(ways), fails=fails, **band_facts(band))


def still_be(cell: int, digits: Iterable[int]) -> str:
    return _("{cell} can still be {digits}").format(
        cell=name_of(cell), digits=digits_named(digits, "or")
    )
