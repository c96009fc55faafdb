from gridwidgets.cutting import EXAMPLES
from gridwidgets.pictures import filmstrip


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
