"""The sliding programs, and what is known about each."""

from typing import TYPE_CHECKING, Any

from gridwidgets.search import Program, Steps, best_first, iterative_deepening
from gridwidgets.search.routes import no_estimate
from gridwidgets.sliding.batches import batches
from gridwidgets.sliding.distances import MOST_CELLS, distance_table
from gridwidgets.sliding.frame import BLANK, SLIDES
from gridwidgets.sliding.hand import by_hand
from gridwidgets.sliding.heuristics import HEURISTICS, Heuristic, heuristic_of, manhattan
from gridwidgets.sliding.patterns import has_patterns
from gridwidgets.words import sliding as words

if TYPE_CHECKING:
    from gridwidgets.sliding.puzzle import Puzzle

# Measured on the 15-puzzle: a best-first search grows by about 150 bytes a step.
MEMORY = 400_000_000


def breadth_first(puzzle: "Puzzle") -> Steps:
    return best_first(puzzle, no_estimate, rank=lambda g, h: g)


def greedy(puzzle: "Puzzle", heuristic: Heuristic = manhattan) -> Steps:
    return best_first(puzzle, puzzle.estimator(heuristic), rank=lambda g, h: h)


def a_star(puzzle: "Puzzle", heuristic: Heuristic = manhattan) -> Steps:
    return best_first(puzzle, puzzle.estimator(heuristic), rank=lambda g, h: g + h)


def ida_star(puzzle: "Puzzle", heuristic: Heuristic = manhattan) -> Steps:
    return iterative_deepening(puzzle, puzzle.estimator(heuristic))


def table(puzzle: "Puzzle") -> Steps:
    """With every distance known, just walk downhill."""
    distance, beside = distance_table(puzzle.goal).of_position, puzzle.frame.beside
    here, came_from = puzzle.start, None
    route, blank = [here], here.index(BLANK)
    for left in reversed(range(distance[here])):
        for place in beside[blank]:
            if (
                place != came_from
                and distance[there := here.translate(SLIDES[here[place]])] == left
            ):
                break
        yield "slide", (left, here, there)
        route.append(here := there)
        came_from, blank = blank, place
    yield "found", tuple(route)


def _room(puzzle: "Puzzle") -> int:
    return MEMORY // (150 + puzzle.frame.size)


def _program(search: Any, **facts: Any) -> Program:
    return Program(search, words.TITLES[search.__name__], complete=True, trusted=True, **facts)


PROGRAMS = {
    program.name: program
    for program in [
        _program(by_hand),
        _program(breadth_first, room=_room),
        _program(greedy, room=_room),
        _program(a_star, room=_room),
        _program(ida_star),
        _program(
            table,
            objection=lambda p: None if p.frame.size <= MOST_CELLS else words.SMALL_ONLY,
        ),
        _program(batches, objection=lambda p: None if has_patterns(p.frame) else words.UP_TO_16),
    ]
}


def automatic(puzzle: "Puzzle") -> Program:
    """The quickest program that finds a shortest solution, or else the hand method."""
    if puzzle.frame.size <= MOST_CELLS:
        return PROGRAMS["table"]
    return PROGRAMS["batches" if has_patterns(puzzle.frame) else "by_hand"]


def finds_shortest(program: Program) -> bool:
    """We cannot vouch for a heuristic of the learner's own."""
    if program.search in (a_star, ida_star):
        return heuristic_of(program.options["heuristic"]) in HEURISTICS.values()
    return program.search in (table, batches, breadth_first)
