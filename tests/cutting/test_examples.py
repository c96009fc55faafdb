from gridwidgets.cutting import EXAMPLES, cut


def test_the_examples_ask_for_two_to_six_parts():
    assert {puzzle.parts for puzzle in EXAMPLES.values()} == {2, 3, 4, 5, 6}


def test_the_examples_all_have_cuts():
    assert all(cut(puzzle.shape, puzzle.parts, limit=1).cuts for puzzle in EXAMPLES.values())
