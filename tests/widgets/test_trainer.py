"""The gallery, cutting by hand, and the trainer that joins them."""

from gridwidgets.cutting import EXAMPLES, Cut, Puzzle, Shape, cut
from gridwidgets.widgets import CutItYourself, Gallery, GridEditor, Player, Trainer
from tests.widgets.hands import drag


def paint(widget, text):
    widget.clear_button.click()
    for index, part in enumerate(Cut.parse(text)):
        widget.brush.value = index
        for cell in part:
            drag(widget.surface, cell)


def test_the_gallery_pages_and_counts_under_each_meaning():
    gallery = Gallery(cut(EXAMPLES["Square"].shape))
    assert gallery.page_label.value == "Page 1 of 3"
    gallery.next_page.click()
    drag(gallery.sheet, (1, 0))
    assert (gallery.index, gallery.page_label.value) == (12, "Page 2 of 3")
    assert gallery.cut_label.value == "Cut 13" and "lays A on B" in gallery.caption.value
    gallery.meaning.value = "symmetry"
    assert "6 up to symmetry" in gallery.summary.value
    assert gallery.page_label.value == "Page 1 of 1"
    gallery.meaning.index = 0
    assert (gallery.meaning.label, len(gallery.cuts)) == ("all cuts", 22)


def test_the_gallery_copes_with_no_cuts_and_with_one_part():
    empty = Gallery(cut("####", steps=0))
    assert "Stopped" in empty.summary.value
    assert empty.sheet.scene.description == "No cuts to show"
    assert Gallery(cut("##", 1)).target.disabled


def test_painting_by_hand_is_told_why_not_and_then_the_score():
    widget = CutItYourself(Puzzle("###/###"))
    for attempt, why in [("AAA/ABB", "has 4 cells"), ("ABA/BAB", "falls into 3 pieces")]:
        paint(widget, attempt)
        assert why in widget.verdict.value
    paint(widget, "AAB/ABB")
    paint(widget, "ABB/AAB")
    assert "found 2 of 3 (all cuts)" in widget.score.value
    widget.meaning.value = "symmetry"
    assert "found 1 of 2 (up to symmetry)" in widget.score.value
    paint(widget, "AAA/BBB")
    assert "all of them" in widget.score.value


def test_filling_the_rest_and_rubbing_out():
    widget = CutItYourself(Puzzle("####"))
    drag(widget.surface, (0, 0), (0, 2))
    drag(widget.surface, (0, 2))
    widget.fill_button.click()
    assert widget.found == [Cut.parse("AABB")]


def test_an_unfinished_count_is_not_given_as_the_total():
    widget = CutItYourself(Puzzle("###/###"), steps=1)
    paint(widget, "AAA/BBB")
    assert "1 of at least 1" in widget.score.value
    assert "stopped" in widget.score.value


def test_the_trainer_follows_the_drawing_and_the_rules():
    trainer = Trainer()
    trainer.player.to_end()
    assert trainer.tabs.titles[1] == "Cuts found (3)"
    trainer.flips.value = False
    assert (trainer.player.position, trainer.tabs.titles[1]) == (0, "Cuts found (0)")
    trainer.tabs.selected_index = 1
    trainer.find_button.click()
    assert len(trainer.gallery.cuts) == 1
    trainer.editor.text.value = "###"
    assert "No cut exists" in trainer.gallery.summary.value
    assert trainer.puzzle == trainer.by_hand.puzzle == Puzzle("###", flips=False)
    trainer.editor.clear()
    assert "Draw a shape" in trainer.player.caption.value
    assert (trainer.gallery.cuts, trainer.error) == ([], "")


def test_an_example_brings_its_number_of_parts():
    trainer = Trainer()
    before = trainer.puzzle
    trainer.editor.browsing.value = True
    drag(trainer.editor.surface, (2, 1))
    assert trainer.puzzle == EXAMPLES["Cloud"] and trainer.puzzle.parts != before.parts
    trainer.editor.undo_button.click()
    assert trainer.puzzle == before
    trainer.editor.redo_button.click()
    assert trainer.puzzle == EXAMPLES["Cloud"]


def test_a_program_that_cannot_take_the_puzzle_names_one_that_can():
    trainer = Trainer(program="growth")
    trainer.connected.value = False
    assert "colourings" in trainer.player.caption.value
    assert trainer.player.play_button.disabled
    trainer.tabs.selected_index = 1
    assert "only connected parts" in trainer.gallery.summary.value
    trainer.program.value = "colourings"
    assert not trainer.player.play_button.disabled


def test_a_widget_is_saved_as_a_picture_and_a_stable_line():
    data, _ = Trainer()._repr_mimebundle_()
    assert data["text/plain"] == "Cutting trainer: 2 parts, connected, flips allowed"
    assert data["image/png"]


def test_every_widget_takes_a_shape_or_a_puzzle():
    for given in "###/###", Shape.rectangle(2, 3), Puzzle("###/###"):
        puzzles = Trainer(given).puzzle, Player(given).run.puzzle, CutItYourself(given).puzzle
        assert set(puzzles) == {Puzzle(GridEditor(given).value)} == {Puzzle("###/###")}
        assert len(Gallery(given).cuts) == 3
    assert Trainer(EXAMPLES["Slab"], parts=3).puzzle.parts == 3
