"""From a program's name to the program, and what "auto" means."""

from gridwidgets.cutting.programs import PROGRAMS
from gridwidgets.cutting.rules import Rules
from gridwidgets.errors import InputError
from gridwidgets.search import Program
from gridwidgets.search.program import Unsuited
from gridwidgets.words import cutting as words
from gridwidgets.words import listed

AUTO = "auto"


def program_named(name: str, rules: Rules) -> Program:
    if name == AUTO:
        return PROGRAMS["growth" if rules.connected else "colourings"]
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
