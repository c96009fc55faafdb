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
