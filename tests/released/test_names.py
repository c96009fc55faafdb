"""Every name of release 160d631 is still there, with its members and its arguments.

`names.json` has each name in an `__all__`, in the manual or in a notebook. `objects.json` has the
members of the objects that they give. Both only ever grow, when there is a new release.
"""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from tests.released.interface import arguments, broken_calls, imported, made

NAMES, OBJECTS = (
    json.loads(Path(__file__).with_name(f"{name}.json").read_text("utf-8"))
    for name in ("names", "objects")
)
BY_MODULE = defaultdict(list)
for _path in NAMES:
    BY_MODULE[_path.split(":")[0]].append(_path)


def faults(thing, released):
    if released is None:
        return []
    return broken_calls(released.split(", ") if released else [], arguments(thing))


@pytest.mark.parametrize("module", BY_MODULE)
def test_a_released_name_takes_its_released_arguments(module):
    for path in BY_MODULE[module]:
        name, _, member = path.split(":")[1].partition(".")
        thing = imported(f"{module}:{name}")
        assert not faults(getattr(thing, member) if member else thing, NAMES[path]), path


@pytest.mark.parametrize("expression", OBJECTS)
def test_a_released_object_has_its_released_members(expression, close_widgets):
    thing = made(expression)
    for member, released in OBJECTS[expression].items():
        assert not faults(getattr(thing, member), released), member


@pytest.mark.parametrize("package", ["pictures", "widgets", "cutting", "course"])
def test_a_star_import_gives_the_released_names(package):
    names = {}
    exec(f"from gridwidgets.{package} import *", names)
    paths = BY_MODULE[f"gridwidgets.{package}"]
    released = {path.split(":")[1].split(".")[0] for path in paths}
    assert released - set(names) <= {"clauses"}  # a module, which lesson 08 imports by name


@pytest.mark.parametrize(
    "now",
    [
        ["parts=2", "shape", "*", "steps=None"],
        ["shape", "parts=3", "*", "steps=None"],
        ["shape", "*", "parts=2", "steps=None"],
        ["shape", "parts=2"],
        ["shape", "parts=2", "*", "steps=None", "seed"],
    ],
    ids=["reordered", "another default", "keyword only", "removed", "required"],
)
def test_a_breaking_change_of_arguments_would_be_noticed(now):
    assert broken_calls(["shape", "parts=2", "*", "steps=None"], now)


def test_a_new_optional_argument_is_no_break():
    assert not broken_calls(["shape", "*", "steps=None"], ["shape", "k=2", "*", "steps=None"])
