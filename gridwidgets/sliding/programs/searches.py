"""The searches that need only a heuristic or a table."""

from gridwidgets.search import Steps, best_first, iterative_deepening
from gridwidgets.search.routes import no_estimate
from gridwidgets.sliding.distances import distance_table
from gridwidgets.sliding.frame import BLANK, SLIDES
from gridwidgets.sliding.heuristics import Heuristic, manhattan
from gridwidgets.sliding.rules import Rules


def breadth_first(puzzle: Rules) -> Steps:
    return best_first(puzzle, no_estimate, rank=lambda g, h: g)


def greedy(puzzle: Rules, heuristic: Heuristic = manhattan) -> Steps:
    return best_first(puzzle, puzzle.estimator(heuristic), rank=lambda g, h: h)


def a_star(puzzle: Rules, heuristic: Heuristic = manhattan) -> Steps:
    return best_first(puzzle, puzzle.estimator(heuristic), rank=lambda g, h: g + h)


def ida_star(puzzle: Rules, heuristic: Heuristic = manhattan) -> Steps:
    return iterative_deepening(puzzle, puzzle.estimator(heuristic))


def table(puzzle: Rules) -> Steps:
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
