"""The import paths of earlier releases. Learners keep their notebooks, which use these."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

_PROGRAMS = "colourings", "filters", "growth", "lazy", "line", "meet", "motions", "sat", "sweep"

# Each old module, and the modules that now hold its names.
MOVED = {
    "cutting.clauses": ["cutting.programs.sat.clauses"],
    "cutting.frontiers": ["cutting.programs.sweep.frontiers"],
    "cutting.half_turns": ["cutting.programs.half_turns", "cutting.programs.half_turns.tuned"],
    "cutting.halves": ["cutting.programs.meet.halves"],
    **{f"cutting.programs.{name}": [f"cutting.programs.{name}.tuned"] for name in _PROGRAMS},
    "pictures.sliding": ["sliding.programs"],
    "widgets.playback": ["kit.widgets.playback"],
    "widgets.ticker": ["kit.widgets.ticker"],
}


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, inside = name.partition(".")
        if package != "gridwidgets" or inside not in MOVED:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Lender(spec.loader, MOVED[inside])
        return spec


class _Lender(Loader):
    """Loads the module, if there still is one of that name, and lends it the names that left."""

    def __init__(self, loader: Loader | None, homes: Sequence[str]) -> None:
        self._loader, self._homes = loader, homes

    def exec_module(self, module: ModuleType) -> None:
        if self._loader:
            module.__loader__ = self._loader  # tracebacks and `inspect` ask it for the source
            self._loader.exec_module(module)
        for home in self._homes:
            for name, value in vars(import_module(f"gridwidgets.{home}")).items():
                if not name.startswith("_"):
                    vars(module).setdefault(name, value)


def serve_old_paths() -> None:
    sys.meta_path.insert(0, _Finder())
