"""The gridwidgets command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path

from gridwidgets.course.publishing.copying import (
    FIRST_LESSON,
    Copied,
    copy_course,
    usual_folder,
)
from gridwidgets.errors import InputError
from gridwidgets.language import _, ngettext

# What each command needs installed.
EXTRAS = {"show": ["voila"], "site": ["myst_nb", "furo", "latex2mathml"]}
SERVERS = "lab", "show"


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows cannot spell every folder
    parser = _parser()
    options, extra = parser.parse_known_args(arguments)
    if extra and options.command not in SERVERS:
        parser.error(_("unrecognised arguments: {arguments}").format(arguments=" ".join(extra)))
    if options.command in SERVERS:
        options.extra = extra + [f"--port={options.port}"] * (options.port is not None)
    try:
        if not all(map(find_spec, EXTRAS.get(options.command, []))):
            raise InputError(
                _(
                    "This command needs more packages. Install gridwidgets again with the extra "
                    '[{name}]. In a clone: pip install -e ".[{name}]"'
                ).format(name=options.command)
            )
        options.run(options)
    except InputError as error:
        print(f"gridwidgets: {error}", file=sys.stderr)
        return 1
    return 0


def _copy(options: argparse.Namespace) -> None:
    copied = copy_course(options.folder)
    added, left = len(copied.added), len(copied.left)
    text = ngettext(
        "Wrote {lessons:,} lesson to {folder}.", "Wrote {lessons:,} lessons to {folder}.", added
    )
    print(text.format(lessons=added, folder=options.folder.resolve()))
    _tell_of_updates(copied)
    if left:
        text = ngettext(
            "Left alone: {lessons:,} lesson, already there.",
            "Left alone: {lessons:,} lessons, already there.",
            left,
        )
        print(text.format(lessons=left))


def _tell_of_updates(copied: Copied) -> None:
    if updated := len(copied.updated):
        text = ngettext(
            "Updated {lessons:,} lesson that you had not edited.",
            "Updated {lessons:,} lessons that you had not edited.",
            updated,
        )
        print(text.format(lessons=updated))
    for own, new in copied.beside.items():
        text = _("You have edited {own}, so its new edition is beside it, as {new}.")
        print(text.format(own=own.name, new=new.name))


def _lab(options: argparse.Namespace) -> None:
    from jupyterlab.labapp import LabApp

    options.folder = options.folder or usual_folder()
    try:
        copied = copy_course(options.folder)
    except InputError as error:
        if not (options.folder / FIRST_LESSON).is_file():
            raise
        print(_("The lessons were not updated. {reason}").format(reason=error))
    else:
        if copied.added:
            text = _("Copied the lessons that were missing to {folder}.")
            print(text.format(folder=options.folder.resolve()))
        _tell_of_updates(copied)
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
    from gridwidgets.course.classroom.projector import show

    show(options.extra)


def _site(options: argparse.Namespace) -> None:
    from gridwidgets.course.publishing.site import build_site

    print(_("Open {page}").format(page=build_site(options.folder).resolve()))


def _prepare(options: argparse.Namespace) -> None:
    from gridwidgets.sliding import Board
    from gridwidgets.sliding.patterns import patterns_for

    patterns_for(Board.ordered(4, 4))
    print(_("The pattern databases are ready."))


def _rebuild(options: argparse.Namespace) -> None:
    from gridwidgets.course.publishing.rebuilding import rebuild

    paths = options.notebooks or sorted(usual_folder().glob("*.ipynb"))
    if not paths:
        raise InputError(_("There is no course in this folder. Name the notebooks to rebuild."))
    for path in paths:
        print(
            (_("rebuilt    {path}") if rebuild(path) else _("unchanged  {path}")).format(path=path)
        )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gridwidgets", description=_("A course on search, in Jupyter notebooks.")
    )
    parser.add_argument("--version", action="version", version=version("gridwidgets"))
    subparsers = parser.add_subparsers(dest="command", required=True)
    commands = {}
    for run, text in [
        (_lab, _("open the course in JupyterLab, after bringing its lessons up to date")),
        (
            _copy,
            _("write the lessons into a folder, or update them; an edited one is never replaced"),
        ),
        (_show, _("open the trainers alone, without code, for a projector")),
        (_site, _("build the course as a static website")),
        (_prepare, _("build the 15-puzzle's pattern databases now, so that a class need not wait")),
        (_rebuild, _("run notebooks and save them with their pictures")),
    ]:
        name = run.__name__.lstrip("_")
        commands[name] = subparsers.add_parser(
            name, help=text, description=text, allow_abbrev=False
        )
        commands[name].set_defaults(run=run)
    for name in SERVERS:
        commands[name].add_argument("--port", type=int, help=_("the port to listen on"))
        commands[name].epilog = _(
            "Other options go to the server. Write them as --name or --name=value."
        )
    commands["lab"].add_argument(
        "folder",
        nargs="?",
        type=Path,
        help=_("default: the course in this folder or clone, or else a new folder, search-course"),
    )
    for name in "copy", "site":
        commands[name].add_argument("folder", type=Path, help=_("it is made if it does not exist"))
    commands["rebuild"].add_argument(
        "notebooks",
        nargs="*",
        type=Path,
        help=_("the notebooks to rebuild (default: the whole course)"),
    )
    return parser
