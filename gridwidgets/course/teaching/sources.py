"""The desk's three ways to get a problem: make one, draw one, or type one."""

import re
from collections.abc import Callable
from random import Random

import ipywidgets as w

from gridwidgets import sliding, sudoku
from gridwidgets.course.teaching.tasks import Task
from gridwidgets.cutting import Puzzle, add_marks, make_problem
from gridwidgets.cutting.making import DIFFICULTIES, MOST_CELLS
from gridwidgets.errors import InputError, Stopped
from gridwidgets.sudoku.grading import GRADES
from gridwidgets.widgets import GridEditor
from gridwidgets.widgets.controls import number_box, row, set_visible, styled, tick_box
from gridwidgets.widgets.panel import Panel
from gridwidgets.widgets.playback import REST_SECONDS
from gridwidgets.words import teaching as words

MOST_AT_ONCE = 40
SECONDS = 10  # the kernel is busy for no longer on one problem
REPEATS = 20  # of problems already on the sheet, before giving up

Adder = Callable[[Task], bool]  # False if the sheet has it already


def _menu(label: str, options: object) -> w.Dropdown:
    return w.Dropdown(options=options, description=label)


def _primary(button: w.Button) -> w.Button:
    button.button_style = "primary"
    return button


class Maker(Panel):
    def __init__(self, add: Adder, seed: int | None) -> None:
        super().__init__("maker")
        self._add, self._random = add, Random(seed)
        self._made = self._wanted = 0
        self._making = self.ticker(self._make_one)
        self.kind = _menu(words.KIND, list(words.KINDS.items()))
        self.cells = number_box(words.CELLS, 20, MOST_CELLS)
        self.parts = number_box(words.PARTS, 4, 20)
        self.difficulty = _menu(words.DIFFICULTY, [words.ANY, *DIFFICULTIES])
        self.flip, self.hole = (
            _menu(name, list(words.EITHER.items())) for name in (words.FLIP, words.HOLE)
        )
        self.grade = _menu(words.DIFFICULTY, list(GRADES))
        self.moves = number_box(words.MOVES, 10, 31)
        self.number = number_box(words.HOW_MANY, 6, MOST_AT_ONCE)
        self.make_button = _primary(self.button(words.MAKE, self.make, "magic"))
        self._settings = {
            "cut": w.VBox([row(self.cells, self.parts), self.difficulty, self.flip, self.hole]),
            "sudoku": row(self.grade),
            "sliding": row(self.moves),
        }
        self.on_change(self.kind, lambda _: self._show_settings())
        self._show_settings()
        self.arrange(
            self.kind, *self._settings.values(), row(self.number, self.make_button), self.notice
        )

    def _show_settings(self) -> None:
        for kind, box in self._settings.items():
            set_visible(box, kind == self.kind.value)

    def make(self) -> None:
        """One problem at a time, so that each shows as it comes."""
        self.complain("")
        self._made, self._wanted = 0, self.number.value
        self._making.start()

    def _make_one(self) -> float | None:
        if not any(self._add(self._task(self._random.getrandbits(32))) for _ in range(REPEATS)):
            raise Stopped(words.ALL_MADE)
        self._made += 1
        return REST_SECONDS if self._made < self._wanted else None

    def _task(self, seed: int) -> Task:
        if self.kind.value == "sudoku":
            return Task(sudoku.generate(self.grade.value, seed=seed, seconds=SECONDS))
        if self.kind.value == "sliding":
            return Task(sliding.shuffled(self.moves.value, sliding.Board.ordered(3, 3), seed=seed))
        flip, hole = (None if box.value == "" else box.value for box in (self.flip, self.hole))
        difficulty = None if self.difficulty.value == words.ANY else self.difficulty.value
        cells, parts = self.cells.value, self.parts.value
        shape = make_problem(
            cells, parts, seed, flip=flip, hole=hole, difficulty=difficulty, seconds=SECONDS
        )
        return Task(Puzzle(shape, parts))


class Drawer(Panel):
    def __init__(self, add: Adder) -> None:
        super().__init__("drawer")
        self._add = add
        self.editor = GridEditor()
        self.parts, self.ways = number_box(words.PARTS, 2, 99), number_box(words.WAYS, 2, 20)
        self.ask = _menu(words.ASK, list(words.ASKS.items()))
        self.flips = tick_box(words.ALLOW_FLIPS, True)
        self.mark_button = self.button(words.MARK, self.mark, tip=words.MARK_TIP)
        self.add_button = _primary(self.button(words.ADD, self.add, "plus"))
        self.on_change(self.ask, lambda _: self._show_settings())
        self.on_change(self.editor, self._take_example, "example")
        self.on_change(self.editor, lambda _: self.complain(""))
        self._show_settings()
        settings = [self.ask, self.parts, self.ways, self.flips, self.mark_button, self.add_button]
        self.arrange(styled(w.HBox([self.editor, w.VBox([*settings, self.notice])]), "drawing"))

    def _show_settings(self) -> None:
        set_visible(self.ways, self.ask.value == "ways")
        set_visible(self.parts, self.ask.value != "any")
        set_visible(self.mark_button, self.ask.value == "cut")

    def _take_example(self, example: Puzzle | None) -> None:
        if example:
            self.parts.value = example.parts

    def _puzzle(self) -> Puzzle:
        self.complain("")
        if not self.editor.value:
            raise InputError(words.DRAW_FIRST)
        return Puzzle(self.editor.value, self.parts.value, self.flips.value)

    def mark(self) -> None:
        self.editor.value = add_marks(self._puzzle(), seconds=SECONDS)

    def add(self) -> None:
        ask = self.ask.value
        ways = self.ways.value if ask == "ways" else 1
        if not self._add(
            Task(self._puzzle(), ways=ways, remove=ask == "remove", any_parts=ask == "any")
        ):
            raise InputError(words.ALREADY_THERE)


class Typist(Panel):
    def __init__(self, add: Adder) -> None:
        super().__init__("typist")
        self._add = add
        self.text = w.Textarea(placeholder=words.PASTE, rows=11)
        self.add_button = _primary(self.button(words.ADD, self.add, "plus"))
        self.arrange(self.text, row(self.add_button), self.notice)

    def add(self) -> None:
        """The largest board has 36 tiles, written with 61 digits and a blank."""
        self.complain("")
        text = self.text.value
        if not text.strip():
            raise InputError(words.NOTHING_TYPED)
        is_board = len(re.findall(r"[\d._x*]", text)) <= 72 and text.count(",") < 60
        puzzles = [sliding.Board.parse(text)] if is_board else sudoku.Sudoku.parse_all(text)
        if len(puzzles) > MOST_AT_ONCE:
            raise InputError(words.TOO_MANY_TYPED.format(count=len(puzzles), most=MOST_AT_ONCE))
        for puzzle in puzzles:
            self._add(Task(puzzle))
        self.text.value = ""
