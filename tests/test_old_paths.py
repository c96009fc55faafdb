import inspect
import subprocess
import sys
from importlib import import_module

import pytest

from gridwidgets.old_paths import MOVED


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_gives_the_very_functions_of_its_new_home(old):
    module, home = (import_module(f"gridwidgets.{name}") for name in (old, MOVED[old][-1]))
    own = {n: v for n, v in vars(home).items() if inspect.getmodule(v) is home and n[0] != "_"}
    assert own
    assert own == {name: getattr(module, name) for name in own}


def test_an_old_path_works_as_the_very_first_import():
    code = "from gridwidgets.cutting.programs.growth import pocket; print(pocket.__module__)"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.strip() == "gridwidgets.cutting.programs.pockets"


def test_a_path_that_was_never_released_is_not_served():
    with pytest.raises(ModuleNotFoundError):
        import_module("gridwidgets.cutting.nothing")
