from gridwidgets.course.lessons import work_table


def test_a_slip_is_placed_in_the_learners_own_lines():
    assert "at line 1, column 6" in work_table.mend_and_finish.check("H2(8), F3(2)").message
