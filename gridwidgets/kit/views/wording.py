"""The sentences that name what a search finds. Each sort of result has them all, whole."""

from dataclasses import dataclass

from gridwidgets.language import N_


@dataclass(frozen=True)
class Wording:
    noun: str  # the `View.noun` that these are written for
    tally: str
    counter: str
    next_button: str
    replay_button: str
    obstacle: str
    finished: str
    finished_empty: str
    no_promise: str
    out_of_budget: str
    out_of_budget_empty: str
    so_far: str
    tree_key: str
    pruned_tree_key: str


RESULTS = Wording(
    noun="result",
    tally=N_("{found:# result|# results}"),
    counter=N_("results found"),
    next_button=N_("Next result"),
    replay_button=N_("Replay the result"),
    obstacle=N_("No result exists: {reason}"),
    finished=N_("{found:# result|# results} in all, after {steps:# step|# steps}."),
    finished_empty=N_(
        "No result exists: the search ruled everything out in {steps:# step|# steps}."
    ),
    no_promise=N_(
        "{found:# result|# results} after {steps:# step|# steps}. "
        "This program may miss results of this puzzle."
    ),
    out_of_budget=N_(
        "The budget of {steps:# step|# steps} is spent, with {found:# result|# results} so far. "
        "There may be more."
    ),
    out_of_budget_empty=N_(
        "The budget of {steps:# step|# steps} is spent before any result was found. One may exist."
    ),
    so_far=N_("{found:# result|# results} so far. The search has not finished."),
    tree_key=N_("Rings are results."),
    pruned_tree_key=N_("Rings are results, red dots are branches that were cut off."),
)

SOLUTIONS = Wording(
    noun="solution",
    tally=N_("{found:# solution|# solutions}"),
    counter=N_("solutions found"),
    next_button=N_("Next solution"),
    replay_button=N_("Replay the solution"),
    obstacle=N_("No solution exists: {reason}"),
    finished=N_("{found:# solution|# solutions} in all, after {steps:# step|# steps}."),
    finished_empty=N_(
        "No solution exists: the search ruled everything out in {steps:# step|# steps}."
    ),
    no_promise=N_(
        "{found:# solution|# solutions} after {steps:# step|# steps}. "
        "This program may miss solutions of this puzzle."
    ),
    out_of_budget=N_(
        "The budget of {steps:# step|# steps} is spent, "
        "with {found:# solution|# solutions} so far. There may be more."
    ),
    out_of_budget_empty=N_(
        "The budget of {steps:# step|# steps} is spent before any solution was found. "
        "One may exist."
    ),
    so_far=N_("{found:# solution|# solutions} so far. The search has not finished."),
    tree_key=N_("Rings are solutions."),
    pruned_tree_key=N_("Rings are solutions, red dots are branches that were cut off."),
)

# A learner's own noun is in no catalogue, so it alone is put into the sentence.
OWN_NOUN = Wording(
    noun="",
    tally=N_("{found:#} {noun}{found:|s}"),
    counter=N_("{noun}s found"),
    next_button=N_("Next {noun}"),
    replay_button=N_("Replay the {noun}"),
    obstacle=N_("No {noun} exists: {reason}"),
    finished=N_("{found:#} {noun}{found:|s} in all, after {steps:# step|# steps}."),
    finished_empty=N_(
        "No {noun} exists: the search ruled everything out in {steps:# step|# steps}."
    ),
    no_promise=N_(
        "{found:#} {noun}{found:|s} after {steps:# step|# steps}. "
        "This program may miss {noun}s of this puzzle."
    ),
    out_of_budget=N_(
        "The budget of {steps:# step|# steps} is spent, with {found:#} {noun}{found:|s} so far. "
        "There may be more."
    ),
    out_of_budget_empty=N_(
        "The budget of {steps:# step|# steps} is spent before any {noun} was found. One may exist."
    ),
    so_far=N_("{found:#} {noun}{found:|s} so far. The search has not finished."),
    tree_key=N_("Rings are {noun}s."),
    pruned_tree_key=N_("Rings are {noun}s, red dots are branches that were cut off."),
)
