import csv

import pytest

from gridwidgets import InputError
from gridwidgets.cutting import EXAMPLES, Puzzle
from gridwidgets.tables import Count, Table, count_table

HOSTILE = ["<img src=x onerror=alert(1)>", r"$\nonsense{$", "=1+1", "@SUM(A1)", "_hidden"]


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
def test_typed_text_stays_text(text, tmp_path):
    table = Table(text, text, ["Name", text], [[text, Count(5)]])
    assert "<img" not in table._repr_html_()
    assert "$\\" not in table._repr_html_()
    for field in next(csv.reader(table.to_csv().splitlines()[1:])):
        assert not field.startswith(("=", "@"))
    chart = table.plot()
    chart.save(tmp_path / "chart.svg")
    assert [label.get_text() for label in chart.figure.legends[0].texts] == [text]
    assert chart._repr_mimebundle_()[0]["image/png"]


def test_a_line_chart_draws_uncounted_points_hollow():
    table = Table("T", "steps", ["n", "work"], [[1, Count(10)], [2, Count(99, "stopped")]])
    axes = table.plot(x="n").figure.axes[0]
    assert axes.get_yscale() == "log"
    assert [line.get_markerfacecolor() for line in axes.lines[1:]] == ["#E69F00", "#FFFFFF"]


def test_bad_tables_are_refused(table):
    with pytest.raises(InputError, match="Row 1 has 1 entry"):
        Table("T", "steps", ["a", "b"], [[1]])
    with pytest.raises(InputError, match="no column called 'x'"):
        table.plot("x")
    with pytest.raises(InputError, match="no program called"):
        count_table({"Slab": EXAMPLES["Slab"]}, ["grwth"])
