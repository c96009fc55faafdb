import pytest

from gridwidgets.cutting import EXAMPLES, cut
from gridwidgets.widgets import Gallery
from tests.hands import drag

pytestmark = pytest.mark.usefixtures("close_widgets")


@pytest.mark.slow
def test_the_gallery_pages_and_counts_under_each_meaning():
    gallery = Gallery(cut(EXAMPLES["Square"].shape))
    assert gallery.page_label.value == "Page 1 of 3"
    gallery.next_page.click()
    drag(gallery.sheet, (1, 0))
    assert gallery.index == 12
    assert gallery.page_label.value == "Page 2 of 3"
    assert gallery.cut_label.value == "Cut 13"
    assert "lays A on B" in gallery.caption.value
    gallery.meaning.value = "symmetry"
    assert "6 up to symmetry" in gallery.summary.value
    assert gallery.page_label.value == "Page 1 of 1"
    gallery.meaning.index = 0
    assert gallery.meaning.label == "all cuts"
    assert len(gallery.cuts) == 22


def test_a_gallery_without_cuts_says_so():
    empty = Gallery(cut("####", steps=0))
    assert "Stopped" in empty.summary.value
    assert empty.sheet.scene.description == "No cuts to show"


def test_a_cut_of_one_part_has_no_other_part_to_lay_it_on():
    assert Gallery(cut("##", 1)).target.disabled
