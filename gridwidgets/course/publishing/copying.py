"""The notebooks that come with the package, and a learner's own copy of them."""

from pathlib import Path

import gridwidgets
from gridwidgets.errors import InputError
from gridwidgets.language import _
from gridwidgets.text.files import write_whole

FIRST_LESSON = "00-start-here.ipynb"
DEFAULT_FOLDER = "search-course"

_PACKAGE = Path(gridwidgets.__file__).parent
_IN_A_CLONE = _PACKAGE.parent / "notebooks"


def originals() -> list[Path]:
    """A wheel carries them inside the package. A clone keeps them beside it."""
    inside = _PACKAGE / "notebooks"
    return sorted((inside if inside.is_dir() else _IN_A_CLONE).glob("[0-9]*.ipynb"))


def copy_course(folder: Path) -> list[Path]:
    """Write the lessons that the folder lacks, and return those. No file is ever replaced."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        present = {path.name.casefold() for path in folder.iterdir()}
    except OSError as error:
        raise InputError(
            _("{folder} cannot be used as a folder: {reason}.").format(
                folder=folder, reason=error.strerror
            )
        ) from None
    missing = [path for path in originals() if path.name.casefold() not in present]
    for path in missing:
        write_whole(folder / path.name, path.read_bytes())
    return missing


def usual_folder() -> Path:
    """The course here, or that of the clone that is running, or else a new folder here."""
    places = [Path(), Path("notebooks")]
    places += [_IN_A_CLONE] * (_PACKAGE.parent / "pyproject.toml").is_file()
    return next((p for p in places if (p / FIRST_LESSON).is_file()), Path(DEFAULT_FOLDER))
