import base64
import io

import pytest
from PIL import Image

from gridwidgets.cutting import EXAMPLES, PROGRAMS, Cut, Shape, cut
from gridwidgets.draw import palette
from gridwidgets.kit.views.films import view_of
from gridwidgets.pictures import coloured, filmstrip, motion_scene, portrait
from gridwidgets.search import Run, Step


def image_of(thing):
    data, _ = thing._repr_mimebundle_()
    return Image.open(io.BytesIO(base64.b64decode(data["image/png"]))).convert("RGB")


def test_parts_have_colours_and_a_letter_in_every_piece():
    scene = portrait(Cut.parse("ABA/.B."))
    colours = [scene.colour_at(x, y) for x, y in [(0.5, 0.5), (1.5, 1.5), (0.5, 1.5)]]
    assert colours == [palette.ORANGE, palette.SKY, palette.PAPER]
    assert sorted(scene.texts) == ["A", "A", "B"]


def test_cells_are_numbered_in_reading_order():
    assert coloured(Shape.parse(".#/##"), numbers=True).texts == ["1", "2", "3"]


def test_the_saved_picture_has_the_scenes_colours():
    image = image_of(Cut.parse("AABB"))
    for share, colour in (0.38, palette.ORANGE), (0.84, palette.SKY):
        pixel = image.getpixel((int(image.width * share), image.height // 2))
        assert pixel == pytest.approx(tuple(bytes.fromhex(colour[1:])), abs=4)


@pytest.mark.parametrize("thing", [Shape.parse("#$/$#"), Shape.parse("#漢"), cut("###"), cut("##")])
def test_things_show_as_a_picture_and_as_their_text(thing):
    assert thing._repr_mimebundle_()[0]["text/plain"] == str(thing)
    assert image_of(thing).width > 50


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


@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize("example", ["Slab", "Ring", "Corner", "Comet", "Lions"])
def test_every_step_has_a_scene_a_sentence_and_a_counter(program, example):
    puzzle = EXAMPLES[example]
    if PROGRAMS[program].objection(puzzle):
        pytest.skip("the program does not take this puzzle")
    view = view_of(Run(puzzle, program))
    for number, step in zip(range(1, 400), PROGRAMS[program].search(puzzle), strict=False):
        caption = view.caption(Step(*step), number)
        assert caption[0].isupper()
        assert caption[-1] in ".!?"
        assert "{" not in caption
        assert view.scene(Step(*step)).layers
        assert step[0] in {*view.counters, "found"}


def test_a_program_without_a_view_gets_the_generic_one():
    def lazy(puzzle):
        yield "one", {(0, 1), (0, 2)}
        yield "two", [{(0, 1)}, {(0, 2), (9, 9)}]
        yield "other", "anything"

    film = filmstrip(EXAMPLES["Slab"], lazy, steps=[1, 2, 3, 4])
    assert film.description.split(" | ") == [
        "Step 1 “one”: 1 part of 2 cells.",
        "Step 2 “two”: 2 parts of 1 and 1 cell.",
        "Step 3 The program reports “other”.",
    ]
