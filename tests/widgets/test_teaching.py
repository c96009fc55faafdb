from gridwidgets import InputError
from gridwidgets.course import ProblemSet, TeachersDesk
from gridwidgets.cutting import EXAMPLES, Cut, Puzzle, Shape, cut
from gridwidgets.cutting.problems.hints import fits, hints
from gridwidgets.cutting.widgets import hinting
from gridwidgets.sudoku import ARTICLE
from gridwidgets.widgets import CutItYourself, GridEditor, Workbench

SLAB = EXAMPLES["Slab"]


def hinted(widget, painting=None):
    if painting is not None:
        widget._commit(painting)
    widget.hint_button.click()
    assert not widget.error
    return widget.verdict.value


def test_hints_come_in_four_grades():
    widget = CutItYourself(EXAMPLES["Crab"])
    plain = widget.surface.scene
    assert "6 cells" in hinted(widget)
    assert "flipped" in hinted(widget)
    assert "red edge" in hinted(widget)
    assert len(widget.surface.scene.layers) > len(plain.layers)
    assert "Hint 4 of 4" in hinted(widget) == hinted(widget)
    assert widget.surface.scene.width > plain.width


def test_hints_fit_the_painting_whatever_its_letters():
    for wanted in cut(SLAB).cuts:
        painting = dict.fromkeys(wanted[1], 0)
        assert [found for found in cut(SLAB).cuts if fits(found, painting)] == [wanted]
        widget = CutItYourself(SLAB)
        for _ in range(3):
            hinted(widget, painting)
        assert sum(cell in wanted[1] for cell in widget._hinter.hint.edge) == 1


def test_an_edge_that_is_painted_on_both_sides_is_not_the_hint():
    found = Cut.parse("AABB/AABB")
    assert hints(found, {(0, 1): 0, (0, 2): 1})[2].edge == ((1, 1), (1, 2))


def test_a_hopeless_painting_is_told_apart_from_a_stopped_search(monkeypatch):
    corners = {(0, 0): 0, (3, 3): 0, (0, 3): 1, (3, 0): 1}
    assert "cannot be finished" in hinted(CutItYourself(EXAMPLES["Square"]), corners)
    monkeypatch.setattr(hinting, "BUDGET", 50)
    assert "may still exist" in hinted(CutItYourself(EXAMPLES["Square"]), corners)


def test_the_desk_makes_every_kind_and_prints_them():
    desk = TeachersDesk(seed=1)
    desk.maker.number.value = 2
    for kind in "cut", "sudoku", "sliding":
        desk.maker.kind.value = kind
        desk.maker.make_button.click()
    assert (len(desk.problems), desk.maker.error) == (6, "")
    desk.print_button.click()
    assert desk.links.value.count("application/pdf") == 2
    desk.sheet_title.value = "漢"
    assert desk.links.value == ""
    desk.print_button.click()
    assert "U+6F22" in desk.error


def test_a_request_that_cannot_be_met_is_shown_in_place():
    desk = TeachersDesk()
    desk.maker.cells.value = 21
    desk.maker.make_button.click()
    assert "Try 20 cells" in desk.maker.error


def test_drawing_marking_and_typing():
    desk = TeachersDesk()
    drawer = desk.drawer
    drawer.add_button.click()
    assert "Draw a shape" in drawer.error
    drawer.editor.value = "###/.#."
    drawer.add_button.click()
    assert "No cut exists" in drawer.error
    drawer.editor.value = Shape.rectangle(4, 4)
    drawer.mark_button.click()
    drawer.add_button.click()
    assert cut(desk.problems[0].puzzle).count() == 1
    for text in str(ARTICLE), ARTICLE.line, "413/506/278", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15":
        desk.typist.text.value = text
        desk.typist.add_button.click()
        assert not desk.typist.error
    assert len(desk.problems) == 4
    desk.typist.text.value = ARTICLE.line[1:]
    desk.typist.add_button.click()
    assert "80 cells" in desk.typist.error
    assert desk.typist.text.value
    desk.typist.text.value = too_many = "\n".join([ARTICLE.line] * 41)
    desk.typist.add_button.click()
    assert "at most 40" in desk.typist.error and desk.typist.text.value == too_many


def test_arranging_rewording_and_undoing():
    desk = TeachersDesk([SLAB, ARTICLE])
    desk.own_wording.value = "<b>Mine</b>"
    assert "&lt;b&gt;Mine" in desk.about.value
    desk.down_button.click()
    assert [task.text for task in desk.problems] == ["", "<b>Mine</b>"]
    desk.answering.value = True
    assert "3 ways" in desk.about.value
    desk.clear_button.click()
    desk.undo_button.click()
    desk.remove_button.click()
    assert [task.puzzle for task in desk.problems] == [SLAB]


def test_saving_never_replaces_a_strange_file_unasked_and_keeps_faulty_entries(tmp_path):
    path = tmp_path / "set.txt"
    path.write_text("gridwidgets problems 1\n== good\n####\n== bad\nparts: x\n##\n")
    desk = TeachersDesk([SLAB])
    desk.file_name.value = str(path)
    desk.save_button.click()
    assert "exists already" in desk.file_status.value
    desk.open_button.click()
    assert "Line 5" in desk.file_status.value
    desk.save_button.click()
    saved = ProblemSet.read(path)
    assert ([task.puzzle for task in saved], len(saved.faults)) == ([SLAB, Puzzle("####")], 1)


def test_a_workbench_follows_the_drawing_and_says_what_it_lacks():
    def pose(shape):
        if len(shape) < 2:
            raise InputError("Draw <more>.")
        return len(shape)

    def counting(cells):
        yield "found", cells

    bench = Workbench(GridEditor("###"), pose, counting)
    bench.player.to_end()
    assert bench.player.run.results == [3]
    bench.editor.value = "#"
    assert (bench.puzzle, bench.player.run) == (None, None)
    assert "Draw &lt;more&gt;." in bench.player.caption.value
