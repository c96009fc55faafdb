"""The widget kit."""

from gridwidgets.widgets.by_hand import CutItYourself
from gridwidgets.widgets.editor import GridEditor
from gridwidgets.widgets.gallery import Gallery
from gridwidgets.widgets.motion_picker import MotionPicker
from gridwidgets.widgets.player import Player
from gridwidgets.widgets.race import Race
from gridwidgets.widgets.sliding.board import SlidingBoard
from gridwidgets.widgets.sliding.race import HeuristicRace
from gridwidgets.widgets.sliding.trainer import SlidingTrainer
from gridwidgets.widgets.sudoku_board import SudokuBoard
from gridwidgets.widgets.trainer import Trainer
from gridwidgets.widgets.workbench import Workbench

__all__ = [
    "CutItYourself",
    "Gallery",
    "GridEditor",
    "HeuristicRace",
    "MotionPicker",
    "Player",
    "Race",
    "SlidingBoard",
    "SlidingTrainer",
    "SudokuBoard",
    "Trainer",
    "Workbench",
]
