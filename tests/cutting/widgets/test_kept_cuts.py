from gridwidgets.cutting import EXAMPLES, Puzzle
from gridwidgets.widgets import CutItYourself, Race, Trainer
from tests.hands import drag, keys

SQUARE = "##/##"


def cut_off(widget, *cells):
    widget.clear_button.click()
    widget.brush.value = 0
    drag(widget.surface, *cells)
    widget.fill_rest()


def cuts(widget):
    return [str(cut).replace("\n", "/") for cut in widget.found]


def test_the_cuts_found_and_the_painting_come_back(notebook):
    widget = notebook.run(lambda: CutItYourself(SQUARE))
    cut_off(widget, (0, 0), (0, 1))
    widget.clear_button.click()
    drag(widget.surface, (1, 1))
    again = notebook.run(lambda: CutItYourself(SQUARE))
    assert cuts(again) == ["AA/BB"]
    assert again.surface.scene == widget.surface.scene
    assert "found 1 of 2" in again.score.value


def test_undo_leaves_a_found_cut_found(notebook):
    cut_off(notebook.run(lambda: CutItYourself(SQUARE)), (0, 0), (0, 1))
    again = notebook.run(lambda: CutItYourself(SQUARE))
    again.undo()
    again.undo()
    assert cuts(notebook.run(lambda: CutItYourself(SQUARE))) == ["AA/BB"]


def test_reset_forgets_the_cuts_until_it_is_undone(notebook):
    widget = notebook.run(lambda: CutItYourself(SQUARE))
    cut_off(widget, (0, 0), (0, 1))
    widget.reset_button.click()
    assert (widget.found, widget.score.value) == ([], "")
    widget.undo()
    assert cuts(widget) == ["AA/BB"]


def test_another_puzzle_wins_and_undo_brings_back_the_old_one_with_its_cuts(notebook):
    cut_off(notebook.run(lambda: CutItYourself(SQUARE)), (0, 0), (0, 1))
    widget = notebook.run(lambda: CutItYourself(Puzzle("###", 3)))
    assert (widget.puzzle, widget.found) == (Puzzle("###", 3), [])
    widget.undo()
    assert (widget.puzzle, cuts(widget)) == (Puzzle(SQUARE), ["AA/BB"])


def test_cuts_found_in_two_tabs_are_all_kept(notebook):
    tabs = [notebook.run_in_another_tab(lambda: CutItYourself(SQUARE)) for _ in range(2)]
    cut_off(tabs[0], (0, 0), (0, 1))
    cut_off(tabs[1], (0, 0), (1, 0))
    assert sorted(cuts(notebook.run(lambda: CutItYourself(SQUARE)))) == ["AA/BB", "AB/AB"]


def test_a_file_that_claims_a_false_cut_is_set_aside(notebook):
    cut_off(notebook.run(lambda: CutItYourself(SQUARE)), (0, 0), (0, 1))
    (file,) = notebook.files
    file.write_text(file.read_text().replace("AA/BB", "AA/AB"))
    assert notebook.run(lambda: CutItYourself(SQUARE)).found == []
    assert notebook.files[0].suffix == ".damaged"


def test_a_trainer_that_is_only_looked_at_writes_nothing(notebook):
    notebook.run(Trainer).player.step()
    assert not notebook.files


def test_the_trainer_keeps_its_drawing_its_rules_and_its_cuts(notebook):
    trainer = notebook.run(Trainer)
    trainer.editor.value, trainer.flips.value = SQUARE, False
    cut_off(trainer.by_hand, (0, 0), (0, 1))
    again = notebook.run(Trainer)
    assert again.player.run.puzzle == Puzzle(SQUARE, flips=False)
    assert again.flips.value is False
    assert cuts(again.by_hand) == ["AA/BB"]


def test_a_slip_of_the_pen_in_the_trainer_does_not_cost_the_cuts(notebook):
    trainer = notebook.run(lambda: Trainer(SQUARE))
    cut_off(trainer.by_hand, (0, 0), (0, 1))
    keys(trainer.editor.surface, *[" ", "ArrowRight"] * 3)
    again = notebook.run(lambda: Trainer(SQUARE))
    assert again.by_hand.found == []
    assert again.by_hand.undo_button.disabled
    keys(again.editor.surface, *["Undo"] * 3)
    assert cuts(again.by_hand) == ["AA/BB"]


def test_a_changed_rule_wins_and_undo_brings_back_the_whole_puzzle(notebook):
    race = notebook.run(lambda: Race(EXAMPLES["Slab"]))
    race.editor.value, race.parts.value = SQUARE, 4
    again = notebook.run(lambda: Race(EXAMPLES["Slab"], 3))
    assert again.puzzle == Puzzle(EXAMPLES["Slab"].shape, 3)
    again.editor.undo()
    assert (again.puzzle, again.parts.value) == (Puzzle(SQUARE, 4), 4)


def test_reset_brings_back_the_examples_rules_too(notebook):
    trainer = notebook.run(Trainer)
    trainer.parts.value = 3
    assert not trainer.editor.reset_button.disabled
    trainer.editor.reset_button.click()
    assert trainer.puzzle == EXAMPLES["Slab"]


def test_undoing_back_to_an_earlier_puzzle_does_not_cost_this_ones_cuts(close_widgets):
    widget = CutItYourself("##")
    drag(widget.surface, (0, 0))
    widget.load(Puzzle(SQUARE))
    cut_off(widget, (0, 0), (0, 1))
    for _ in range(3):
        widget.undo()
    assert widget.puzzle == Puzzle("##")
    widget.reset()
    assert cuts(widget) == ["AA/BB"]
