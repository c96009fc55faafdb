"""The gridwidgets command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path

from gridwidgets.course.copying import FIRST_LESSON, copy_course, originals, usual_folder
from gridwidgets.errors import InputError
from gridwidgets.words import command as words
from gridwidgets.words import many

# What each command needs installed.
EXTRAS = {"show": ["voila"], "site": ["myst_nb", "furo", "latex2mathml"]}
SERVERS = "lab", "show"


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows cannot spell every folder
    parser = _parser()
    options, extra = parser.parse_known_args(arguments)
    if extra and options.command not in SERVERS:
        parser.error(words.UNKNOWN_ARGUMENTS.format(arguments=" ".join(extra)))
    if options.command in SERVERS:
        options.extra = extra + [f"--port={options.port}"] * (options.port is not None)
    try:
        if not all(map(find_spec, EXTRAS.get(options.command, []))):
            raise InputError(words.NEEDS_EXTRA.format(name=options.command))
        options.run(options)
    except InputError as error:
        print(f"gridwidgets: {error}", file=sys.stderr)
        return 1
    return 0


def _copy(options: argparse.Namespace) -> None:
    written = len(copy_course(options.folder))
    print(words.COPIED.format(lessons=many(written, "lesson"), folder=options.folder.resolve()))
    if kept := len(originals()) - written:
        print(words.KEPT.format(lessons=many(kept, "lesson")))


def _lab(options: argparse.Namespace) -> None:
    from jupyterlab.labapp import LabApp

    options.folder = options.folder or usual_folder()
    if copy_course(options.folder):
        print(words.COPIED_MISSING.format(folder=options.folder.resolve()))
    LabApp.launch_instance(lab_arguments(options.folder.resolve(), options.extra))


def lab_arguments(folder: Path, extra: Sequence[str]) -> list[str]:
    # Jupyter refuses to start as root, which is the only user in many containers.
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in extra
    return [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
        *["--allow-root"] * as_root,
        *extra,
    ]


def _show(options: argparse.Namespace) -> None:
    from gridwidgets.course.projector import show

    show(options.extra)


def _site(options: argparse.Namespace) -> None:
    from gridwidgets.course.site import build_site

    print(words.SITE_BUILT.format(page=build_site(options.folder).resolve()))


def _prepare(options: argparse.Namespace) -> None:
    from gridwidgets.sliding import Board
    from gridwidgets.sliding.patterns import patterns_for

    patterns_for(Board.ordered(4, 4))
    print(words.PREPARED)


def _rebuild(options: argparse.Namespace) -> None:
    from gridwidgets.course.rebuilding import rebuild

    paths = options.notebooks or sorted(usual_folder().glob("*.ipynb"))
    if not paths:
        raise InputError(words.NO_COURSE)
    for path in paths:
        print((words.REBUILT if rebuild(path) else words.UNCHANGED).format(path=path))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="gridwidgets", description=words.ABOUT)
    parser.add_argument("--version", action="version", version=version("gridwidgets"))
    subparsers = parser.add_subparsers(dest="command", required=True)
    commands = {}
    for run in _lab, _copy, _show, _site, _prepare, _rebuild:
        name = run.__name__.lstrip("_")
        text = words.COMMANDS[name]
        commands[name] = subparsers.add_parser(
            name, help=text, description=text, allow_abbrev=False
        )
        commands[name].set_defaults(run=run)
    for name in SERVERS:
        commands[name].add_argument("--port", type=int, help=words.PORT)
        commands[name].epilog = words.OTHER_OPTIONS
    commands["lab"].add_argument("folder", nargs="?", type=Path, help=words.LAB_FOLDER)
    for name in "copy", "site":
        commands[name].add_argument("folder", type=Path, help=words.FOLDER)
    commands["rebuild"].add_argument("notebooks", nargs="*", type=Path, help=words.REBUILD_WHICH)
    return parser
