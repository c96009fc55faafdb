"""From a program's name to the program, and what "auto" means."""

from gridwidgets.cutting.programs import PROGRAMS
from gridwidgets.cutting.programs.colourings import colourings_formula
from gridwidgets.cutting.programs.motions import sets_formula
from gridwidgets.cutting.rules import Rules
from gridwidgets.errors import InputError
from gridwidgets.search import Program
from gridwidgets.search.program import Unsuited
from gridwidgets.words import cutting as words
from gridwidgets.words import listed

AUTO = "auto"
QUICK = 10_000  # within this many microseconds, prefer the program that is easier to follow


def program_named(name: str, rules: Rules) -> Program:
    if name == AUTO:
        return PROGRAMS[_likely_fastest(rules)]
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


def _likely_fastest(rules: Rules) -> str:
    """Compare rough costs in microseconds, fitted to timings on rectangles."""
    if rules.obstacle:
        return "growth" if rules.connected else "colourings"
    cells, size = len(rules.shape), rules.size
    filters = 2 * sets_formula(cells, rules.parts, rules.flips)
    if not rules.connected:
        few = 10 * colourings_formula(cells, rules.parts) < filters + QUICK
        return "colourings" if few else "filters"
    growth = 30 * 12**size // 5**size  # each further cell multiplies the candidates by about 2.4
    return "growth" if growth < filters + QUICK else "filters"
