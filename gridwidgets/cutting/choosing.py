"""From a program's name to the program, and what "auto" means."""

from dataclasses import replace

from gridwidgets.cutting.programs import PROGRAMS
from gridwidgets.cutting.programs.colourings import colourings_formula
from gridwidgets.cutting.rules import Rules
from gridwidgets.errors import InputError
from gridwidgets.grid.bits import count
from gridwidgets.search import Program
from gridwidgets.search.program import Unsuited
from gridwidgets.words import cutting as words
from gridwidgets.words import listed, many

AUTO = "auto"


def program_named(name: str, rules: Rules) -> Program:
    if name == AUTO:
        return _chosen(rules)
    if name not in PROGRAMS:
        names = listed(map(repr, [*PROGRAMS, AUTO]), "or")
        raise InputError(words.UNKNOWN_PROGRAM.format(name=repr(name), names=names))
    return PROGRAMS[name]


def check_fit(program: Program, rules: Rules) -> None:
    """Refuse a puzzle that the program cannot take, naming the programs that can."""
    if objection := program.objection(rules):
        able = [repr(name) for name, other in PROGRAMS.items() if not other.objection(rules)]
        others = words.USE_INSTEAD.format(names=listed(able, "or"))
        raise Unsuited(words.CANNOT.format(title=program.title, objection=objection, others=others))


def _chosen(rules: Rules) -> Program:
    """What "auto" runs, and why. The limits were found by timing rectangles and random shapes."""
    shape, size = rules.shape, rules.size
    width = min(shape.height, shape.width)
    facts = {"cells": many(len(shape), "cell"), "size": many(size, "cell"), "width": width}
    if rules.obstacle or (len(shape) <= 20 and size <= 6):
        name, reason = "growth", words.TINY
    elif has_few_forms(rules) and width <= (10 if size <= 4 else 30):
        name, reason = "sweep", words.FEW_FORMS
    else:
        name, reason = "lazy", words.TOO_WIDE if has_few_forms(rules) else words.MANY_FORMS
    if not rules.connected:
        few = rules.obstacle or colourings_formula(len(shape), rules.parts) <= 1_000
        name, reason = ("colourings", words.TINY) if few else ("lazy", words.IN_PIECES)
    program = PROGRAMS[name]
    if len(shape) == shape.height * shape.width > 64 and "blocks_first" in program.switches:
        program = program.using(blocks_first=True)
    return replace(program, why=words.CHOSEN.format(why=reason.format(**facts)))


def has_few_forms(rules: Rules) -> bool:
    """Is it quicker to try every form of part than to choose motions?

    Motions are pinned down by corners, so a smooth outline with many parts leaves too many.
    """
    smooth = count(rules.grid.corners(rules.grid.whole)) <= rules.parts
    narrow = min(rules.shape.height, rules.shape.width) <= 6
    most = 9 if rules.parts < 5 else 12 if rules.parts > 5 and narrow else 10
    return rules.connected and rules.size <= (most if smooth else 7)
