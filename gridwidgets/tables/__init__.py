"""Count tables: plain HTML and text, with a chart and a CSV file on request."""

from gridwidgets.tables.count import Count
from gridwidgets.tables.counting import count_table, counted
from gridwidgets.tables.table import Table

__all__ = ["Count", "Table", "count_table", "counted"]
