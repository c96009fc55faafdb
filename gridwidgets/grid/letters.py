"""The names of parts."""

from string import ascii_uppercase


def letter(index: int) -> str:
    """A part's name, as spreadsheets name columns.

    >>> letter(0), letter(25), letter(26)
    ('A', 'Z', 'AA')
    """
    rest, last = divmod(index, 26)
    return (letter(rest - 1) if rest else "") + ascii_uppercase[last]
