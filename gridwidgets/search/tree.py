"""Walking a tree of choices without recursion, which Python allows only 1,000 levels of."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

State = TypeVar("State")


def every_way(
    start: State, choices: Callable[[State], Iterable[State]], times: int
) -> Iterator[State]:
    """Every state that comes of making a choice so many times over, depth first.

    >>> list(every_way("", lambda word: [word + "a", word + "b"], times=2))
    ['aa', 'ab', 'ba', 'bb']
    """
    stack = [iter([start])]
    while stack:
        if len(stack) > times:
            yield from stack.pop()
            continue
        for state in stack[-1]:
            stack.append(iter(choices(state)))
            break
        else:
            stack.pop()
