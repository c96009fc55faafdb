"""The teacher's desk: from nothing to a printed sheet, with no code."""

from base64 import b64encode
from dataclasses import replace
from pathlib import Path
from typing import Any

import ipywidgets as w

from gridwidgets.course.teaching.answers import answer_to, question_pictures
from gridwidgets.course.teaching.pages import PAPERS, pdf_of
from gridwidgets.course.teaching.problem_sets import ProblemSet
from gridwidgets.course.teaching.sources import Drawer, Maker, Typist
from gridwidgets.course.teaching.tasks import Task, one_line
from gridwidgets.course.teaching.worksheets import lay_out
from gridwidgets.cutting import Puzzle
from gridwidgets.errors import InputError, Stopped
from gridwidgets.grid.files import as_path, decoded
from gridwidgets.pictures import Scene, strip
from gridwidgets.pictures.layout import titled
from gridwidgets.pictures.markup import escape
from gridwidgets.sudoku import Sudoku
from gridwidgets.widgets.controls import note, row, styled
from gridwidgets.widgets.panel import Panel
from gridwidgets.widgets.sketch import History
from gridwidgets.widgets.surface import Surface
from gridwidgets.words import many
from gridwidgets.words import teaching as words


def download_link(label: str, name: str, kind: str, data: bytes) -> str:
    """The file is in the link itself, so it needs no folder on the server."""
    address = f"data:{kind};base64,{b64encode(data).decode()}"
    return f'<a class="gw-download" download="{escape(name)}" href="{address}">{label}</a>'


class TeachersDesk(Panel):
    """`problems` is the ProblemSet on the desk. A seed makes the same problems every time."""

    def __init__(self, problems: Any = (), *, seed: int | None = None) -> None:
        start = problems if isinstance(problems, ProblemSet) else ProblemSet(problems)
        super().__init__("teachers-desk")
        self._history: History[tuple[Task, ...]] = History(tuple(start))
        self._faults, self._ours = list(start.faults), set[Path]()
        self.maker, self.drawer, self.typist = (
            Maker(self.add, seed),
            Drawer(self.add),
            Typist(self.add),
        )
        self.tabs = w.Tab([self.maker, self.drawer, self.typist, self._file_tab()])
        self.tabs.titles = words.MAKE_TAB, words.DRAW_TAB, words.TYPE_TAB, words.FILES_TAB
        sides = [self.tabs, self._sheet_side(start)]
        self.arrange(styled(w.HBox(sides), "sides"), self.notice)
        self._refresh(0)

    def _file_tab(self) -> w.VBox:
        self.file_name = w.Text("problems.txt", description=words.FILE)
        self.upload = w.FileUpload(description=words.UPLOAD, accept=".txt,text/plain")
        self.on_change(self.upload, self._uploaded)
        self.set_link, self.file_status = w.HTML(), w.HTML(note(words.BINDER_FORGETS))
        self.save_button = self.button(words.SAVE, self.save, "save")
        self.open_button = self.button(words.OPEN, self.open_file, "folder-open")
        self.graded_button = self.button(words.GRADED, lambda: self._take(ProblemSet.graded()))
        named = row(self.file_name, self.save_button, self.open_button)
        return w.VBox(
            [named, row(self.upload, self.set_link), row(self.graded_button), self.file_status]
        )

    def _sheet_side(self, start: ProblemSet) -> w.VBox:
        self.list = w.Select(rows=9)
        self.surface, self.about = Surface(280, 190), styled(w.HTML(), "status")
        self.answering = w.ToggleButton(description=words.SHOW_ANSWER)
        self.own_wording = w.Text(placeholder=words.OWN_WORDING)
        self.sheet_title = w.Text(start.title, placeholder=words.SHEET_TITLE)
        self.wording = w.Text(start.wording, placeholder=words.SHEET_WORDING)
        self.paper = w.Dropdown(options=list(PAPERS), description=words.PAPER)
        self.print_button = self.button(words.PRINT, self.make_pdfs, "print")
        self.print_button.button_style = "primary"
        self.links = w.HTML()
        self.up_button = self.button("", lambda: self.move(-1), "arrow-up", words.UP)
        self.down_button = self.button("", lambda: self.move(1), "arrow-down", words.DOWN)
        self.remove_button = self.button(words.REMOVE, self.remove, "trash")
        self.clear_button = self.button(words.CLEAR, lambda: self._commit((), 0))
        self.undo_button = self.button("", self.undo, "undo", words.BRING_BACK)
        for control in self.list, self.answering:
            self.on_change(control, lambda _: self._show_selected())
        for control in self.sheet_title, self.wording, self.paper:
            self.on_change(control, lambda _: self._show_links())
        self.on_change(self.own_wording, self._reword)
        tools = self.up_button, self.down_button, self.remove_button, self.clear_button
        return w.VBox(
            [
                styled(w.HBox([self.list, self.surface]), "chooser"),
                row(*tools, self.undo_button, self.answering),
                self.about,
                self.own_wording,
                row(styled(self.sheet_title, "grow"), styled(self.wording, "grow")),
                row(self.paper, self.print_button, self.links),
            ]
        )

    @property
    def title(self) -> str:
        return words.DESK

    def still(self) -> Scene:
        scenes = [question_pictures(task)[0] for task in self._history.now[:8]]
        return strip(scenes, unit=20) if scenes else titled(None, note=words.EMPTY_SHEET)

    @property
    def problems(self) -> ProblemSet:
        problems = ProblemSet(self._history.now, self.sheet_title.value, self.wording.value)
        problems.faults = list(self._faults)
        return problems

    def add(self, task: Task) -> bool:
        """False if it is there already. A problem without an answer is refused."""
        answer_to(task)
        tasks = self._history.now
        if new := task not in tasks:
            self._commit((*tasks, task), len(tasks))
        return new

    def move(self, places: int) -> None:
        tasks, index = list(self._history.now), self.list.index
        if index is not None and 0 <= index + places < len(tasks):
            tasks.insert(index + places, tasks.pop(index))
            self._commit(tuple(tasks), index + places)

    def remove(self) -> None:
        if (index := self.list.index) is not None:
            self._commit(self._history.now[:index] + self._history.now[index + 1 :], index)

    def undo(self) -> None:
        self._history.undo()
        self._refresh(self.list.index or 0)

    def make_pdfs(self) -> None:
        self.complain("")
        sheet, key, title = lay_out(self.problems, None, None, self.paper.value, spares=2)
        files = (words.SHEET_LINK, "sheet.pdf", sheet), (words.KEY_LINK, "sheet-key.pdf", key)
        self.links.value = " ".join(
            download_link(label, name, "application/pdf", pdf_of(pages, title))
            for label, name, pages in files
        )

    def save(self) -> None:
        self.complain("")
        path = as_path(self.file_name.value.strip())
        if path.exists() and path not in self._ours:
            self.file_status.value = note(words.WOULD_REPLACE.format(path=path), "warn")
        else:
            self.problems.save(path)
            text = words.SAVED.format(problems=many(len(self._history.now), "problem"), path=path)
            self.file_status.value = note(text, "good")
        self._ours.add(path)

    def open_file(self) -> None:
        path = as_path(self.file_name.value.strip())
        self._take(ProblemSet.read(path))
        self._ours.add(path)

    def _uploaded(self, files: Any) -> None:
        with self.setting():
            self.upload.value = ()  # or the same file could not be sent twice
        for file in files:
            self._take(ProblemSet.parse(decoded(bytes(file["content"]), file["name"])))

    def _take(self, problems: ProblemSet) -> None:
        """Adds to what is on the desk, so that nothing is lost."""
        tasks, known = self._history.now, {fault.text for fault in self._faults}
        self._faults += [fault for fault in problems.faults if fault.text not in known]
        self.sheet_title.value = self.sheet_title.value or problems.title
        self.wording.value = self.wording.value or problems.wording
        new = [task for task in problems if task not in tasks]
        self._commit((*tasks, *new), len(tasks))
        text = words.OPENED.format(problems=many(len(new), "problem"))
        if problems.faults:
            text += " " + words.KEPT_FAULTS.format(faults=" ".join(map(str, problems.faults[:5])))
        self.file_status.value = note(text, "warn" if problems.faults else "good")

    def _reword(self, text: str) -> None:
        if (index := self.list.index) is not None:
            tasks = list(self._history.now)
            if tasks[index].text != one_line(text):
                tasks[index] = replace(tasks[index], text=text)
                self._history.now = tuple(tasks)
                self._show_links()
                self._show_about(tasks[index])

    def _commit(self, tasks: tuple[Task, ...], selected: int) -> None:
        self._history.record(tasks)
        self._refresh(selected)

    def _refresh(self, selected: int) -> None:
        tasks = self._history.now
        self.complain("")
        with self.setting():
            names = (task.name or _described(task) for task in tasks)
            self.list.options = [
                words.LISTED.format(number=n, name=name) for n, name in enumerate(names, 1)
            ]
            self.list.index = min(selected, len(tasks) - 1) if tasks else None
        for button in (
            self.up_button,
            self.down_button,
            self.remove_button,
            self.clear_button,
            self.print_button,
        ):
            button.disabled = not tasks
        self.undo_button.disabled = not self._history.past
        self._show_links()
        self._show_selected()

    def _show_links(self) -> None:
        """PDFs that no longer match the sheet are withdrawn."""
        self.links.value = ""
        data = str(self.problems).encode()
        self.set_link.value = download_link(words.SET_LINK, "problems.txt", "text/plain", data)

    def _show_selected(self) -> None:
        task = None if self.list.index is None else self._history.now[self.list.index]
        with self.setting():
            self.own_wording.value, self.own_wording.disabled = task.text if task else "", not task
        if task:
            self._show_about(task)
        else:
            self.surface.show(titled(None, note=words.NO_PROBLEMS_YET))
            self.about.value = note(words.EMPTY_SHEET)

    def _show_about(self, task: Task) -> None:
        scenes, text = question_pictures(task)[:1], note(task.wording)
        if self.answering.value:
            try:
                answer = answer_to(task)
                scenes, text = answer.pictures[:4] or scenes, note(answer.text, "good")
            except (InputError, Stopped) as error:
                text = note(str(error), "warn")
        self.surface.show(scenes[0] if len(scenes) == 1 else strip(scenes, per_row=2))
        self.about.value = text


def _described(task: Task) -> str:
    if isinstance(puzzle := task.puzzle, Puzzle):
        text = words.SHAPE_NAME if task.any_parts else words.CUT_NAME
        return text.format(cells=len(puzzle.shape), parts=puzzle.parts)
    if isinstance(puzzle, Sudoku):
        return words.SUDOKU_NAME.format(givens=puzzle.givens)
    return words.BOARD_NAME.format(rows=puzzle.board.rows, columns=puzzle.board.columns)
