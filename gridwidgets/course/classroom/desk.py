"""The teacher's desk: from nothing to a printed sheet, with no code."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import ipywidgets as w

from gridwidgets.course.classroom.answers import answer_to, question_pictures
from gridwidgets.course.classroom.maker import Maker
from gridwidgets.course.classroom.pages import PAPERS, pdf_of
from gridwidgets.course.classroom.problem_sets import ProblemSet
from gridwidgets.course.classroom.sheets import SHEETS, Sheet
from gridwidgets.course.classroom.tasks import Task, task_of
from gridwidgets.course.classroom.typist import Typist
from gridwidgets.course.classroom.worksheets import lay_out
from gridwidgets.draw.layout import titled
from gridwidgets.errors import InputError, Stopped
from gridwidgets.kit.widgets.controls import labelled_tabs, note, primary, row, styled
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.kit.widgets.surface import Surface
from gridwidgets.language import _, ngettext
from gridwidgets.pictures import Scene, strip
from gridwidgets.search.subjects import subjects
from gridwidgets.text.files import as_path, decoded
from gridwidgets.text.markup import escape
from gridwidgets.text.pasted import one_line


def download_link(label: str, name: str, kind: str, data: bytes) -> str:
    """The file is in the link itself, so it needs no folder on the server."""
    address = f"data:{kind};base64,{b64encode(data).decode()}"
    return f'<a class="gw-download" download="{escape(name)}" href="{address}">{label}</a>'


class TeachersDesk(Panel):
    """Make, arrange, save and print problems. `problems` is the ProblemSet on the desk.

    Args:
        problems: What is on it at first, as for `worksheet`.
        seed: The same seed makes the same problems.

    Raises:
        InputError: One of the problems cannot be read.
    """

    def __init__(self, problems: Iterable[object] = (), *, seed: int | None = None) -> None:
        start = problems if isinstance(problems, ProblemSet) else ProblemSet(problems)
        super().__init__("teachers-desk")
        self._history = self.keep(Sheet.of(start), SHEETS, lambda: self._refresh(0))
        self._ours = set[Path]()
        self._retitling = False  # was the last change a keystroke in the title or the line below?
        self.maker, self.typist = Maker(self.add, seed), Typist(self.add)
        offered = ((s, s.drawer(lambda question: self.add(task_of(question)))) for s in subjects())
        drawers = [(s.label, tab) for s, tab in offered if tab is not None]
        self.drawer = drawers[0][1]
        tabs = [
            (_("Make"), self.maker),
            (_("Draw"), self.drawer),
            *drawers[1:],
            (_("Type"), self.typist),
            (_("Files"), self._file_tab()),
        ]
        self.tabs = labelled_tabs(tabs)
        sides = [self.tabs, self._sheet_side()]
        self.arrange(styled(w.HBox(sides), "sides"), self.notice)
        self._refresh(0)

    def _file_tab(self) -> w.VBox:
        self.file_name = w.Text("problems.txt", description=_("File"))
        self.upload = w.FileUpload(description=_("Upload"), accept=".txt,text/plain")
        self.on_change(self.upload, self._uploaded)
        self.set_link, self.file_status = (
            w.HTML(),
            w.HTML(note(_("Save or download the problem set to use it again, or to share it."))),
        )
        self.save_button = self.button(_("Save"), self.save, "save")
        self.open_button = self.button(_("Open"), self.open_file, "folder-open")
        self.graded_button = self.button(
            _("Open the graded set"), lambda: self._take(ProblemSet.graded())
        )
        named = row(self.file_name, self.save_button, self.open_button)
        return w.VBox(
            [named, row(self.upload, self.set_link), row(self.graded_button), self.file_status]
        )

    def _sheet_side(self) -> w.VBox:
        self.list = w.Select(rows=9, tooltip=_("The problems on the sheet"))
        self.surface, self.about = Surface(280, 190), styled(w.HTML(), "status")
        self.answering = w.ToggleButton(description=_("Answer"))
        self.own_wording = w.Text(placeholder=_("Your own wording for this problem"))
        self.sheet_title = w.Text(placeholder=_("Title"))
        self.wording = w.Text(placeholder=_("A line under the title"))
        self.paper = w.Dropdown(options=list(PAPERS), description=_("Paper"))
        self.print_button = primary(self.button(_("Make the PDFs"), self.make_pdfs, "print"))
        self.links = w.HTML()
        self.up_button = self.button("", lambda: self.move(-1), "arrow-up", _("Move up"))
        self.down_button = self.button("", lambda: self.move(1), "arrow-down", _("Move down"))
        self.remove_button = self.button(_("Remove"), self.remove, "trash")
        self.clear_button = self.button(_("Clear"), lambda: self._commit((), 0))
        self.undo_button = self.button("", self.undo, "undo", _("Undo"))
        for control in self.list, self.answering:
            self.on_change(control, lambda __: self._show_selected())
        self.redo_button = self.button("", self.redo, "repeat", _("Redo"))
        self.reset_button = self.reset_button_for(self.reset)
        for control in self.sheet_title, self.wording:
            self.on_change(control, lambda __: self._retitle())
        self.on_change(self.paper, lambda __: self._show_links())
        self.on_change(self.own_wording, self._reword)
        tools = self.up_button, self.down_button, self.remove_button, self.clear_button
        return w.VBox(
            [
                styled(w.HBox([self.list, self.surface]), "chooser"),
                row(*tools, self.undo_button, self.redo_button, self.reset_button, self.answering),
                self.about,
                self.own_wording,
                row(styled(self.sheet_title, "grow"), styled(self.wording, "grow")),
                row(self.paper, self.print_button, self.links),
            ]
        )

    @property
    def title(self) -> str:
        return _("Teacher's desk")

    def still(self) -> Scene:
        scenes = [question_pictures(task)[0] for task in self._tasks[:8]]
        return (
            strip(scenes, unit=20)
            if scenes
            else titled(None, note=_("The sheet is empty. Press “Make problems”."))
        )

    @property
    def problems(self) -> ProblemSet:
        return self._history.now.problems

    @property
    def _tasks(self) -> tuple[Task, ...]:
        return self._history.now.tasks

    def add(self, task: Task) -> bool:
        """False if it is there already. A problem without an answer is refused."""
        answer_to(task)
        tasks = self._tasks
        if new := task not in tasks:
            self._commit((*tasks, task), len(tasks))
        return new

    def move(self, places: int) -> None:
        tasks, index = list(self._tasks), self.list.index
        if index is not None and 0 <= index + places < len(tasks):
            tasks.insert(index + places, tasks.pop(index))
            self._commit(tuple(tasks), index + places)

    def remove(self) -> None:
        if (index := self.list.index) is not None:
            self._commit(self._tasks[:index] + self._tasks[index + 1 :], index)

    def undo(self) -> None:
        self._history.undo()
        self._refresh(self.list.index or 0)

    def redo(self) -> None:
        self._history.redo()
        self._refresh(self.list.index or 0)

    def reset(self) -> None:
        """Go back to what the cell gave."""
        self._history.record(self._history.start)
        self._refresh(0)

    def make_pdfs(self) -> None:
        self.complain("")
        sheet, key, title = lay_out(self.problems, None, None, self.paper.value, spares=2)
        files = (
            (_("Download the sheet"), "sheet.pdf", sheet),
            (_("Download the key"), "sheet-key.pdf", key),
        )
        self.links.value = " ".join(
            download_link(label, name, "application/pdf", pdf_of(pages, title))
            for label, name, pages in files
        )

    def save(self) -> None:
        self.complain("")
        path = as_path(self.file_name.value.strip())
        if path.exists() and path not in self._ours:
            self.file_status.value = note(
                _("{path} exists already. Press Save again to replace it.").format(path=path),
                "warn",
            )
        else:
            self.problems.save(path)
            saved = len(self._tasks)
            text = ngettext(
                "Saved {problems:,} problem in {path}.",
                "Saved {problems:,} problems in {path}.",
                saved,
            ).format(problems=saved, path=path)
            self.file_status.value = note(text, "good")
        self._ours.add(path)

    def open_file(self) -> None:
        path = as_path(self.file_name.value.strip())
        self._take(ProblemSet.read(path))
        self._ours.add(path)

    def _uploaded(self, files: Iterable[Mapping[str, Any]]) -> None:
        with self.setting():
            self.upload.value = ()  # or the same file could not be sent twice
        for file in files:
            self._take(ProblemSet.parse(decoded(bytes(file["content"]), file["name"])))

    def _take(self, problems: ProblemSet) -> None:
        """Adds to what is on the desk, so that nothing is lost."""
        sheet = self._history.now
        known = {fault.text for fault in sheet.faults}
        new = [task for task in problems if task not in sheet.tasks]
        self._history.record(
            Sheet(
                (*sheet.tasks, *new),
                sheet.title or problems.title,
                sheet.wording or problems.wording,
                (*sheet.faults, *(fault for fault in problems.faults if fault.text not in known)),
            )
        )
        self._refresh(len(sheet.tasks))
        text = ngettext(
            "Added {problems:,} problem.", "Added {problems:,} problems.", len(new)
        ).format(problems=len(new))
        if problems.faults:
            text += " " + _(
                "These entries were left out, but stay in the file when you save it. {faults}"
            ).format(faults=" ".join(map(str, problems.faults[:5])))
        self.file_status.value = note(text, "warn" if problems.faults else "good")

    def _reword(self, text: str) -> None:
        if (index := self.list.index) is not None:
            tasks = list(self._tasks)
            if tasks[index].text != one_line(text):
                tasks[index] = replace(tasks[index], text=text)
                self._history.revise(replace(self._history.now, tasks=tuple(tasks)))
                self._show_links()
                self._show_about(tasks[index])

    def _retitle(self) -> None:
        before, history = self._history.now, self._history
        sheet = replace(before, title=self.sheet_title.value, wording=self.wording.value)
        history.record(sheet, amend=self._retitling)
        self._retitling = self._retitling or sheet != before
        self._show_links()

    def _commit(self, tasks: tuple[Task, ...], selected: int) -> None:
        self._history.record(replace(self._history.now, tasks=tasks))
        self._refresh(selected)

    def _refresh(self, selected: int) -> None:
        sheet, tasks, self._retitling = self._history.now, self._tasks, False
        self.complain("")
        with self.setting():
            self.sheet_title.value, self.wording.value = sheet.title, sheet.wording
            names = (task.name or task.subject.short_name(task.question) for task in tasks)
            self.list.options = [f"{number}. {name}" for number, name in enumerate(names, 1)]
            self.list.index = min(selected, len(tasks) - 1) if tasks else None
        for button in (
            self.up_button,
            self.down_button,
            self.remove_button,
            self.clear_button,
            self.print_button,
        ):
            button.disabled = not tasks
        self._show_links()
        self._show_selected()

    def _show_links(self) -> None:
        """PDFs that no longer match the sheet are withdrawn."""
        self.undo_button.disabled = not self._history.past
        self.redo_button.disabled = not self._history.future
        self.reset_button.disabled = self._history.now == self._history.start
        self.links.value = ""
        data = self._history.now.text.encode()
        self.set_link.value = download_link(
            _("Download the problem set"), "problems.txt", "text/plain", data
        )

    def _show_selected(self) -> None:
        task = None if self.list.index is None else self._tasks[self.list.index]
        with self.setting():
            self.own_wording.value, self.own_wording.disabled = task.text if task else "", not task
        if task:
            self._show_about(task)
        else:
            self.surface.show(titled(None, note=_("No problems yet")))
            self.about.value = note(_("The sheet is empty. Press “Make problems”."))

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
