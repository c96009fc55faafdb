"""The trainers alone, with no code, for a screen at the front of a room."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import ipywidgets as w
import nbformat

from gridwidgets.course.rebuilding import METADATA
from gridwidgets.course.teaching.desk import TeachersDesk
from gridwidgets.widgets import Race, SlidingTrainer, SudokuBoard, Trainer
from gridwidgets.words import command as words

# The kernel starts in a temporary folder, where a saved problem set would be lost.
_CELL = """
import os
from gridwidgets.course.projector import trainers
os.chdir({here!r})
trainers()
"""


def trainers() -> w.Tab:
    cutting, sliding = Trainer(), SlidingTrainer()
    for trainer in cutting, sliding:
        trainer.player.tree_button.value = True  # in place of the program's source
    tabs = w.Tab([cutting, Race(), sliding, SudokuBoard(), TeachersDesk()])
    tabs.layout = {"max_width": "1116px", "width": "100%", "margin": "0 auto"}
    tabs.titles = words.TRAINERS
    return tabs


def show(options: Sequence[str]) -> None:
    """Voila listens on localhost. Unlike JupyterLab, it has a token only if it is asked to."""
    from voila.app import Voila

    cell = nbformat.v4.new_code_cell(_CELL.format(here=str(Path.cwd())))
    notebook = nbformat.v4.new_notebook(cells=[cell])
    notebook.metadata.update(METADATA, title=words.COURSE_TITLE)
    with TemporaryDirectory() as folder:
        nbformat.write(notebook, path := Path(folder) / "trainers.ipynb")
        Voila.launch_instance([str(path), "--token", *options])
