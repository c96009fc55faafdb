"""In a browser, and with numpy 1 on Windows, numpy's own choice of integer has 32 bits."""

import ast
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

import gridwidgets
from gridwidgets.search import Run
from gridwidgets.sliding import Puzzle, patterns

MAKERS = {"array", "arange", "empty", "frombuffer", "full", "ones", "zeros"}
PACKAGE = Path(gridwidgets.__file__).parent


class NarrowArray(np.ndarray):
    def take(self, indexes, **options):
        return super().take(indexes.astype(np.int32, casting="safe"), **options)

    def nonzero(self):
        return tuple(indexes.astype(np.int32) for indexes in np.asarray(self).nonzero())

    def argsort(self):
        return super().argsort().astype(np.int32)


class NarrowNumpy:
    """numpy as it is in a browser, as far as the search uses it."""

    intp = np.int32

    def __getattr__(self, name):
        def make(*arguments, **options):
            made = getattr(np, name)(*arguments, **options)
            named = any(given is np.int64 for given in [*arguments, *options.values()])
            narrowed = made.astype(np.int32) if made.dtype == np.int64 and not named else made
            return narrowed.view(NarrowArray)

        return make if name in MAKERS else getattr(np, name)


def forget_tables():
    patterns.patterns_for.cache_clear()
    patterns._tables.cache_clear()


def test_batches_take_the_same_steps_with_narrow_integers(monkeypatch):
    def searched():
        forget_tables()
        run = Run(Puzzle("867/254/301"), "batches").advance(steps=1_000)
        return run.position, run.results

    expected = searched()
    for module in import_module("gridwidgets.sliding.programs.batches"), patterns:
        monkeypatch.setattr(module, "np", NarrowNumpy())
    try:
        assert searched() == expected
    finally:
        forget_tables()


@pytest.mark.parametrize("subject", ["cutting", "sliding", "sudoku"])
def test_every_new_array_is_given_its_type(subject):
    def names_a_type(call):
        last = ast.unparse(call.args[-1])
        return last == "bool" or last.startswith(("np.int", "np.uint")) or call.keywords

    untyped = [
        f"{path.name}: {ast.unparse(node)}"
        for path in (PACKAGE / subject).rglob("*.py")
        if "numpy" in (text := path.read_text("utf-8"))
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in {f"np.{m}" for m in MAKERS}
        if not names_a_type(node)
    ]
    assert not untyped
