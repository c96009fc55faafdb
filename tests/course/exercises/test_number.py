from gridwidgets.course.lessons import start


def test_an_answer_is_told_that_it_is_missing_too_low_or_not_a_number():
    messages = [start.domino_halves.check(answer).message for answer in (None, 0, "3")]
    assert [m.split()[-1] for m in messages] == ["it.", "low.", "them."]
