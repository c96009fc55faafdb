"""The race: programs side by side on the shape just drawn, each with the same time."""

from collections.abc import Iterable, Mapping
from typing import Any

import ipywidgets as w

from gridwidgets.cutting import EXAMPLES, PROGRAMS
from gridwidgets.cutting.puzzle import as_puzzle
from gridwidgets.errors import InputError
from gridwidgets.pictures.films import view_of
from gridwidgets.pictures.markup import escape
from gridwidgets.pictures.races import LANES_HEIGHT, WIDTH, duration, lanes_scene, work_scene
from gridwidgets.pictures.scene import Scene
from gridwidgets.search import Program, Run
from gridwidgets.search.contest import Contest, Lane
from gridwidgets.search.program import ProgramLike, Unsuited
from gridwidgets.search.run import checked_seconds
from gridwidgets.widgets.controls import note, row, styled, tick_box
from gridwidgets.widgets.playback import FRAME_SECONDS, REST_SECONDS, SLICE_SECONDS
from gridwidgets.widgets.puzzle_desk import PuzzleDesk
from gridwidgets.widgets.surface import Surface
from gridwidgets.words import many
from gridwidgets.words import widgets as words

FIRST_SLICE = 0.0001
ACCELERATION = 0.12  # the clock starts in slow motion, or quick programs would all tie
STILL_STEPS = 30


class Race(PuzzleDesk):
    """`programs` is a list, or a dict from labels. Each runs for `seconds`, and then may go on."""

    def __init__(
        self,
        shape: Any = EXAMPLES["Square"],
        parts: int | None = None,
        *,
        programs: Mapping[str, ProgramLike] | Iterable[ProgramLike] | None = None,
        flips: bool | None = None,
        connected: bool | None = None,
        seconds: float | None = 2,
    ) -> None:
        puzzle = as_puzzle(shape, parts, flips, connected)
        self._allowance = max(FIRST_SLICE, checked_seconds(seconds))
        self._programs = _entrants(puzzle, PROGRAMS if programs is None else programs)
        super().__init__("race", puzzle)
        self.racing = False
        self._ticker = self.ticker(self._tick)
        self.entered = {
            label: tick_box(label.removeprefix(f"{words.PROGRAM} "), True)
            for label in self._programs
        }
        for box in self.entered.values():
            self.on_change(box, lambda _: self.reload())
        self.start_button = styled(self.button(words.START, self._start_or_pause, "play"), "start")
        self.start_button.button_style = "primary"
        self.reset_button = self.button(words.RESTART, self.reload, "fast-backward")
        self.status = styled(w.HTML(), "status", "grow")
        self.pictures = Surface(WIDTH, LANES_HEIGHT)
        self.scores = styled(w.HTML(), "scores")
        self.chart = Surface(WIDTH, 44 + 20 * len(self._programs))
        controls = row(self.start_button, self.reset_button, self.status)
        track = styled(w.VBox([controls, self.pictures, self.scores, self.chart]), "track")
        self.arrange(
            row(self.parts, self.flips, self.connected),
            row(*self.entered.values()),
            self.notice,
            styled(w.HBox([self.editor, track]), "desk"),
        )
        self.reload()

    @property
    def lanes(self) -> list[Lane]:
        return self._contest.lanes

    @property
    def title(self) -> str:
        return words.RACE + (f": {self.puzzle.describe()}" if self.puzzle else "")

    def still(self) -> Scene:
        contest = Contest(self._runs()[0])
        for lane in contest.lanes:
            lane.timeline.move(STILL_STEPS)
        return lanes_scene(contest.lanes, self._views)

    def reload(self) -> None:
        runs, self._excuses = self._runs()
        self._contest, self._budget = Contest(runs), self._allowance
        self._views = [view_of(run) for run in runs.values()]
        self.pause()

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

    def _runs(self) -> tuple[dict[str, Run], list[str]]:
        runs, excuses = {}, []
        for label, program in self._programs.items():
            if self.puzzle and self.entered[label].value:
                try:
                    runs[label] = Run(self.puzzle, program)
                except Unsuited:
                    excuses.append(f"{label} {program.objection(self.puzzle)}.")
        return runs, excuses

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
        if not self.puzzle:
            return note(words.DRAW_SOMETHING, "warn")
        if self.puzzle.obstacle:
            return note(words.OBSTACLE.format(noun="cut", reason=self.puzzle.obstacle), "warn")
        if not self.lanes:
            return note(words.NO_ENTRANTS, "warn")
        if not contest.running:
            return note(words.ALL_HOME, "good")
        if contest.clock >= self._budget:
            return note(words.TIME_UP.format(time=duration(contest.clock)), "warn")
        return note(words.CLOCK.format(time=duration(contest.clock)))

    def _scores(self) -> str:
        cells = []
        for lane in self.lanes:
            timeline = lane.timeline
            if lane.finished:
                state = words.LANE_COMPLETE if timeline.complete else words.LANE_MAY_MISS
            else:
                state = words.LANE_RUNNING if self.racing else words.LANE_UNFINISHED
            found = many(len(timeline.run.results), "cut")
            cells.append(f"<div><b>{found}</b><br>{state}</div>")
        style = f"grid-template-columns:repeat({max(2, len(cells))},1fr)"
        excuses = f'<small class="gw-quiet">{escape(" ".join(self._excuses))}</small>'
        return f'<div class="gw-lanes" style="{style}">{"".join(cells)}</div>{excuses}'


def _entrants(
    puzzle: Any, given: Mapping[str, ProgramLike] | Iterable[ProgramLike]
) -> dict[str, Program]:
    def find(choice: ProgramLike) -> Program:
        """A program that declines this puzzle may still take the next drawing."""
        known = PROGRAMS.get(choice) if isinstance(choice, str) else choice
        return known if isinstance(known, Program) else puzzle.program(choice)

    if isinstance(given, Mapping) and given is not PROGRAMS:
        entrants = {str(label): find(choice) for label, choice in given.items()}
    else:
        entrants = {}
        for program in map(find, [given] if isinstance(given, str) else given):
            again = sum(label.startswith(program.title) for label in entrants)
            entrants[program.title + f" ({again + 1})" * bool(again)] = program
    if len(entrants) < 2:
        raise InputError(words.TOO_FEW_ENTRANTS)
    return entrants
