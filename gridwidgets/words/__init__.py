"""What the kit says to a learner, kept apart from the logic so that it can be translated."""

from collections.abc import Iterable


def many(number: int, noun: str) -> str:
    """
    >>> many(1, "cut"), many(1018, "cut")
    ('1 cut', '1,018 cuts')
    """
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def listed(items: Iterable[str], joint: str = "and") -> str:
    """
    >>> listed("ABC")
    'A, B and C'
    """
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def progress_bar(share: float) -> str:
    """
    >>> progress_bar(0.25)
    '█████░░░░░░░░░░░░░░░ 25%'
    """
    return f"{'█' * round(20 * share):░<20} {share:.0%}"


def ordinal(number: int) -> str:
    """
    >>> [ordinal(number) for number in (1, 2, 3, 4, 11, 13, 22)]
    ['1st', '2nd', '3rd', '4th', '11th', '13th', '22nd']
    """
    last = 0 if 10 < number % 100 < 14 else number % 10
    return f"{number}" + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")
