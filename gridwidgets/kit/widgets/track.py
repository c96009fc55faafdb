"""The track of a race: runs of any puzzle side by side, each with the same time."""

from collections.abc import Iterable, Mapping

import ipywidgets as w

from gridwidgets.draw.scene import Scene
from gridwidgets.errors import InputError
from gridwidgets.kit.views.films import view_of
from gridwidgets.kit.views.races import LANES_HEIGHT, WIDTH, duration, lanes_scene, work_scene
from gridwidgets.kit.views.view import wording_of
from gridwidgets.kit.widgets.controls import note, primary, row, styled, tick_box, wide
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.kit.widgets.playback import FRAME_SECONDS, REST_SECONDS, SLICE_SECONDS
from gridwidgets.kit.widgets.surface import Surface
from gridwidgets.language import _, plural
from gridwidgets.search import Program, Run
from gridwidgets.search.clock import checked_seconds
from gridwidgets.search.contest import Contest, Lane
from gridwidgets.search.program import Unsuited, objection_to
from gridwidgets.text.markup import escape

FIRST_SLICE = 0.0001
ACCELERATION = 0.12  # the clock starts in slow motion, or quick programs would all tie
STILL_STEPS = 30


class Track(Panel):
    """Each ticked program runs for `seconds`, and then may go on."""

    def __init__(self, programs: Mapping[str, Program], seconds: float | None) -> None:
        if len(programs) < 2:
            raise InputError(_("A race needs two or more programs."))
        self._allowance = max(FIRST_SLICE, checked_seconds(seconds))
        super().__init__("track")
        self._programs = programs
        self._puzzle: object = None
        self.racing = False
        self._ticker = self.ticker(self._tick)
        self.entered = {label: tick_box(_shortened(label), True) for label in programs}
        for box in self.entered.values():
            self.on_change(box, lambda __: self.restart())
        start = self.button(_("Start"), self._start_or_pause, "play")
        self.start_button = styled(primary(start), "start")
        self.reset_button = self.button(_("Restart"), self.restart, "fast-backward")
        self.status = styled(w.HTML(), "status", "grow")
        self.pictures = Surface(WIDTH, LANES_HEIGHT)
        self.scores = styled(w.HTML(), "scores")
        self.chart = Surface(WIDTH, 44 + 20 * len(programs))
        self.arrange(
            row(*self.entered.values()),
            row(self.start_button, self.reset_button, self.status),
            self.notice,
            wide(self.pictures, self.scores, self.chart),
        )

    @property
    def lanes(self) -> list[Lane]:
        return self._contest.lanes

    @property
    def title(self) -> str:
        return _("Race")

    def still(self) -> Scene:
        contest = Contest(self._runs()[0])
        for lane in contest.lanes:
            lane.timeline.move(STILL_STEPS)
        return lanes_scene(contest.lanes, self._views)

    def load(self, puzzle: object) -> None:
        """None stands for blank paper."""
        self._puzzle = puzzle
        self.restart()

    def restart(self) -> None:
        self.complain("")
        runs, self._excuses = self._runs()
        self._contest, self._budget = Contest(runs), self._allowance
        self._views = [view_of(run) for run in runs.values()]
        self.pause()

    def _runs(self) -> tuple[dict[str, Run], list[str]]:
        runs, excuses = {}, []
        for label, program in self._programs.items():
            if self._puzzle and self.entered[label].value:
                try:
                    runs[label] = Run(self._puzzle, program)
                except Unsuited as error:
                    why = program.objects_to(self._puzzle)
                    excuses.append(objection_to(label, why) if why else str(error))
        return runs, excuses

    def start(self) -> None:
        """Start, go on after a pause, or grant the same time again."""
        if self._contest.clock >= self._budget:
            self._budget += self._allowance
        self.racing = True
        self._ticker.start()

    def pause(self) -> None:
        self.racing = False
        self._ticker.start()

    def _start_or_pause(self) -> None:
        if self.racing:
            self.pause()
        else:
            self.start()

    def _tick(self) -> float | None:
        contest, slow_motion, racing, self.racing = self._contest, False, self.racing, False
        try:
            if racing and contest.running:
                share, wanted = SLICE_SECONDS / len(contest.running), contest.clock * ACCELERATION
                slow_motion = wanted < share
                clock = contest.clock + min(share, max(FIRST_SLICE, wanted))
                contest.advance_to(min(clock, self._budget))
                self.racing = bool(contest.running) and contest.clock < self._budget
        finally:
            self._show()
        if not self.racing:
            return None
        return FRAME_SECONDS if slow_motion else REST_SECONDS

    def _show(self) -> None:
        contest = self._contest
        self.pictures.show(lanes_scene(self.lanes, self._views))
        self.chart.show(work_scene(self.lanes))
        self.scores.value = self._scores()
        button = self.start_button
        button.disabled = not contest.running
        button.icon = "pause" if self.racing else "play"
        resume = _("Continue") if contest.clock else _("Start")
        button.description = button.tooltip = _("Pause") if self.racing else resume
        self.status.value = self._status()

    def _status(self) -> str:
        contest = self._contest
        if not self._puzzle:
            return note(_("Draw a shape to begin."), "warn")
        if not self.lanes:
            return note(_("Tick a program that can take this puzzle."), "warn")
        if reason := self.lanes[0].timeline.run.obstacle:
            view = self._views[0]
            return note(wording_of(view).obstacle.format(noun=view.noun, reason=reason), "warn")
        if all(lane.finished for lane in self.lanes):
            return note(_("Every program has finished."), "good")
        if not contest.running:
            return note(_("No program can go on."), "warn")
        if contest.clock >= self._budget:
            return note(
                _("Stopped after {time} each. Unfinished programs may have more to find.").format(
                    time=duration(contest.clock)
                ),
                "warn",
            )
        if not contest.clock:
            return note(_("Ready. Press Start."))
        return note(_("Each program has had {time}.").format(time=duration(contest.clock)))

    def _scores(self) -> str:
        cells = []
        for lane, view in zip(self.lanes, self._views, strict=True):
            timeline, score = lane.timeline, view.score(lane.timeline.run)
            if lane.out_of_memory:
                state = _("out of memory")
            elif lane.finished and score:
                state = _("✓ finished")
            elif lane.finished:
                state = _("✓ all there are") if timeline.complete else _("finished; may miss some")
            elif self.racing:
                state = _("so far…")
            else:
                state = _("not finished") if self._contest.clock else _("not started")
            tally = wording_of(view).tally.format(
                found=plural(len(timeline.run.results)), noun=view.noun
            )
            found = escape(score or tally)
            cells.append(f"<div><b>{found}</b><br>{state}</div>")
        style = f"grid-template-columns:repeat({max(2, len(cells))},1fr)"
        remarks = list(self._excuses)
        if any(lane.timeline.run.is_learners for lane in self.lanes):
            remarks.append(
                _("Your own code is slowed by the guard against endless loops. Compare the steps.")
            )
        excuses = f'<small class="gw-quiet">{escape(" ".join(remarks))}</small>'
        return f'<div class="gw-lanes" style="{style}">{"".join(cells)}</div>{excuses}'


def _shortened(label: str) -> str:
    """Six tick boxes must fit in a row, but a bare number would say nothing."""
    text = str(label)
    return text.removeprefix(_("Program") + " ") if ":" in text else text


def labelled(entrants: Iterable[tuple[str, Program]]) -> dict[str, Program]:
    """A label that comes again gets a number."""
    programs: dict[str, Program] = {}
    for title, program in entrants:
        again = sum(label == title or str(label).startswith(f"{title} (") for label in programs)
        programs[f"{title} ({again + 1})" if again else title] = program
    return programs
