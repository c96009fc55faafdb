"""The cutting programs. A module here that defines PROGRAM is found without being listed."""

from importlib import import_module
from pkgutil import iter_modules

from gridwidgets.search import Program


def _discover() -> dict[str, Program]:
    modules = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
    programs = [module.PROGRAM for module in modules if hasattr(module, "PROGRAM")]
    return {program.name: program for program in sorted(programs, key=lambda p: p.title)}


PROGRAMS = _discover()
