"""A state as it is now, safe from what its program does to it later."""

import copy
import sys
from collections import deque
from itertools import islice
from typing import Any

from gridwidgets.search.authors import is_ours

SAMPLE = 4
_UNCHANGING = {int, float, bool, str, bytes, frozenset, type(None)}


def snapshot(state: Any, puzzle: object) -> Any:
    """Usually much quicker than `deepcopy`. The puzzle, and what cannot be copied, are shared.

    >>> route = [(0, 0)]
    >>> before = snapshot(route, None)
    >>> route.append((0, 1))
    >>> before
    [(0, 0)]
    """
    try:
        return _copied(state, puzzle)
    except RecursionError:  # it holds itself, or is very deep
        return _deep_copy(state, puzzle)


def _copied(state: Any, puzzle: object) -> Any:
    kind = type(state)
    if kind in _UNCHANGING:
        return state
    if kind is list or kind is tuple:
        return kind([item if type(item) is int else _copied(item, puzzle) for item in state])
    if kind is set:
        return state.copy()
    if kind is dict:
        return {key: _copied(value, puzzle) for key, value in state.items()}
    if is_ours(state) and kind.__hash__ is not None:  # such as a board, a shape or a node
        return state
    return _deep_copy(state, puzzle)


def _deep_copy(state: Any, puzzle: object) -> Any:
    try:
        return copy.deepcopy(state, {id(puzzle): puzzle})
    except (TypeError, RecursionError, copy.Error):
        return state


def weight(state: Any, depth: int = 3) -> int:
    """Its bytes, roughly. The last items of a long collection stand for all of them."""
    size = sys.getsizeof(state)
    if not depth or type(state) in _UNCHANGING:
        return size
    if isinstance(state, dict):
        items = list(islice(reversed(state.values()), SAMPLE))
    elif isinstance(state, list | tuple | deque):
        items = list(islice(reversed(state), SAMPLE))
    else:
        return size + (weight(vars(state), depth) if hasattr(state, "__dict__") else 0)
    copied = [item for item in items if type(item) not in _UNCHANGING]
    return size + sum(weight(item, depth - 1) for item in copied) * len(state) // max(1, len(items))
