"""The track of a race: runs of any puzzle side by side, each with the same time."""

from collections.abc import Iterable, Mapping
from typing import Any

import ipywidgets as w

from gridwidgets.errors import InputError
from gridwidgets.pictures.films import view_of
from gridwidgets.pictures.markup import escape
from gridwidgets.pictures.races import LANES_HEIGHT, WIDTH, duration, lanes_scene, work_scene
from gridwidgets.pictures.scene import Scene
from gridwidgets.search import Program, Run
from gridwidgets.search.clock import checked_seconds
from gridwidgets.search.contest import Contest, Lane
from gridwidgets.search.program import Unsuited
from gridwidgets.widgets.controls import note, row, styled, tick_box
from gridwidgets.widgets.panel import Panel
from gridwidgets.widgets.playback import FRAME_SECONDS, REST_SECONDS, SLICE_SECONDS
from gridwidgets.widgets.surface import Surface
from gridwidgets.words import many
from gridwidgets.words import widgets as words

FIRST_SLICE = 0.0001
ACCELERATION = 0.12  # the clock starts in slow motion, or quick programs would all tie
STILL_STEPS = 30


class Track(Panel):
    """Each ticked program runs for `seconds`, and then may go on."""

    def __init__(self, programs: Mapping[str, Program], seconds: float | None) -> None:
        if len(programs) < 2:
            raise InputError(words.TOO_FEW_ENTRANTS)
        self._allowance = max(FIRST_SLICE, checked_seconds(seconds))
        super().__init__("track")
        self._programs = programs
        self._puzzle: Any = None
        self.racing = False
        self._ticker = self.ticker(self._tick)
        self.entered = {label: tick_box(_shortened(label), True) for label in programs}
        for box in self.entered.values():
            self.on_change(box, lambda _: self.restart())
        self.start_button = styled(self.button(words.START, self._start_or_pause, "play"), "start")
        self.start_button.button_style = "primary"
        self.reset_button = self.button(words.RESTART, self.restart, "fast-backward")
        self.status = styled(w.HTML(), "status", "grow")
        self.pictures = Surface(WIDTH, LANES_HEIGHT)
        self.scores = styled(w.HTML(), "scores")
        self.chart = Surface(WIDTH, 44 + 20 * len(programs))
        self.arrange(
            row(*self.entered.values()),
            row(self.start_button, self.reset_button, self.status),
            self.notice,
            self.pictures,
            self.scores,
            self.chart,
        )

    @property
    def lanes(self) -> list[Lane]:
        return self._contest.lanes

    @property
    def title(self) -> str:
        return words.RACE

    def still(self) -> Scene:
        contest = Contest(self._runs()[0])
        for lane in contest.lanes:
            lane.timeline.move(STILL_STEPS)
        return lanes_scene(contest.lanes, self._views)

    def load(self, puzzle: Any) -> None:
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
                    why = program.objection(self._puzzle)
                    excuses.append(f"{label} {why}." if why else str(error))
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
        resume = words.CONTINUE if contest.clock else words.START
        button.description = button.tooltip = words.PAUSE if self.racing else resume
        self.status.value = self._status()

    def _status(self) -> str:
        contest = self._contest
        if not self._puzzle:
            return note(words.DRAW_SOMETHING, "warn")
        if not self.lanes:
            return note(words.NO_ENTRANTS, "warn")
        if reason := self.lanes[0].timeline.run.obstacle:
            return note(words.OBSTACLE.format(noun=self._views[0].noun, reason=reason), "warn")
        if all(lane.finished for lane in self.lanes):
            return note(words.ALL_HOME, "good")
        if not contest.running:
            return note(words.ALL_STOPPED, "warn")
        if contest.clock >= self._budget:
            return note(words.TIME_UP.format(time=duration(contest.clock)), "warn")
        if not contest.clock:
            return note(words.ON_YOUR_MARKS)
        return note(words.CLOCK.format(time=duration(contest.clock)))

    def _scores(self) -> str:
        cells = []
        for lane, view in zip(self.lanes, self._views, strict=True):
            timeline, score = lane.timeline, view.score(lane.timeline.run)
            if lane.out_of_memory:
                state = words.LANE_OUT_OF_MEMORY
            elif lane.finished and score:
                state = words.LANE_FINISHED
            elif lane.finished:
                state = words.LANE_COMPLETE if timeline.complete else words.LANE_MAY_MISS
            elif self.racing:
                state = words.LANE_RUNNING
            else:
                state = words.LANE_UNFINISHED if self._contest.clock else words.LANE_WAITING
            found = escape(score or many(len(timeline.run.results), view.noun))
            cells.append(f"<div><b>{found}</b><br>{state}</div>")
        style = f"grid-template-columns:repeat({max(2, len(cells))},1fr)"
        excuses = f'<small class="gw-quiet">{escape(" ".join(self._excuses))}</small>'
        return f'<div class="gw-lanes" style="{style}">{"".join(cells)}</div>{excuses}'


def _shortened(label: str) -> str:
    """Six tick boxes must fit in a row, but a bare number would say nothing."""
    return label.removeprefix(f"{words.PROGRAM} ") if ":" in label else label


def labelled(entrants: Iterable[tuple[str, Program]]) -> dict[str, Program]:
    """A label that comes again gets a number."""
    programs: dict[str, Program] = {}
    for title, program in entrants:
        again = sum(label == title or label.startswith(f"{title} (") for label in programs)
        programs[title + f" ({again + 1})" * bool(again)] = program
    return programs
