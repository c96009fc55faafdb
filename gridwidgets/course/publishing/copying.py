"""The notebooks that come with the package, and a learner's own copy of them."""

from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path

import gridwidgets
from gridwidgets.course.publishing.editions import Edition, released
from gridwidgets.errors import InputError
from gridwidgets.language import _
from gridwidgets.text.files import write_whole

FIRST_LESSON = "00-start-here.ipynb"
DEFAULT_FOLDER = "search-course"

_PACKAGE = Path(gridwidgets.__file__).parent
_IN_A_CLONE = _PACKAGE.parent / "notebooks"


@dataclass
class Copied:
    """What became of the lessons in a folder."""

    added: list[Path] = field(default_factory=list)
    updated: list[Path] = field(default_factory=list)
    beside: dict[Path, Path] = field(default_factory=dict)  # an edited lesson, and the new one
    left: list[Path] = field(default_factory=list)


def originals() -> list[Path]:
    """A wheel carries them inside the package. A clone keeps them beside it."""
    inside = _PACKAGE / "notebooks"
    return sorted((inside if inside.is_dir() else _IN_A_CLONE).glob("[0-9]*.ipynb"))


def copy_course(folder: Path) -> Copied:
    """Bring the lessons in a folder up to date. One that was edited is never replaced."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        present = {path.name.casefold(): path for path in folder.iterdir()}
    except OSError as error:
        raise InputError(
            _("{folder} cannot be used as a folder: {reason}.").format(
                folder=folder, reason=error.strerror
            )
        ) from None
    copied = Copied()
    for original in originals():
        if own := present.get(original.name.casefold()):
            _update(own, original, present, copied)
        else:
            write_whole(folder / original.name, original.read_bytes())
            copied.added.append(folder / original.name)
    return copied


def _update(own: Path, original: Path, present: dict[str, Path], copied: Copied) -> None:
    """The new lesson takes the first of its names that is free, or that holds an unedited one."""
    latest, known = _edition(original).fingerprint, released(original.name)
    others = (f"{original.stem}-new{f'-{n}' * (n > 1)}.ipynb" for n in count(1))
    for name in chain([own.name], others):
        path = present.get(name.casefold(), own.with_name(name))
        if name.casefold() not in present:
            break
        edition = _edition(path)
        origin = edition.stamp or next(iter(known), None)
        if edition.fingerprint and latest in (edition.fingerprint, origin):
            copied.left.append(own)
            return
        if edition.fingerprint in known:
            break
    write_whole(path, original.read_bytes())
    if path == own:
        copied.updated.append(own)
    else:
        copied.beside[own] = path


def _edition(path: Path) -> Edition:
    try:
        return Edition.of(path.read_bytes())
    except OSError:
        return Edition(None)


def usual_folder() -> Path:
    """The course here, or that of the clone that is running, or else a new folder here."""
    places = [Path(), Path("notebooks")]
    places += [_IN_A_CLONE] * (_PACKAGE.parent / "pyproject.toml").is_file()
    return next((p for p in places if (p / FIRST_LESSON).is_file()), Path(DEFAULT_FOLDER))
