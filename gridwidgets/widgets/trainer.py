"""The cutting trainer: the editor, the player, the gallery and cutting by hand, on one screen."""

from typing import Any

import ipywidgets as w

from gridwidgets.cutting import EXAMPLES, PROGRAMS
from gridwidgets.cutting.choosing import AUTO
from gridwidgets.cutting.puzzle import as_puzzle
from gridwidgets.errors import InputError
from gridwidgets.pictures.films import view_of
from gridwidgets.pictures.portraits import strip
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.shapes import coloured
from gridwidgets.search import Run
from gridwidgets.search.program import ProgramLike
from gridwidgets.search.timeline import Timeline
from gridwidgets.widgets.by_hand import CutItYourself
from gridwidgets.widgets.controls import row, styled
from gridwidgets.widgets.gallery import Gallery
from gridwidgets.widgets.player import BUDGET, Player
from gridwidgets.widgets.puzzle_desk import PuzzleDesk
from gridwidgets.words import widgets as words

WATCH, CUTS, BY_HAND = range(3)
STILL_STEPS = 5_000
FINDING = words.FIND_THE_REST, "fast-forward"


class Trainer(PuzzleDesk):
    """Takes a Puzzle, or a shape and its rules. `puzzle` follows what the learner sets."""

    def __init__(
        self,
        shape: Any = EXAMPLES["Slab"],
        parts: int | None = None,
        *,
        program: ProgramLike = AUTO,
        flips: bool | None = None,
        connected: bool | None = None,
        steps: int | None = BUDGET,
    ) -> None:
        puzzle = as_puzzle(shape, parts, flips, connected)
        chosen = puzzle.program(program)
        super().__init__("trainer", puzzle)
        options: list[tuple[str, ProgramLike]] = [(words.AUTO, AUTO)]
        options += [(built_in.title, name) for name, built_in in PROGRAMS.items()]
        if not isinstance(program, str):
            options.append((chosen.title, program))
        self.program = w.Dropdown(options=options, value=program, description=words.PROGRAM)
        self.player = Player(None, steps=steps)
        self.gallery = Gallery()
        self.by_hand = CutItYourself(None)
        self.find_button = self.button("", self._find_or_pause)
        self.gallery.toolbar.children += (self.find_button,)
        self.tabs = w.Tab([self.player, self.gallery, self.by_hand])
        self._listed: tuple[Run | None, str] = None, ""
        self.on_change(self.program, lambda _: self.reload())
        self.on_change(self.tabs, lambda _: self._show_cuts(), "selected_index")
        self.on_change(self.player, lambda _: self._show_cuts(), "frame")
        self.arrange(
            row(self.program, self.parts, self.flips, self.connected),
            self.notice,
            styled(w.HBox([self.editor, self.tabs]), "desk"),
        )
        self.reload()

    @property
    def title(self) -> str:
        return words.TRAINER + (f": {self.puzzle.describe()}" if self.puzzle else "")

    def still(self) -> Scene:
        scenes = {words.YOUR_SHAPE: self.editor.still()}
        if run := self.player.run:
            timeline, view = Timeline(Run(run.puzzle, run.program)), view_of(run)
            timeline.move(5)
            if timeline.step:
                scenes[words.A_STEP] = view.scene(timeline.step)
            timeline.move(STILL_STEPS, to_result=True)
            if timeline.run.results:
                scenes[words.FIRST_CUT] = view.closing(timeline.run.results[:1])
        return strip(scenes, per_row=3, unit=30)

    def reload(self) -> None:
        puzzle, before = self.puzzle, self.player.run
        if puzzle != self.by_hand.puzzle:
            self.by_hand.load(puzzle)
        if puzzle is None:
            self.player.unload(words.DRAW_SOMETHING)
            return
        try:
            program = puzzle.program(self.program.value)
        except InputError as error:
            self.player.unload(str(error), coloured(puzzle.shape))
            return
        if before and before.program.search is program.search:
            program = program.using(**{**before.program.settings, **program.settings})
        self.player.load(puzzle, program)

    def _find_or_pause(self) -> None:
        if self.player.playing:
            self.player.pause()
        else:
            self.player.go_on()
            self.player.to_end()

    def _show_cuts(self) -> None:
        run, verdict = self.player.run, self.player.verdict
        cuts = run.results if run else []
        self.tabs.titles = words.WATCH_TAB, words.CUTS_TAB.format(found=len(cuts)), words.BY_HAND
        self.find_button.disabled = not run or self.player.finished
        label, icon = (words.PAUSE, "pause") if self.player.playing else FINDING
        self.find_button.description = self.find_button.tooltip = label
        self.find_button.icon = icon
        if self.tabs.selected_index == CUTS and self._listed != (run, verdict):
            self._listed = run, verdict
            self.gallery.show(self.puzzle, cuts, verdict)
