import csv

import pytest

from gridwidgets import InputError
from gridwidgets.cutting import EXAMPLES, Puzzle
from gridwidgets.tables import Count, Table, count_table
from tests.tables.typed import HOSTILE, table_of


@pytest.fixture
def table():
    puzzles = {"Slab": EXAMPLES["Slab"], "Loose": Puzzle("####", connected=False)}
    return count_table(puzzles, ["colourings", "growth"], steps=300)


def test_entries_say_how_they_were_obtained(table):
    assert table.rows == [
        ["Slab", Count(300, "stopped"), Count(197)],
        ["Loose", Count(3), Count(0, "refused")],
    ]
    for text in repr(table), table._repr_html_():
        assert "≥ 300" in text
        assert "Unit: steps" in text
        assert "stopped by the budget" in text


def test_csv_keeps_numbers_and_their_standing_apart(table, tmp_path):
    table.to_csv(tmp_path / "work.csv")
    with open(tmp_path / "work.csv", encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[:2] == [
            ["Puzzle", "colourings", "colourings (how)", "growth", "growth (how)"],
            ["Slab", "300", "stopped", "197", "counted"],
        ]


@pytest.mark.parametrize("text", HOSTILE)
def test_typed_text_stays_text_on_the_page(text):
    table = table_of(text)
    assert "<img" not in table._repr_html_()
    assert "$\\" not in table._repr_html_()


@pytest.mark.parametrize("text", HOSTILE)
def test_typed_text_is_no_formula_in_a_spreadsheet(text):
    table = table_of(text)
    for field in next(csv.reader(table.to_csv().splitlines()[1:])):
        assert not field.startswith(("=", "@"))


def test_a_short_row_is_refused():
    with pytest.raises(InputError, match="Row 1 has 1 entry"):
        Table("T", "steps", ["a", "b"], [[1]])


def test_plotting_an_unknown_column_is_refused(table):
    with pytest.raises(InputError, match="no column called 'x'"):
        table.plot("x")
