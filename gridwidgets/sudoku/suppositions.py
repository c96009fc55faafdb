"""Short proofs by contradiction."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from gridwidgets.sudoku import constraints as c

DEAD_ENDS_TRIED = 4


class Proof(NamedTuple):
    """That an option is false. A step is the bit of a forced option, or a proof inside this one."""

    option: c.Effect
    steps: tuple["int | Proof", ...]
    dead_end: int  # the constraint that is left with no option
    needs: int  # the options that must be dead beforehand
    size: int  # in statements


class _Event(NamedTuple):
    step: int | Proof
    first_to_kill: int


def refute(live: int, unmet: int, option: c.Effect, nesting: bool = False) -> Proof | None:
    """Suppose an option and follow the singles. With nesting, a false option is always refuted."""
    effects = c.effects()
    events: list[_Event] = []
    live, unmet = live & option.live, unmet & option.unmet
    while not (empty := unmet ^ c.some(live)):
        if taking := c.forced(live, unmet):
            while taking:
                effect = effects[bit := (taking & -taking).bit_length() - 1]
                events.append(_Event(bit, live ^ (live := live & effect.live)))
                unmet, taking = unmet & effect.unmet, taking & live
        elif nesting and unmet and (inner := _any_refutation(live, unmet)):
            events.append(_Event(inner, inner.option.bits))
            live ^= inner.option.bits
        else:
            return None
    ends = islice(c.bits_of(empty), DEAD_ENDS_TRIED)
    return min((_trimmed(option, events, end // c.WIDTH) for end in ends), key=_size)


def telling_options(live: int, unmet: int) -> list[c.Effect]:
    """The options of the narrowest constraints. To refute one usually forces another."""
    return options_in(c.options_of(live, c.narrowest(live, unmet)))


def options_in(live: int) -> list[c.Effect]:
    effects = c.effects()
    return list({effects[bit].option: effects[bit] for bit in c.bits_of(live)}.values())[::-1]


def _any_refutation(live: int, unmet: int) -> Proof | None:
    options = telling_options(live, unmet)
    plain: Iterator[Proof] = filter(None, (refute(live, unmet, option) for option in options))
    return min(plain, key=_size, default=None) or refute(live, unmet, options[0], nesting=True)


def _trimmed(option: c.Effect, events: list[_Event], dead_end: int) -> Proof:
    """Work back from the contradiction, and keep only the steps that it rests on."""
    effects, kept = c.effects(), []
    needs = _all_of(dead_end) & option.live
    for step, first_to_kill in reversed(events):
        if needs & first_to_kill:
            kept.append(step)
            if isinstance(step, Proof):
                needs = needs & ~step.option.bits | step.needs
            else:
                needs = needs & effects[step].live | _all_of(step // c.WIDTH) ^ 1 << step
    size = 1 + sum(step.size if isinstance(step, Proof) else 1 for step in kept)
    return Proof(option, tuple(reversed(kept)), dead_end, needs & option.live, size)


def _all_of(constraint: int) -> int:
    return 511 << c.WIDTH * constraint


def _size(proof: Proof) -> int:
    return proof.size
