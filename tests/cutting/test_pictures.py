import pytest

from gridwidgets.cutting import Cut
from gridwidgets.pictures import motion_scene


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("AABB", "slide along the arrow"),
        ("AAA/.BA/.B./BB.", "quarter turn clockwise"),
        ("AAB/ABB", "half turn"),
        ("AABB/.AB./.AB.", "flip over the dashed line lays"),
        (".AAAA/.BABA/BBBB.", "with a slide"),
    ],
)
def test_a_motion_is_named_by_its_plainest_kind(text, words):
    assert words in motion_scene(Cut.parse(text)).description
