"""Text that a page, a chart or a spreadsheet could take for an instruction."""

from gridwidgets.tables import Count, Table

HOSTILE = ["<img src=x onerror=alert(1)>", r"$\nonsense{$", "=1+1", "@SUM(A1)", "_hidden"]


def table_of(text):
    return Table(text, text, ["Name", text], [[text, Count(5)]])
