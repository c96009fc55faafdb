"""What the player and the race say about the cuts that a run has found."""

from gridwidgets.kit.views.wording import Wording
from gridwidgets.language import N_

CUTS = Wording(
    noun="cut",
    tally=N_("{found:# cut|# cuts}"),
    counter=N_("cuts found"),
    next_button=N_("Next cut"),
    replay_button=N_("Replay the cut"),
    obstacle=N_("No cut exists: {reason}"),
    finished=N_("{found:# cut|# cuts} in all, after {steps:# step|# steps}."),
    finished_empty=N_("No cut exists: the search ruled everything out in {steps:# step|# steps}."),
    no_promise=N_(
        "{found:# cut|# cuts} after {steps:# step|# steps}. "
        "This program may miss cuts of this puzzle."
    ),
    out_of_budget=N_(
        "The budget of {steps:# step|# steps} is spent, with {found:# cut|# cuts} so far. "
        "There may be more."
    ),
    out_of_budget_empty=N_(
        "The budget of {steps:# step|# steps} is spent before any cut was found. One may exist."
    ),
    so_far=N_("{found:# cut|# cuts} so far. The search has not finished."),
    tree_key=N_("Rings are cuts."),
    pruned_tree_key=N_("Rings are cuts, red dots are branches that were cut off."),
)
