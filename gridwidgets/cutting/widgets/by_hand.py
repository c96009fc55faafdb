"""Cut it yourself: paint the parts, and hear what the checker thinks."""

import sys
from time import perf_counter

import ipywidgets as w

from gridwidgets.arguments import whole_number
from gridwidgets.cutting.checker import find_fault
from gridwidgets.cutting.cuts import Cut
from gridwidgets.cutting.puzzle import Puzzle, PuzzleLike, as_puzzle
from gridwidgets.cutting.sameness import DifferentCuts
from gridwidgets.cutting.widgets.hinting import Hinter
from gridwidgets.cutting.widgets.meanings import MeaningBox
from gridwidgets.draw import palette
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cell, Cells
from gridwidgets.grid.letters import letter
from gridwidgets.grid.pictures import coloured
from gridwidgets.kit.widgets.controls import note, pair, row, set_visible, styled
from gridwidgets.kit.widgets.history import History
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.kit.widgets.pen import Pen
from gridwidgets.kit.widgets.playback import REST_SECONDS, SLICE_SECONDS
from gridwidgets.kit.widgets.surface import BLANK, Surface
from gridwidgets.language import _, ngettext, plural
from gridwidgets.search import Run

MOST_PARTS = 26
COUNTING_BUDGET = 5_000_000

Painting = dict[Cell, int]  # the index of each painted cell's part

_BRUSH_COLOURS = "".join(
    f".gw .gw-parts .jupyter-button:nth-of-type({len(palette.PARTS)}n+{index + 1})"
    f"{{background:{colour};color:{palette.ink_on(colour)}}}"
    for index, colour in enumerate(palette.PARTS)
)


class CutItYourself(Panel):
    """Paint a cut and have it checked. `found` lists the cuts painted so far.

    Args:
        puzzle: A Puzzle, a shape to cut in two, or None until `load` is called.
        steps: The budget for counting all the cuts, which the score needs.

    Raises:
        InputError: The shape cannot be read.
    """

    def __init__(self, puzzle: PuzzleLike | None, *, steps: int | None = COUNTING_BUDGET) -> None:
        start = None if puzzle is None else as_puzzle(puzzle)
        self._budget = sys.maxsize if steps is None else whole_number("steps", steps, 1)
        super().__init__("by-hand")
        self._counter = self.ticker(self._count)
        self._seeker = self.ticker(self._seek_hint)
        self._build()
        self.load(start)

    def _build(self) -> None:
        self.surface = Surface(400, 330, "drawable")
        guarded = self.guarded
        Pen(self.surface, guarded(self._begin), guarded(self._extend), guarded(self._finish))
        self.brush = styled(w.ToggleButtons(), "tools", "parts")
        self.meaning = MeaningBox()
        self.on_change(self.meaning, lambda __: self._recount())
        self.fill_button = self.button(
            _("Fill the rest"),
            self.fill_rest,
            tip=_("Give every unpainted cell to the chosen part"),
        )
        self.undo_button = self.button("", self.undo, "undo", _("Undo"))
        self.clear_button = self.button(_("Clear"), lambda: self._commit({}))
        self.hint_button = self.button(
            _("Hint"), self.hint, "lightbulb-o", _("Each hint gives away more than the one before")
        )
        self.sizes = styled(w.HTML(), "quiet")
        self.verdict = styled(w.HTML(), "verdict")
        self.score = styled(w.HTML(), "score")
        self.arrange(
            w.HTML(f"<style>{_BRUSH_COLOURS}</style>", layout={"display": "none"}),
            pair(
                self.surface,
                self.brush,
                row(self.fill_button, self.undo_button, self.clear_button, self.hint_button),
                self.sizes,
                self.verdict,
                self.score,
                row(self.meaning),
                self.notice,
            ),
        )

    @property
    def title(self) -> str:
        return _("Cut it yourself. {task}").format(task=self._task())

    def still(self) -> Scene:
        return self.surface.scene

    def load(self, puzzle: Puzzle | None) -> None:
        self._counter.stop()
        self.puzzle = puzzle
        self.found: list[Cut] = []
        self._history: History[Painting] = History({})
        self._stroke: Painting | None = None
        self._ink: int | None = None
        self._run: Run | None = None
        self._all = DifferentCuts(self.meaning.up_to)
        self._sorted = 0
        usable = puzzle and not puzzle.obstacle and puzzle.parts <= MOST_PARTS
        names = [letter(index) for index in range(puzzle.parts if puzzle and usable else 0)]
        self.brush.options = [(name, index) for index, name in enumerate(names)]
        self.brush.tooltips = [
            _("Paint part {part}; drag over it again to rub it out").format(part=name)
            for name in names
        ]
        self.brush.index = 0 if names else None
        self.fill_button.disabled = self.clear_button.disabled = not names
        self.hint_button.disabled = not names
        self._hinter = Hinter(puzzle) if puzzle and names else None
        set_visible(self.brush, bool(names))
        self.score.value = ""
        self._judge()

    def fill_rest(self) -> None:
        if self.puzzle and self.brush.options:
            parts, size = self._parts(self._history.now), self.puzzle.size
            if len(parts[self.brush.value]) >= size:
                self.brush.value = min(range(len(parts)), key=lambda index: len(parts[index]))
            everything = dict.fromkeys(self.puzzle.shape, self.brush.value)
            self._commit(everything | self._history.now)

    def undo(self) -> None:
        self._history.undo()
        self._judge()

    def hint(self) -> None:
        """The next of four grades of hint, about a cut that fits the painting."""
        self._seeker.start()

    def _seek_hint(self) -> float | None:
        if not self._hinter:
            return None
        done = self._hinter.work(self._history.now, self.found)
        self.verdict.value = self._hinter.text
        self._show(self._history.now)
        return None if done else REST_SECONDS

    def _task(self) -> str:
        if not (puzzle := self.puzzle):
            return _("Draw a shape to begin.")
        if puzzle.obstacle:
            return _("No cut exists: {reason}").format(reason=puzzle.obstacle)
        if puzzle.parts > MOST_PARTS:
            return ngettext(
                "Painting by hand works for up to {most} part.",
                "Painting by hand works for up to {most} parts.",
                MOST_PARTS,
            ).format(most=MOST_PARTS)
        task = _(
            "Paint {parts:# part|# parts} of {cells:# cell|# cells}, all the same shape."
        ).format(parts=plural(puzzle.parts), cells=plural(puzzle.size))
        return (
            task + " " + _("Each gets an equal share of every kind of mark.")
            if puzzle.shape.marks
            else task
        )

    def _begin(self, cell: Cell) -> None:
        if self.brush.options:
            self._stroke = dict(self._history.now)
            self._ink = None if self._stroke.get(cell) == self.brush.value else self.brush.value

    def _extend(self, cells: list[Cell]) -> None:
        if self._stroke is None or not self.puzzle:
            return
        for cell in self.puzzle.shape.cells.intersection(cells):
            if self._ink is not None:
                self._stroke[cell] = self._ink
            elif self._stroke.get(cell) == self.brush.value:
                del self._stroke[cell]
        self._show(self._stroke)

    def _finish(self) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke is not None and stroke != self._history.now:
            self._commit(stroke)

    def _commit(self, painting: Painting) -> None:
        self._history.record(painting)
        self._judge()

    def _parts(self, painting: Painting) -> list[Cells]:
        return [
            frozenset(cell for cell, part in painting.items() if part == index)
            for index in range(len(self.brush.options))
        ]

    def _show(self, painting: Painting, faulty: Cells = frozenset()) -> None:
        puzzle, parts = self.puzzle, self._parts(painting)
        scene = coloured(puzzle.shape, parts, faulty=faulty) if puzzle else BLANK
        self.surface.show(self._hinter.drawn_on(scene) if self._hinter else scene)
        self.sizes.value = " &nbsp; ".join(
            _("{part}: {cells} of {size}")
            .format(part=letter(index), cells=len(part), size=puzzle.size)
            .replace(" ", "&nbsp;")
            for index, part in enumerate(parts)
            if puzzle
        )

    def _judge(self) -> None:
        puzzle, painting = self.puzzle, self._history.now
        self.undo_button.disabled = not self._history.past
        self._seeker.stop()
        if self._hinter:
            self._hinter.forget()
        self._show(painting)
        if not puzzle or not painting:
            self.verdict.value = note(self._task(), "plain" if self.brush.options else "warn")
        elif fault := find_fault(puzzle, self._parts(painting)):
            unfinished = fault.cells.isdisjoint(painting)
            if not unfinished:
                self._show(painting, fault.cells)
            text = _("Not a cut yet. {reason}").format(reason=fault)
            self.verdict.value = note(text, "plain" if unfinished else "warn")
        else:
            cut = Cut(self._parts(painting), puzzle.shape)
            new = DifferentCuts(self.meaning.up_to, self.found).add(cut)
            if cut not in self.found:
                self.found.append(cut)
            self.verdict.value = note(
                _("That is a cut!")
                if new
                else _("That is a cut, and it counts as one that you already have."),
                "good",
            )
            self._run = self._run or Run(puzzle)
            self._counter.start()

    def _recount(self) -> None:
        self._all, self._sorted = DifferentCuts(self.meaning.up_to), 0
        self._counter.start()

    def _count(self) -> float | None:
        """One slice of the search for the total, which begins with the first cut painted."""
        if not (run := self._run):
            return None
        deadline = perf_counter() + SLICE_SECONDS
        while self._sorted < len(run.results) and perf_counter() < deadline:
            self._all.add(run.results[self._sorted])
            self._sorted += 1
        busy = not run.finished and run.position < self._budget
        if busy:
            run.pull(self._budget - run.position, deadline)
        busy = busy or self._sorted < len(run.results)
        if busy and perf_counter() < deadline:
            return self._count()
        self._show_score(run.complete and not busy, busy)
        return REST_SECONDS if busy else None

    def _show_score(self, complete: bool, busy: bool) -> None:
        found, total = len(DifferentCuts(self.meaning.up_to, self.found).cuts), len(self._all.cuts)
        facts = {"found": found, "total": max(found, total), "meaning": self.meaning.label}
        if complete and found == total:
            text = _("You have found {found:,} of {total:,} ({meaning}). That is all of them.")
        elif complete:
            text = _("You have found {found:,} of {total:,} ({meaning}).")
        elif busy:
            text = _("You have found {found:,} of at least {total:,} ({meaning}); still counting.")
        else:
            text = _(
                "You have found {found:,} of at least {total:,} ({meaning}); "
                "the count stopped before the end."
            )
        self.score.value = f"<b>{text.format(**facts)}</b>"
