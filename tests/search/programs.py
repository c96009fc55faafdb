"""A small program whose every step is known."""


def sevens(limit):
    for n in range(1, limit + 1):
        yield ("miss", n) if n % 7 else ("found", n % 21)
