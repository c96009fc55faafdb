"""Captions and labels of the searches for a route."""

COUNTERS = {"expand": "expanded"}
BEST_FIRST_COUNTERS = {
    "expand": "expanded",
    "add": "added",
    "seen": "seen before",
    "overtaken": "overtaken",
}
DEEPENING_COUNTERS = {"deepen": "rounds", "expand": "expanded", "cutoff": "cut off"}
BEST_FIRST = {
    "expand": "Take the best node from the frontier, {g} from the start. It is not the goal: "
    "expand it.",
    "add": "{move} gives a position not yet reached in {g} or fewer. It joins the frontier.",
    "seen": "{move} gives a position that we have reached before, and no slower: rejected.",
    "overtaken": "While this node waited, a shorter way to its position was found: dropped.",
}
DEEPENING = {
    "deepen": "Start afresh, and go only where f is at most {bound:g}.",
    "expand": "Here f is {f:g}, which is within the bound. Go deeper.",
    "cutoff": "{move} makes f {f:g}, which is over the bound of {bound:g}: turn back.",
}
FOUND = "This is the goal, reached in {moves}!"
A_MOVE = "This move"
SEEN = "seen before"
WAITING = "Frontier: {size:,}"
BOUND, BOUND_LINE = "The bound is {bound:g}", "bound"
