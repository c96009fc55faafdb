import pytest

from gridwidgets.sudoku import ARTICLE, check


@pytest.mark.parametrize(
    ("transcript", "message"),
    [
        ("A1(12)-4", "A1 holds 4, not 1 or 2."),
        ("A(12)-4", "A1 holds 4, not 1 or 2."),
        ("A1(14)-4", "A1 is a given 4, so it was never 1."),
        ("H1(1):V>A1(14)-4", "A1 is a given 4, so it was never 1."),
        ("A8(3) A8(12)-3", "A8 holds 3, not 1 or 2."),
        ("A8(3) A8(13)-3", "1 cannot go in A8: row 8 already has one, in F8."),
        ("I8(19)-9", "1 cannot go in I8: row 8 already has one, in F8."),
        ("B4C3G7:P>A8(13567)-3", "1 cannot go in A8: row 8 already has one, in F8."),
        ("A8(13567)", "1 cannot go in A8: row 8 already has one, in F8."),
        ("GH8(1569)", "1 cannot go in G8: row 8 already has one, in F8."),
        ("EF9(3):V>D8(13459)-459", "1 cannot go in D8: box 8 already has one, in F8."),
        ("DEF9(3)", "D9 is a given 6, so it was never 3."),
        ("A8?5{A1(12)-4 !A2}", "Inside A8?5, at A1(12)-4: A1 holds 4, not 1 or 2."),
    ],
)
def test_a_candidate_that_never_was_is_an_error(transcript, message):
    assert [error.message for error in check(ARTICLE, transcript).errors] == [message]


@pytest.mark.parametrize(
    "transcript",
    [
        "A8(3567)-3",
        "A8(3) A8(3567)-3",
        "I2_I5:V>I8(569)-9",
        "I2_I5:V>I8(569)-9 I2_I5:V>I8(569)-9",
        "GHI8=569 I8(569)-9",
        "I8(9) G8(569)",
    ],
)
def test_a_candidate_may_be_one_since_struck_or_displaced_or_from_a_group(transcript):
    assert check(ARTICLE, transcript).errors == []


def test_a_placement_with_false_candidates_is_kept_if_it_follows_without_them():
    assert check(ARTICLE, "I8(19)-9").grid == check(ARTICLE, "I8-9").grid != ARTICLE
