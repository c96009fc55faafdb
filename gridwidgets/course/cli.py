"""The gridwidgets command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import gridwidgets
from gridwidgets.errors import InputError
from gridwidgets.words import command as words

FIRST_LESSON = "00-start-here.ipynb"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options, extra = parser.parse_known_args(arguments)
    if extra and options.command != "lab":
        parser.error(words.UNKNOWN_ARGUMENTS.format(arguments=" ".join(extra)))
    try:
        if options.command == "lab":
            from jupyterlab.labapp import LabApp

            extra += [f"--port={options.port}"] * (options.port is not None)
            LabApp.launch_instance(lab_arguments(course_folder(options.folder), extra))
        else:
            from gridwidgets.course.rebuilding import rebuild

            for path in options.notebooks or sorted(course_folder(None).glob("*.ipynb")):
                print((words.REBUILT if rebuild(path) else words.UNCHANGED).format(path=path))
    except InputError as error:
        print(f"gridwidgets: {error}", file=sys.stderr)
        return 1
    return 0


def course_folder(given: Path | None) -> Path:
    checkout = Path(gridwidgets.__file__).parents[1]
    places = [given] if given else [Path("notebooks"), Path(), checkout / "notebooks"]
    for place in places:
        if (place / FIRST_LESSON).is_file():
            return place.resolve()
    raise InputError(words.NO_COURSE.format(lesson=FIRST_LESSON, folder=places[0].resolve()))


def lab_arguments(folder: Path, extra: Sequence[str]) -> list[str]:
    # Jupyter refuses to start as root, which is the only user in many containers.
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in extra
    return [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
        *["--allow-root"] * as_root,
        *extra,
    ]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="gridwidgets", description=words.ABOUT)
    parser.add_argument("--version", action="version", version=version("gridwidgets"))
    commands = parser.add_subparsers(dest="command", required=True)
    lab = commands.add_parser("lab", help=words.LAB, epilog=words.LAB_EXTRA, allow_abbrev=False)
    lab.add_argument("folder", nargs="?", type=Path, help=words.LAB_FOLDER)
    lab.add_argument("--port", type=int, help=words.LAB_PORT)
    rebuild = commands.add_parser("rebuild", help=words.REBUILD)
    rebuild.add_argument("notebooks", nargs="*", type=Path, help=words.REBUILD_WHICH)
    return parser
