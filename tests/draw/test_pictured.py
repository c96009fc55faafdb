import base64
import io

import pytest
from PIL import Image

from gridwidgets.cutting import Cut, Shape, cut
from gridwidgets.draw import palette


def image_of(thing):
    data, _ = thing._repr_mimebundle_()
    return Image.open(io.BytesIO(base64.b64decode(data["image/png"]))).convert("RGB")


def test_the_saved_picture_has_the_scenes_colours():
    image = image_of(Cut.parse("AABB"))
    for share, colour in (0.38, palette.ORANGE), (0.84, palette.SKY):
        pixel = image.getpixel((int(image.width * share), image.height // 2))
        assert pixel == pytest.approx(tuple(bytes.fromhex(colour[1:])), abs=4)


@pytest.mark.parametrize("thing", [Shape.parse("#$/$#"), Shape.parse("#漢"), cut("###"), cut("##")])
def test_things_show_as_a_picture_and_as_their_text(thing):
    assert thing._repr_mimebundle_()[0]["text/plain"] == str(thing)
    assert image_of(thing).width > 50
