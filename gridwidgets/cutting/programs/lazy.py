"""Program 9: choose a motion only when some cell cannot be covered without it."""

from collections.abc import Iterator, Sequence

from gridwidgets.cutting.blocks import block_cuts
from gridwidgets.cutting.finishing import finish
from gridwidgets.cutting.guesses import Guess, Outlook, fitting, narrowed, with_motion
from gridwidgets.cutting.offers import roomy_moves, tightest_first
from gridwidgets.cutting.reporting import Report, reporter
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid.bits import Mask, count, each, first
from gridwidgets.grid.moves import Move
from gridwidgets.search import Program, Steps, exact_cover

FEW_OFFERS = 40

# The kind of step, the guess, the cell that it covers, and the motions that are still on offer.
Branch = tuple[str, Guess, Mask, Sequence[Move]]


def lazy(puzzle: Rules, tightest_cell: bool = True, blocks_first: bool = False) -> Steps:
    report = reporter()
    for parts in block_cuts(puzzle) if blocks_first else ():
        yield from report(parts)
    order = tightest_first(puzzle) if tightest_cell else list(each(puzzle.grid.whole))
    moves = yield from roomy_moves(puzzle, order[0])
    yield from explore(puzzle, order, moves, report, tightest_cell)


def explore(
    puzzle: Rules, order: list[Mask], moves: list[Move], report: Report, far: bool = True
) -> Steps:
    """Part A holds the first cell of `order`. Cover the others, adding motions as needed."""
    packed = set()
    stack: list[Branch] = [("start", Guess((), order[0], puzzle.grid.whole), order[0], moves)]
    while stack:
        kind, guess, cell, offers = stack.pop()
        yield kind, (guess, cell)
        outlook = narrowed(puzzle, guess)
        guess = outlook.guess
        if outlook.fault:
            yield outlook.fault, (guess, outlook.unreached)
        elif guess.possible in packed:
            yield "known", (guess, 0)
        elif count(guess.possible) == puzzle.size:
            packed.add(guess.possible)
            yield from pack(puzzle, guess.possible, moves, report)
        elif not (to_choose := puzzle.parts - 1 - len(guess.moves)):
            yield from finish(puzzle, guess, report)
        elif count(guess.possible) - puzzle.size <= to_choose // 2:
            stack += settling(puzzle, guess, offers)
        else:
            stack += reversed(list(branches(puzzle, outlook, order, offers, far)))


def settling(puzzle: Rules, guess: Guess, offers: Sequence[Move]) -> list[Branch]:
    """A is nearly known. Deciding its last cells is less work than choosing more motions."""
    moves, laid, possible = guess
    cell = first(puzzle.grid.around(laid) & possible - laid or possible - laid)
    return [
        ("refuse", Guess(moves, laid, possible - cell), cell, offers),
        ("take", Guess(moves, laid | cell, possible), cell, offers),
    ]


def branches(
    puzzle: Rules, outlook: Outlook, order: list[Mask], offers: Sequence[Move], far: bool
) -> Iterator[Branch]:
    """Pick an empty cell. It is in a new part, or else in one that already has its motion."""
    (moves, laid, possible), _, empty, unreached = outlook
    if far and not unreached and len(offers := fitting(puzzle, outlook, offers)) <= FEW_OFFERS:
        for n, move in enumerate(offers, 1):
            if guess := with_motion(puzzle, outlook, move, 0):
                yield "motion", guess, 0, offers[n:]
        return
    cell = next(cell for cell in order if cell & ((far and unreached) or empty))
    for move in fitting(puzzle, outlook, [move for move in offers if cell & move.range]):
        if guess := with_motion(puzzle, outlook, move, move.back(cell)):
            yield "motion", guess, cell, offers
    for base in [cell, *(move.back(cell) for move in moves)]:
        if base & possible:
            yield "extend", Guess(moves, laid | base, possible), cell, offers


def pack(puzzle: Rules, part: Mask, moves: list[Move], report: Report) -> Steps:
    """Part A is settled, so forget the guess and find every cut that has this part."""
    yield "candidate", part
    copies = dict.fromkeys([move(part) for move in moves if part & move.domain == part])
    fair = filter(puzzle.is_fair, copies) if puzzle.is_fair(part) else []
    for kind, state in exact_cover(puzzle.grid.whole - part, fair, (part,)):
        if kind == "found":
            yield from report(state)
        else:
            yield "lay" if kind == "lay" else "no copy", state


PROGRAM = Program(lazy, title="Program 9: lazy motions", complete=True, trusted=True)
