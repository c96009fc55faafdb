"""What the player says beside the picture: the caption, the counters, the state of the search."""

from gridwidgets.pictures.markup import escape
from gridwidgets.pictures.view import View
from gridwidgets.search import FOUND
from gridwidgets.widgets.controls import note
from gridwidgets.widgets.playback import END, Playback
from gridwidgets.words import many
from gridwidgets.words import widgets as words


def verdict(playback: Playback, view: View) -> str:
    """What the run has established so far, wherever the player is looking."""
    timeline, noun = playback.timeline, view.noun
    results, known = timeline.run.results, view.known(timeline.run)
    facts = {
        "noun": noun,
        "known": known,
        "found": many(len(results), noun),
        "steps": many(timeline.furthest, "step"),
        "reason": timeline.run.obstacle,
    }
    if timeline.run.obstacle:
        text = words.OBSTACLE
    elif playback.cut_short and not playback.can_go_on:
        text = words.OUT_OF_MEMORY
    elif known and timeline.length is not None:
        return known
    elif known and playback.cut_short:
        text = words.OUT_OF_BUDGET_KNOWING
    elif timeline.complete:
        text = words.FINISHED if results else words.FINISHED_EMPTY
    elif timeline.length is not None:
        text = words.NO_PROMISE
    elif playback.cut_short:
        text = words.OUT_OF_BUDGET if results else words.OUT_OF_BUDGET_EMPTY
    else:
        text = words.SO_FAR
    return text.format(**facts)


def caption(playback: Playback, view: View) -> str:
    timeline, goal = playback.timeline, playback.goal
    if playback.ended:
        success = view.succeeded(timeline.run)
        return note(verdict(playback, view), "good" if success else "warn", words.FINISHED_HEAD)
    if playback.cut_short:
        return note(verdict(playback, view), "warn", words.STOPPED_HEAD)
    if not (step := timeline.step):
        program = timeline.run.program
        return note(f"{program.why} {words.READY}".strip(), heading=program.title)
    heading = words.STEP_NUMBER.format(number=timeline.position)
    if goal and goal.target != END:
        return note(words.REPLAYING.format(target=goal.target), heading=heading)
    text = view.caption(step, timeline.position)
    return note(text, view.tone(step), heading)


def counters(playback: Playback, view: View) -> str:
    timeline = playback.timeline
    counts, step = timeline.counts, None if playback.ended else timeline.step
    counts[FOUND] = timeline.found
    kinds = [kind for kind in [*view.counters, *counts] if kind != FOUND and view.can_happen(kind)]
    kinds = [kind for kind in kinds if counts[kind] or not view.quiet_until_counted]
    labels = {kind: view.counters.get(kind, kind) for kind in kinds}
    if view.can_happen(FOUND):
        labels[FOUND] = words.FOUND_COUNTER.format(noun=view.noun)
    items = "".join(
        f'<div class="{"gw-now" if step and step.kind == kind else ""}">'
        f"<span>{escape(label)}</span> <b>{counts[kind]:,}</b></div>"
        for kind, label in labels.items()
    )
    return f'<div class="gw-counters">{items}</div>'
