import pytest

from gridwidgets import Stopped
from gridwidgets.cutting import Shape, part_counts, removals


def test_every_number_of_parts_that_works_is_listed():
    assert list(part_counts(Shape.rectangle(3, 4))) == [2, 3, 4, 6]


def test_it_is_said_when_no_number_of_parts_works():
    assert part_counts("###/.#.").summary == "No number of parts works."


def test_running_out_of_time_names_the_number_of_parts():
    with pytest.raises(Stopped, match="time ran out on 2 parts"):
        part_counts(Shape.rectangle(6, 6), seconds=0)


def test_the_cell_to_remove_from_a_published_puzzle_is_found():
    assert list(removals(".....##/#.#####/#######/.#.####/.....#.")) == [(1, 6)]  # abaka


def test_a_removal_must_leave_marks_that_can_be_shared():
    assert list(removals("o#o#o")) == [(0, 0), (0, 2), (0, 4)]


def test_the_only_cell_cannot_be_removed():
    assert not removals("#")
