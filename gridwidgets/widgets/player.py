"""The player: step through any program, forwards and backwards."""

from collections.abc import Iterator
from time import perf_counter
from typing import Any

import ipywidgets as w
import traitlets

from gridwidgets.errors import whole_number
from gridwidgets.pictures.films import filmstrip, view_of
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.trees import STEPS as TREE_STEPS
from gridwidgets.pictures.trees import Tree
from gridwidgets.pictures.view import Frame, View
from gridwidgets.search import Run
from gridwidgets.search.program import ProgramLike
from gridwidgets.search.timeline import Timeline
from gridwidgets.subjects import posed
from gridwidgets.widgets import commentary
from gridwidgets.widgets.controls import note, row, set_visible, styled
from gridwidgets.widgets.listing import listing, script_listing
from gridwidgets.widgets.panel import Panel
from gridwidgets.widgets.playback import REST_SECONDS, Goal, Playback
from gridwidgets.widgets.surface import BLANK, Surface
from gridwidgets.widgets.switches import Switches
from gridwidgets.words import widgets as words

SPEEDS = (1, 2, 5, 15, 60, 300, 3000, 0)  # steps a second; 0 is flat out
BUDGET = 1_000_000
TEXT_SECONDS = 0.2
TREE_SIZE = 640, 160


class Player(Panel):
    """Plays a program on a puzzle. It stops every `steps` steps, and offers to continue."""

    frame = traitlets.Int(0)  # goes up whenever the picture is drawn

    def __init__(
        self,
        puzzle: Any,
        program: ProgramLike = "auto",
        *,
        view: type[View] | None = None,
        steps: int | None = BUDGET,
        tree: bool = False,
        **options: Any,
    ) -> None:
        self._allowance = None if steps is None else whole_number("steps", steps, 1)
        run = None if puzzle is None else Run(posed(puzzle, program), program, **options)
        super().__init__("player")
        self._view_class = view
        self._text_due = 0.0
        self._playback: Playback | None = None
        self._tree_shown: tuple[Tree, int] | None = None
        self._ticker = self.ticker(self._tick)
        self._film: Iterator[Frame] = iter(())
        self._projector = self.ticker(self._project)
        self._build()
        self.tree_button.value = bool(tree)
        if run:
            self._start(run)
        else:
            self.unload(words.DRAW_SOMETHING)

    def _build(self) -> None:
        self.restart_button = self.button(words.RESTART, self.restart, "fast-backward")
        self.back_button = self.button(words.BACK, self.back, "step-backward")
        self.play_button = styled(self.button(words.PLAY, self._play_or_pause, "play"), "play")
        self.play_button.button_style = "primary"
        self.step_button = self.button(words.STEP, self.step, "step-forward")
        self.next_button = self.button("", self.next_result, "forward")
        self.end_button = self.button(words.TO_THE_END, self.to_end, "fast-forward")
        self.continue_button = self.button(words.CONTINUE, self.go_on, "play")
        self.continue_button.button_style = "primary"
        self.replay_button = self.button("", self.replay, "film")
        self.replay_button.button_style = "primary"
        self.scrubber = w.IntSlider(max=1, readout=False, tooltip=words.SCRUB_TIP)
        self.speed = w.SelectionSlider(
            options=[
                (words.PER_SECOND.format(speed=s) if s else words.FLAT_OUT, s) for s in SPEEDS
            ],
            value=2,
            description=words.SPEED,
        )
        self.on_change(self.scrubber, self.seek)
        self.on_change(self.speed, lambda _: self._ticker.start())
        self.surface = Surface(400, 270)
        self._usual_height = self.surface.height
        self.caption = styled(w.HTML(), "caption")
        self.counters = w.HTML()
        self.source = styled(w.HTML(), "source")
        self.switches = Switches(self, self._flick)
        self.tree_button = w.ToggleButton(description=words.TREE, tooltip=words.TREE_TIP)
        self.tree_surface = styled(Surface(*TREE_SIZE), "tree")
        self.on_change(self.tree_button, self._swap_panes)
        notes = w.VBox([self.caption, self.continue_button, self.replay_button, self.counters])
        stage = [self.surface, styled(notes, "notes"), self.source, self.tree_surface]
        self.arrange(
            row(
                self.restart_button,
                self.back_button,
                self.play_button,
                self.step_button,
                self.next_button,
                self.end_button,
                self.tree_button,
            ),
            row(styled(self.scrubber, "grow", "scrubber"), styled(self.speed, "speed")),
            self.switches,
            self.notice,
            styled(w.Box(stage), "stage"),
        )

    @property
    def run(self) -> Run | None:
        return self._playback.timeline.run if self._playback else None

    @property
    def position(self) -> int:
        """The number of the step on show."""
        return self._playback.timeline.position if self._playback else 0

    @property
    def playing(self) -> bool:
        return bool(self._playback and self._playback.goal)

    @property
    def finished(self) -> bool:
        """Has the run been to its end?"""
        return bool(self._playback and self._playback.timeline.length is not None)

    @property
    def verdict(self) -> str:
        """One sentence on what the run has established."""
        return commentary.verdict(self._playback, self._view) if self._playback else self._excuse

    @property
    def title(self) -> str:
        return words.PLAYER.format(title=self.run.program.title if self.run else "…")

    def still(self) -> Scene:
        if not self.run:
            return BLANK
        return filmstrip(self.run.puzzle, self.run.program, view=self._view_class)

    def load(self, puzzle: Any, program: ProgramLike = "auto", **options: Any) -> None:
        """Start again with another puzzle or program."""
        self._start(Run(posed(puzzle, program), program, **options))

    def unload(self, message: str, scene: Scene = BLANK) -> None:
        """Drop the run, and say why there is none."""
        self._ticker.stop()
        self._projector.stop()
        self._playback, self._excuse = None, message
        self.switches.offer({})
        self.surface.show(scene)
        self._lay_out_panes()
        self.caption.value = note(message, "warn")
        self.counters.value = self.source.value = ""
        self._show_controls()

    def play(self) -> None:
        self._head_for(Goal(paced=True))

    def pause(self) -> None:
        self._head_for(None)

    def step(self) -> None:
        self.seek(self._playback.cursor + 1 if self._playback else 0)

    def back(self) -> None:
        self.seek(self._playback.cursor - 1 if self._playback else 0)

    def restart(self) -> None:
        self.seek(0)

    def seek(self, step: int) -> None:
        self._head_for(Goal(max(0, step)))

    def next_result(self) -> None:
        if self._playback:
            self._head_for(Goal(to_result=True, to_kinds=self._view.milestones))

    def to_end(self) -> None:
        self._head_for(Goal())

    def go_on(self) -> None:
        """Grant a spent budget again, and carry on from the same place."""
        if self._playback and self._playback.can_go_on:
            self._playback.extend_budget()
            self._text_due = 0.0
            self._ticker.start()

    def replay(self) -> None:
        """Act out the first result, if the view knows how."""
        if self.run and self.run.results:
            self.pause()
            self._film = iter(self._view.replay(self.run.results[0]))
            self._projector.start()

    def _project(self) -> float | None:
        if frame := next(self._film, None):
            self.surface.show(frame.scene)
            self.caption.value = note(frame.caption, heading=self.replay_button.description)
        return frame.seconds if frame else None

    def close(self) -> None:
        self._playback = None  # the notebook's Out may hold on to a closed player
        super().close()

    def _play_or_pause(self) -> None:
        self._head_for(None if self.playing else Goal(paced=True))

    def _start(self, run: Run) -> None:
        self._view = view_of(run, self._view_class)
        self._playback = Playback(Timeline(run), self._allowance)
        self._tree = Tree(Run(run.puzzle, run.program), self._view)
        self.next_button.description = words.NEXT_RESULT.format(noun=self._view.noun)
        self.replay_button.description = words.REPLAY.format(noun=self._view.noun)
        self.surface.height = self.surface.width if self._view.square else self._usual_height
        (self.add_class if self._view.square else self.remove_class)("gw-square")
        set_visible(self.tree_button, self._view.has_tree)
        self.tree_button.value &= self._view.has_tree
        self._lay_out_panes()
        self.switches.offer(run.program.switches)
        self.pause()

    def _flick(self, switch: str, value: bool) -> None:
        if self.run:
            self.load(self.run.puzzle, self.run.program, **{switch: value})

    def _head_for(self, goal: Goal | None) -> None:
        if self._playback:
            self.complain("")
            self._projector.stop()
            self._playback.head_for(goal)
            self._text_due = 0.0
            self._ticker.start()

    def _tick(self) -> float | None:
        if not (playback := self._playback):
            return None
        playback.speed, rest = self.speed.value, None
        try:
            try:
                rest = playback.tick()
            finally:
                # Text cannot be read at speed, and sending it costs more than the picture.
                hurried = rest == REST_SECONDS and perf_counter() < self._text_due
                self._show_picture(playback)
                if not hurried:
                    self._text_due = perf_counter() + TEXT_SECONDS
                    self._show_text(playback)
        except Exception:
            playback.head_for(None)
            self._show_controls()
            raise
        if not hurried:
            self._show_controls()
        return rest

    def _show_picture(self, playback: Playback) -> None:
        timeline, view = playback.timeline, self._view
        if playback.ended:
            self.surface.show(view.closing(timeline.run.results))
        else:
            self.surface.show(view.scene(step) if (step := timeline.step) else view.opening())

    def _show_text(self, playback: Playback) -> None:
        timeline, view = playback.timeline, self._view
        self.caption.value = commentary.caption(playback, view)
        self.counters.value = commentary.counters(playback, view)
        if self.tree_button.value:
            self._show_tree(timeline.position)
        elif script := view.script(None if playback.ended else timeline.step):
            self.source.value = script_listing(*script)
        elif (line := timeline.line) and not playback.ended:
            self.source.value = listing(*line)
        else:
            self.source.value = listing(getattr(timeline.run.program.search, "__code__", None))

    def _swap_panes(self, _: bool) -> None:
        self._lay_out_panes()
        if self._playback:
            self._show_text(self._playback)

    def _lay_out_panes(self) -> None:
        """With no run there is neither a tree nor a program to show."""
        running, tree = bool(self._playback), self.tree_button.value
        set_visible(self.tree_surface, running and tree)
        set_visible(self.source, running and not tree)
        (self.add_class if tree else self.remove_class)("gw-with-tree")

    def _show_tree(self, position: int) -> None:
        shown = self._tree, min(position, TREE_STEPS + 1)  # past its last step it stays the same
        if shown != self._tree_shown:
            self._tree_shown = shown
            self.tree_surface.show(self._tree.scene(shown[1], *TREE_SIZE))

    def _show_controls(self) -> None:
        playback = self._playback
        stuck = not playback or playback.ended or bool(playback.cut_short)
        for button in self.play_button, self.step_button, self.next_button, self.end_button:
            button.disabled = stuck
        self.back_button.disabled = self.restart_button.disabled = not self.position
        label, icon = (words.PAUSE, "pause") if self.playing else (words.PLAY, "play")
        with self.play_button.hold_sync():
            self.play_button.description, self.play_button.icon = label, icon
            self.play_button.tooltip = label
        set_visible(self.continue_button, bool(playback and playback.can_go_on))
        acts = playback and playback.timeline.found and type(self._view).replay is not View.replay
        set_visible(self.replay_button, bool(acts))
        if playback:
            self._show_scrubber(playback.cursor - playback.ended, playback.timeline.furthest)
        else:
            self._show_scrubber(0, 0)
        self.frame += 1

    def _show_scrubber(self, step: int, furthest: int) -> None:
        # A value that reaches the browser before its range is clamped, and comes back as a drag.
        with self.setting():
            self.scrubber.max = max(self.scrubber.max, furthest)
            self.scrubber.value = min(step, furthest)
            self.scrubber.max, self.scrubber.disabled = max(1, furthest), not furthest
