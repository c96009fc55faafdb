"""A state as it is now, safe from what its program does to it later."""

import copy
from typing import Any

from gridwidgets.search.authors import is_ours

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
