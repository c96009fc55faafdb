import pytest

from gridwidgets.tables import Count, Table
from tests.tables.typed import HOSTILE, table_of


@pytest.mark.parametrize("text", HOSTILE)
def test_typed_text_stays_text_in_a_chart(text, tmp_path):
    chart = table_of(text).plot()
    chart.save(tmp_path / "chart.svg")
    assert [label.get_text() for label in chart.figure.legends[0].texts] == [text]
    assert chart._repr_mimebundle_()[0]["image/png"]


def test_a_line_chart_draws_uncounted_points_hollow():
    table = Table("T", "steps", ["n", "work"], [[1, Count(10)], [2, Count(99, "stopped")]])
    axes = table.plot(x="n").figure.axes[0]
    assert axes.get_yscale() == "log"
    assert [line.get_markerfacecolor() for line in axes.lines[1:]] == ["#E69F00", "#FFFFFF"]
