"""Version 1 of kept work still opens, and every exercise keeps its id."""

from pathlib import Path

import pytest

from gridwidgets.course import EXERCISES, TeachersDesk
from gridwidgets.course.exercises.exercise import Exercise
from gridwidgets.cutting import Puzzle
from gridwidgets.kit.work.bundles import unpack
from gridwidgets.kit.work.shelf import shelf_beside
from gridwidgets.widgets import SlidingBoard, SudokuBoard, Trainer
from tests.course.exercises.collecting import every

HERE = Path(__file__).parent


@pytest.fixture
def loaded(notebook):
    unpack((HERE / "saved/work-1.json").read_bytes(), "", shelf_beside(notebook.path.parent))
    return notebook


def test_a_drawing_keeps_its_rules_and_its_cuts(loaded):
    trainer = loaded.run(lambda: Trainer("##"), "trainer")
    assert trainer.puzzle == Puzzle("#oo#", flips=False)
    assert len(trainer.by_hand.found) == 1


def test_a_game_keeps_its_moves(loaded):
    assert loaded.run(SlidingBoard, "board").value.line == "413/726/508"


def test_a_sudoku_keeps_its_transcript(loaded):
    assert loaded.run(SudokuBoard, "sudoku").value == "A8-3"


def test_a_sheet_keeps_its_title(loaded):
    assert loaded.run(lambda: TeachersDesk(["####"]), "desk").problems.title == "Кружок"


def test_an_answer_is_still_one_that_passed(loaded):
    assert "<pre>3</pre>" in loaded.run(lambda: EXERCISES["00.domino_halves"].check(None)).earlier


def test_no_id_is_lost():
    assert set((HERE / "ids.txt").read_text().split()) <= set(EXERCISES)


def test_every_exercise_has_an_id_of_its_own():
    assert len(every(Exercise)) == len(EXERCISES)
    assert "" not in EXERCISES
